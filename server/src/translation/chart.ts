import { append } from '../text/append';
import { applyRule, type Grammar, membership, type TransferRule } from './grammar';
import type { Phrase } from './phrase';

/** A phrase found between two token positions. */
export interface Match {
  /** A category, or an English word that stands for itself. */
  readonly symbol: string;
  readonly start: number;
  readonly end: number;
  readonly phrase: Phrase;
  /** The log of the product of the degrees of all its rules and words. */
  readonly fit: number;
  /** How many rules built it. */
  readonly size: number;
  /** The name of the rule that built it, or of the kind of word that it is. */
  readonly origin?: string;
  readonly children?: readonly Match[];
}

export interface Breadth {
  /** How many readings are kept for one span and category. */
  readonly beam: number;
  /** How many readings of the whole sentence are kept that no rule tells apart. Its end mark may. */
  readonly wholeTwins: number;
}

/** A rule whose first slots have matched. */
interface Attempt {
  readonly rule: TransferRule;
  readonly start: number;
  readonly matched: readonly Match[];
  readonly fit: number;
  readonly size: number;
}

/** Of two equally fitting readings the one with fewer rules wins, so an idiom beats its words. */
const RULE_COST = 0.08;
/** For one span and category: how far behind the best a reading may be. */
const BEAM_WIDTH = 4;
/** A sentence that needs more work than this has too many readings to trust any. */
const MAX_STEPS = 40_000;

export const scoreOf = ({ fit, size }: Pick<Match, 'fit' | 'size'>): number => fit - RULE_COST * size;

/** The rules and kinds of word that a reading is made of. */
export function originsOf({ origin, children = [] }: Match, found: string[] = []): string[] {
  if (origin) found.push(origin);
  for (const child of children) originsOf(child, found);
  return found;
}

const phrasesOf = (matches: readonly Match[]): Phrase[] => matches.map(({ phrase }) => phrase);

/** A bottom-up chart parser that works from left to right, and builds the translated phrases as it goes. */
class Chart {
  /** By end position, then by the symbol that they need next. */
  private readonly waiting: Map<string, Attempt[]>[];
  /** By position: the words and lexical categories that start there. */
  private readonly ahead: Set<string>[];
  /** By start: the finished attempts that end at the current position. */
  private finished: Attempt[][] = [];
  private steps = 0;

  constructor(
    private readonly grammar: Grammar,
    private readonly leaves: readonly Match[],
    private readonly length: number,
    private readonly breadth: Breadth,
  ) {
    this.waiting = Array.from({ length: length + 1 }, () => new Map());
    this.ahead = Array.from({ length: length + 1 }, () => new Set());
    for (const { start, symbol } of leaves)
      for (const reached of grammar.startedBy(symbol)) this.ahead[start].add(reached);
  }

  parse(): Match[] {
    let whole: Match[] = [];
    for (let end = 1; end <= this.length; end++) {
      this.finished = Array.from({ length: end }, () => []);
      for (let start = end - 1; start >= 0; start--) whole = this.fill(start, end);
      if (this.steps > MAX_STEPS) return [];
    }
    return whole;
  }

  /** Finds the phrases of one span, best first. Rules with one slot add to the queue as it is read. */
  private fill(start: number, end: number): Match[] {
    const found = this.leaves.filter(leaf => leaf.start === start && leaf.end === end),
      queue = this.finished[start];
    for (const leaf of found) this.offer(leaf);
    const kept = new Map<string, Match[]>();
    while (queue.length > 0 && this.steps <= MAX_STEPS) {
      let best = 0;
      for (let at = 1; at < queue.length; at++) if (scoreOf(queue[at]) > scoreOf(queue[best])) best = at;
      const [attempt] = queue.splice(best, 1),
        { rule, matched, fit, size } = attempt;
      const rivals = kept.get(rule.category) ?? [];
      if (
        rivals.length >= this.breadth.beam ||
        (rivals.length > 0 && scoreOf(attempt) < scoreOf(rivals[0]) - BEAM_WIDTH)
      )
        continue;
      const phrase = applyRule(rule, phrasesOf(matched));
      const match = { symbol: rule.category, start, end, phrase, fit, size, origin: rule.name, children: matched };
      if (
        rivals.filter(rival => this.grammar.treatsAlike(rule.category, rival.phrase, match.phrase)).length >=
        this.twinsAllowed(start, end)
      )
        continue;
      append(kept, rule.category, match);
      found.push(match);
      this.offer(match);
    }
    return found;
  }

  /** Readings that no rule can tell apart only serve as other drafts, and short spans supply those. */
  private twinsAllowed(start: number, end: number): number {
    return end - start === this.length ? this.breadth.wholeTwins : end - start <= 3 || end === this.length ? 2 : 1;
  }

  private offer(match: Match): void {
    for (const attempt of this.waiting[match.start].get(match.symbol) ?? []) this.advance(attempt, match);
    for (const rule of this.grammar.byFirstSymbol.get(match.symbol) ?? []) {
      if (this.canGoOn(rule, 1, match))
        this.advance({ rule, start: match.start, matched: [], fit: Math.log(rule.degree), size: 1 }, match);
    }
  }

  private canGoOn({ pattern }: TransferRule, slots: number, { end }: Match): boolean {
    return slots === pattern.length || pattern[slots].symbols.some(symbol => this.ahead[end].has(symbol));
  }

  private advance({ rule, start, matched, fit, size }: Attempt, match: Match): void {
    const slots = matched.length + 1;
    const degree = this.canGoOn(rule, slots, match) ? membership(rule.pattern[slots - 1], match.phrase, matched) : 0;
    if (degree === 0) return;
    this.steps++;
    const next = {
      rule,
      start,
      matched: [...matched, match],
      fit: fit + match.fit + Math.log(degree),
      size: size + match.size,
    };
    if (slots === rule.pattern.length) this.finished[start].push(next);
    else for (const symbol of rule.pattern[slots].symbols) append(this.waiting[match.end], symbol, next);
  }
}

/** The phrases that cover all `length` tokens. */
export function parse(grammar: Grammar, leaves: readonly Match[], length: number, breadth: Breadth): Match[] {
  return new Chart(grammar, leaves, length, breadth).parse();
}
