import type { Lexicon } from '../lexicon/lexicon';
import { latinStretches } from '../text/bijoy-sign';
import type { Fix, Span } from '../text/span';
import { costInEnglish } from './english';
import { readingsOf } from './glyphs';
import { readWord, type WordReading } from './read-word';
import { type Token, tokensOf } from './tokens';

/** What is known of a text before it is read. */
export type Setting =
  /** It is set in a Bijoy font, so a word must be plainly English to stay. */
  | 'font'
  | 'plain'
  /** It may hold tags, links and escapes. */
  | 'markup';

// Costs and leads are natural logarithms of odds.
const SWITCH_COST = { inLine: 3, betweenLines: 2.5 };
const LEAD_OF_FONT = 12;
/** Decides a text of one word. */
const LEAD_OF_FIRST_WORD = 3;
/** A stretch is Bijoy unasked only with so many different known words, which make up this share of it and have this lead. */
const BEYOND_DOUBT = { words: 2, letters: 3, share: 0.5, lead: 20 };
/** A syllable or two on a line of its own, such as a label or a cell, show no language. They go with the lines around it. */
const LABEL = /^(?![A-Za-z]{3}).{1,3}$/;
/** Too little to make Bijoy of a word in the midst of English, such as IPv4. */
const HIGHEST_LEAD_OF_UNKNOWN = 5;
/** Letters of Bijoy that formats take for the marks of code or emphasis. */
export const LIKE_MARKUP = /[`_~^]/;
const ASCII = /^[!-~]+$/;
const REMEMBERED_WORDS = 50_000;

interface Weighed extends WordReading {
  /** How much likelier it is as Bijoy than as English. */
  readonly lead: number;
}

/** The likeliest way to part the words into Bijoy and not, given that text seldom switches between the two. */
function chooseBijoy(words: readonly Token[], ownLeads: readonly number[]): Set<Token> {
  const costBefore = (at: number): number =>
    words[at].line === words[at - 1]?.line ? SWITCH_COST.inLine : SWITCH_COST.betweenLines;
  const leads: number[] = [];
  for (const [at, lead] of ownLeads.entries()) {
    const carried = at === 0 ? LEAD_OF_FIRST_WORD : Math.max(-costBefore(at), Math.min(costBefore(at), leads[at - 1]));
    leads.push(carried + lead);
  }
  const chosen = new Set<Token>();
  for (let at = words.length - 1, pull = 0; at >= 0; at--) {
    if (leads[at] + pull > 0) chosen.add(words[at]);
    pull = chosen.has(words[at]) ? costBefore(at) : -costBefore(at);
  }
  return chosen;
}

/** Numbers and marks go with the words of their line, or else with those around it. A number after English is part of a name: Windows 10. */
function addCompanions(text: string, tokens: readonly Token[], words: readonly Token[], bijoy: Set<Token>): void {
  const lines = new Map<number, boolean>();
  for (const word of words) lines.set(word.line, lines.get(word.line) || bijoy.has(word));
  let next = 0;
  for (const token of tokens) {
    if (token === words[next]) next++;
    else {
      const [before, after] = [words[next - 1], words[next]];
      const isInName = token.kind === 'number' && before && !bijoy.has(before) && isJoined(text, before, token);
      if (!isInName && (lines.get(token.line) ?? [before, after].every(word => !word || bijoy.has(word))))
        bijoy.add(token);
    }
  }
}

const isJoined = (text: string, word: Span, number: Span): boolean =>
  number.start - word.end < 16 && /^[ -][\d.]*$/.test(text.slice(word.end, number.start));

export const shiftedBy = <Placed extends Span>(span: Placed, by: number): Placed => ({
  ...span,
  start: span.start + by,
  end: span.end + by,
});

/** Turns Bijoy into Unicode. It remembers words, so keep one for a document. */
export class BijoyConverter {
  private readonly weighed = new Map<string, Weighed>();

  /** The lexicon is asked for only once there is a word to read, and again for each new one. Without one, no word is taken for English. */
  constructor(private readonly lexicon?: () => Lexicon) {}

  /** One edit for each syllable, in order. English, addresses and Unicode are left alone. */
  edits(text: string, setting: Setting): Fix[] {
    const { tokens, bijoy } = this.sort(text, setting);
    return tokens.filter(token => bijoy.has(token)).flatMap(token => this.syllablesOf(token));
  }

  /** `edits` for a stretch of a text, which is read with nothing around it. */
  editsWithin(text: string, { start, end }: Span, setting: Setting): Fix[] {
    return this.edits(text.slice(start, end), setting).map(fix => shiftedBy(fix, start));
  }

  /**
   * The words outside markup that are likelier Bijoy than English, each taken alone, since its neighbours would make Bijoy of
   * a key. One character shows no language. Only for a word that a format would misread do they have a say.
   */
  likelyWords(text: string): Span[] {
    const { tokens, bijoy } = this.sort(text, 'markup');
    return tokens.filter(token => {
      if (token.kind !== 'word' || token.text.length === 1) return false;
      return this.weigh(token.text).lead > 0 || (bijoy.has(token) && LIKE_MARKUP.test(token.text));
    });
  }

  /** Where a stretch of a text is Bijoy beyond doubt, between the Unicode Bangla that it may have. */
  findWithin(text: string, stretch: Span, setting: Setting): Span[] {
    return latinStretches(text, stretch).flatMap(({ start, end }) => {
      const found = this.find(text.slice(start, end), setting);
      return found ? { start: start + found.start, end: start + found.end } : [];
    });
  }

  /** From the first Bijoy in a text to the last, if there is no doubt that it is Bijoy. */
  find(text: string, setting: Setting): Span | undefined {
    const { tokens, bijoy } = this.sort(text, setting);
    const within = tokens.slice(
      tokens.findIndex(token => bijoy.has(token)),
      tokens.findLastIndex(token => bijoy.has(token)) + 1,
    );
    const words = within.filter(({ kind }) => kind === 'word');
    const known = words.filter(word => bijoy.has(word) && this.weigh(word.text).isKnown).map(word => word.text);
    const telling = [...new Set(known)].filter(word => word.length >= BEYOND_DOUBT.letters);
    const isBeyondDoubt =
      telling.length >= BEYOND_DOUBT.words &&
      known.length >= BEYOND_DOUBT.share * words.length &&
      telling.reduce((sum, word) => sum + this.weigh(word).lead, 0) >= BEYOND_DOUBT.lead;
    return isBeyondDoubt ? { start: within[0].start, end: within[within.length - 1].end } : undefined;
  }

  private sort(text: string, setting: Setting): { tokens: Token[]; bijoy: Set<Token> } {
    const tokens = tokensOf(text, setting === 'markup');
    const words = tokens.filter(({ kind }) => kind === 'word' || kind === 'unicode');
    const leads = words.map(({ kind, text: word, line }, at) => {
      if (kind === 'unicode') return -Infinity;
      const isLabel = LABEL.test(word) && line !== words[at - 1]?.line && line !== words[at + 1]?.line;
      const lead = this.weigh(word).lead + (setting === 'font' ? LEAD_OF_FONT : 0);
      return isLabel ? Math.max(lead, 0) : lead;
    });
    const bijoy = chooseBijoy(words, leads);
    addCompanions(text, tokens, words, bijoy);
    return { tokens, bijoy };
  }

  private syllablesOf({ kind, text, start, end }: Token): Fix[] {
    if (kind === 'mark') return [{ start, end, text: readingsOf(text)[0] }];
    return this.weigh(text).syllables.map(fix => shiftedBy(fix, start));
  }

  private weigh(word: string): Weighed {
    let known = this.weighed.get(word);
    if (!known) {
      if (this.weighed.size >= REMEMBERED_WORDS) this.weighed.clear();
      const reading = readWord(word, this.lexicon?.());
      const highest = reading.isKnown || !ASCII.test(word) ? Infinity : HIGHEST_LEAD_OF_UNKNOWN;
      known = { ...reading, lead: this.lexicon ? Math.min(costInEnglish(word) - reading.cost, highest) : 0 };
      this.weighed.set(word, known);
    }
    return known;
  }
}
