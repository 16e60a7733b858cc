import { append } from '../text/append';
import { memoise } from '../text/memo';
import { type Domain, DOMAINS } from './domain';
import { oneOf, parseFeatures, parseSense, readLines } from './notation';
import { type Ending, ENDINGS, type Features, type Part, type Phrase, type Role, ROLES, type Sense } from './phrase';

/** The degree to which a phrase meets a soft condition that it fails. */
const SOFT_FAILURE = 0.3;

interface Condition {
  readonly feature: string;
  /** None: the feature must only be present. */
  readonly values?: readonly string[];
  /** The value must be that of this feature on an earlier phrase of the rule. */
  readonly agreesWith?: string;
  readonly negated: boolean;
  readonly soft: boolean;
}

/** One place in a rule's pattern: a category, or English words. */
export interface Slot {
  readonly symbols: readonly string[];
  readonly conditions: readonly Condition[];
  /** Its number in the rule as written, which optional slots shift. */
  readonly number: number;
}

interface Step {
  readonly slot?: number;
  /** Rather than nest the phrase, take over its parts and features (^) or only its features (*). */
  readonly merges?: string;
  readonly features?: Features;
  readonly role?: Role;
  readonly ending?: Ending;
  readonly senses?: readonly Sense[];
}

/** If the pattern matches, then the steps build the translated phrase. */
export interface TransferRule {
  /** Its category and pattern as written. Learned weights go by this. */
  readonly name: string;
  readonly category: string;
  readonly pattern: readonly Slot[];
  readonly steps: readonly Step[];
  /** The results after the first. */
  readonly otherSteps: readonly (readonly Step[])[];
  readonly degree: number;
}

function parseCondition(text: string): Condition {
  const [, not, feature, operator, value] = /^(!?)(\w+)(?:(=|!=|~)(.+))?$/.exec(text) ?? [];
  if (!feature) throw new Error(`cannot read the condition "${text}"`);
  const compared = value?.startsWith('#') ? { agreesWith: value.slice(1) } : { values: value?.split('|') };
  return { feature, ...compared, negated: not === '!' || operator === '!=', soft: operator === '~' };
}

/** Every pattern that the optional slots allow. */
function parsePatterns(text: string): Slot[][] {
  let patterns: Slot[][] = [[]];
  text.split(/\s+/).forEach((item, at) => {
    const [, symbols, conditions, optional] = /^([^[?]+)(?:\[(.+)\])?(\?)?$/.exec(item) ?? [];
    if (!symbols) throw new Error(`cannot read "${item}"`);
    const slot = {
      symbols: symbols.split('|'),
      conditions: conditions?.split(',').map(parseCondition) ?? [],
      number: at + 1,
    };
    patterns = patterns.flatMap(pattern => (optional ? [[...pattern, slot], pattern] : [[...pattern, slot]]));
  });
  return patterns;
}

function parseStep(text: string): Step {
  if (text.startsWith('+')) return { features: parseFeatures([text.slice(1)]) };
  const [, role, merges, body, ending] = /^(?:([a-z]+)=)?([*^])?(.+?)(?::([a-z]+))?$/.exec(text) ?? [];
  const content = /^\d$/.test(body)
    ? { slot: Number(body) }
    : { senses: body.replaceAll('_', ' ').split('|').map(parseSense) };
  return {
    ...content,
    merges,
    role: role ? oneOf(ROLES, role) : undefined,
    ending: ending ? oneOf(ENDINGS, ending) : undefined,
  };
}

function parseRule(line: string): TransferRule[] {
  const [, category, pattern, result, degree = '1'] = /^(\w+): (.+?) =>(.*?)(?: \(([\d.]+)\))?$/.exec(line) ?? [];
  if (!category) throw new Error('expected "Category: pattern => result (degree)"');
  const [steps, ...otherSteps] = result.split(' || ').map(text =>
    text
      .split(' ')
      .filter(item => item !== '')
      .map(parseStep),
  );
  const patterns = parsePatterns(pattern);
  if ([steps, ...otherSteps].flat().some(({ slot = 0 }) => slot > patterns[0].length))
    throw new Error('the result names a slot that the pattern lacks');
  const name = `${category}: ${pattern}`;
  return patterns.map(slots => ({ name, category, pattern: slots, steps, otherSteps, degree: Number(degree) }));
}

export class Grammar {
  readonly byFirstSymbol = new Map<string, TransferRule[]>();
  /** The English words that rules name. */
  readonly words = new Set<string>();
  /** By category: the features that some rule asks about. */
  private readonly tested = new Map<string, Set<string>>();

  /** A line that starts with a domain in brackets holds only there. */
  constructor(text: string, domain: Domain = 'everyday') {
    readLines(text, line => {
      const [, only, written] = /^(?:\[(\w+)\] )?(.*)/.exec(line) ?? [];
      if (only && oneOf(DOMAINS, only) !== domain) return;
      for (const rule of parseRule(written)) {
        for (const symbol of rule.pattern[0].symbols) append(this.byFirstSymbol, symbol, rule);
        for (const slot of rule.pattern) this.note(slot);
      }
    });
  }

  /** The symbol, and every category whose phrases can start with it. */
  readonly startedBy = memoise((symbol: string): ReadonlySet<string> => {
    const reached = new Set([symbol]);
    for (const first of reached) for (const { category } of this.byFirstSymbol.get(first) ?? []) reached.add(category);
    return reached;
  });

  treatsAlike(category: string, a: Phrase, b: Phrase): boolean {
    for (const feature of this.tested.get(category) ?? [])
      if (a.features[feature] !== b.features[feature]) return false;
    return a.features.takes === b.features.takes;
  }

  private note({ symbols, conditions }: Slot): void {
    for (const symbol of symbols) {
      if (/^[a-z']/.test(symbol)) this.words.add(symbol);
      this.tested.set(
        symbol,
        new Set([...(this.tested.get(symbol) ?? []), ...conditions.map(({ feature }) => feature)]),
      );
    }
  }
}

/** What matched the slots before. */
type Earlier = readonly { readonly phrase: Phrase }[];

function holds(
  { feature, values, agreesWith, negated, soft }: Condition,
  features: Features,
  earlier: Earlier,
): boolean {
  const value = features[feature];
  if (!agreesWith) return (value !== undefined && (values?.includes(value) ?? true)) !== negated;
  const other = earlier.findLast(({ phrase }) => phrase.features[agreesWith])?.phrase.features[agreesWith];
  return value === other || (soft && (value === undefined || other === undefined));
}

/** How well a phrase fits a slot, from 0 to 1. */
export function membership(slot: Slot, phrase: Phrase, earlier: Earlier): number {
  let degree = 1;
  for (const condition of slot.conditions) {
    if (holds(condition, phrase.features, earlier)) continue;
    if (!condition.soft) return 0;
    degree *= SOFT_FAILURE;
  }
  return degree;
}

/** The rule's result for the phrases that matched its pattern. */
export function applyRule(rule: TransferRule, matched: readonly Phrase[]): Phrase {
  const phrase = resultOf(rule.steps, rule, matched);
  if (rule.otherSteps.length === 0) return phrase;
  const name = `${rule.category}: ${rule.pattern.map(({ symbols }) => symbols[0]).join(' ')}`;
  return { ...phrase, others: { name, phrases: rule.otherSteps.map(steps => resultOf(steps, rule, matched)) } };
}

/** Each role that the steps fill becomes a feature too. */
function resultOf(steps: readonly Step[], rule: TransferRule, matched: readonly Phrase[]): Phrase {
  const features: Record<string, string | undefined> = {},
    parts: Part[] = [];
  for (const { slot, merges, role, ending, senses, features: set } of steps) {
    Object.assign(features, set);
    const phrase = slot === undefined ? undefined : matched[rule.pattern.findIndex(({ number }) => number === slot)];
    if (!phrase && !senses) continue;
    if (role) features[role] = 'yes';
    if (phrase && merges) {
      Object.assign(features, phrase.features);
      if (merges === '^') parts.push(...phrase.parts);
    } else parts.push({ role, ending, senses, phrase });
  }
  return { features, parts };
}
