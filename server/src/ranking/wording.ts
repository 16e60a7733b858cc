import { SENTENCE_END, SENTENCE_START } from '../ngram/vocabulary';
import { analyseNoun } from '../morphology/nouns';
import { type Cursor, wordsOf } from '../syntax/cursor';
import { isPostpositionWord } from '../syntax/postpositions';
import { hasForm, isFormOf, isPronoun, isVerb } from '../syntax/words';
import type { Suspect, Suspicion } from './detector';
import type { Evidence } from './evidence';
import { logistic } from './forest';

// An odd word is nearly always style, so these speak only where a repair gives a phrase that the corpus repeats, and reads far better.

export const WORDING_KINDS = ['extra', 'missing', 'misplaced', 'wrong'] as const;
type WordingKind = (typeof WORDING_KINDS)[number];

/** How much better the repair must fit, as the mean of the views, at low, normal and high sensitivity. */
const LEAST_GAINS: Readonly<Record<WordingKind, readonly number[]>> = {
  misplaced: [12, 10, 6.5],
  extra: [Infinity, Infinity, 6],
  missing: [Infinity, Infinity, 7],
  wrong: [Infinity, Infinity, 8],
};
/** What it adds to the gain that the order as written is not merely rare. */
const GRAMMAR_GAIN = 4;
/** The confidence at the least gain. Any finding that says more comes before such a one. */
const LEAST_CONFIDENCE = 0.3;

interface Repair extends Suspicion {
  readonly gain: number;
}

const isKnown = ({ words }: Evidence, at: number): boolean => at in words && words[at].isBangla && words[at].entry >= 0;

/** Whether the corpus repeats these words together with the one before them, or the one after. */
function isAttested({ ids, language }: Evidence, from: number, to: number, middle: readonly number[]): boolean {
  const phrase = [ids[from - 1] ?? SENTENCE_START, ...middle, ids[to] ?? SENTENCE_END];
  return language.attested(phrase.slice(0, 3)) === 3 || language.attested(phrase.slice(-3)) === 3;
}

/** The words that the corpus has seen between the neighbours of `from..to`, best first. */
function fillers(evidence: Evidence, from: number, to: number): { key: string; gain: number }[] {
  const {
    ids,
    language,
    dictionary: { lexicon },
  } = evidence;
  const near = new Set([
    ...lexicon.neighbours('followers', ids[from - 1] ?? SENTENCE_START),
    ...lexicon.neighbours('leaders', ids[to] ?? SENTENCE_END),
  ]);
  return [...near]
    .filter(id => id !== SENTENCE_START && id !== ids[from] && isAttested(evidence, from, to, [id]))
    .map(id => ({ key: language.vocabulary.wordOf(id), gain: evidence.meanFitGain(from, to, [id]) }))
    .sort((a, b) => b.gain - a.gain);
}

const isGenitive = ({ key }: Cursor): boolean => analyseNoun(key).some(({ features }) => features.case === 'genitive');

/** A postposition stands before the genitive that it needs, or a verb before the noun that completes it, in mid-sentence. */
function isAgainstGrammar({ tokens }: Evidence, at: number): boolean {
  const second = wordsOf(tokens)[at],
    first = second.previous;
  if (second.next.kind !== 'word') return false;
  if (isPostpositionWord(first)) return isGenitive(second) && !isGenitive(first.previous);
  return first.surelyFinite && isFormOf(first, 'করা') && !isVerb(second);
}

/** A pronoun stands anywhere, any phrase may follow its verb, and so may a participle: যায় মিলিয়ে. A number after its noun is a rough one: মাস তিন. */
function isFreeOrder({ tokens }: Evidence, at: number): boolean {
  const second = wordsOf(tokens)[at],
    first = second.previous;
  if (isPronoun(second) || second.isIn('bare-number')) return true;
  if (first.finite.length > 0 && hasForm(second.nonFinite, 'conjunctive')) return true;
  return first.surelyFinite && !isVerb(second) && second.next.kind !== 'word';
}

/** Each is tried where the token at `at` comes as a surprise after a known word. */
const REPAIRS: Readonly<Record<WordingKind, (evidence: Evidence, at: number) => Repair | undefined>> = {
  misplaced(evidence, at) {
    const { ids, text, tokens, language } = evidence,
      swapped = [ids[at], ids[at - 1]];
    if (!isKnown(evidence, at) || language.table.find(2, ids[at], ids[at - 1]) < 0) return undefined;
    const isUngrammatical = isAgainstGrammar(evidence, at);
    if (!isUngrammatical && (isFreeOrder(evidence, at) || !evidence.words[at].isInDictionary)) return undefined;
    if (!evidence.isSpaced(at - 1) || !(isUngrammatical || isAttested(evidence, at - 1, at + 1, swapped)))
      return undefined;
    const replacement =
      evidence.written(at) + text.slice(tokens[at - 1].end, tokens[at].start) + evidence.written(at - 1);
    return {
      kind: 'misplaced',
      from: at - 1,
      to: at + 1,
      replacements: [replacement],
      gain: evidence.meanFitGain(at - 1, at + 1, swapped) + (isUngrammatical ? GRAMMAR_GAIN : 0),
    };
  },
  extra(evidence, at) {
    const { ids, language } = evidence;
    if (!isKnown(evidence, at) || language.attested([ids[at - 1], ids[at + 1] ?? SENTENCE_END]) < 2) return undefined;
    return { kind: 'extra', from: at, to: at + 1, replacements: [''], gain: evidence.meanFitGain(at, at + 1, []) };
  },
  missing(evidence, at) {
    const found = fillers(evidence, at, at),
      replacements = found.map(({ key }) => `${evidence.written(at - 1)} ${key}`);
    return found.length > 0 ? { kind: 'missing', from: at - 1, to: at, replacements, gain: found[0].gain } : undefined;
  },
  wrong(evidence, at) {
    const found = isKnown(evidence, at) ? fillers(evidence, at, at + 1) : [];
    return found.length > 0
      ? { kind: 'wrong', from: at, to: at + 1, replacements: found.map(({ key }) => key), gain: found[0].gain }
      : undefined;
  },
};

/** The words that are extra, wrong or the wrong way round, and the places where one is missing. */
export function wordingSuspects(evidence: Evidence, level: number): Suspect[] {
  const suspects: Suspect[] = [];
  // A label or a heading is no sentence, and keeps to no order.
  if (evidence.tokens.at(-1)?.kind !== 'end') return suspects;
  for (const kind of WORDING_KINDS) {
    const least = LEAST_GAINS[kind][level];
    for (let at = 1; at < evidence.words.length && least < Infinity; at++) {
      if (!isKnown(evidence, at - 1)) continue;
      const isExpected = evidence.byWord.matched(at) > 1 && evidence.byWord.fit(at) > 0;
      if (isExpected && !(kind === 'misplaced' && isAgainstGrammar(evidence, at))) continue;
      const repair = REPAIRS[kind](evidence, at);
      if (!repair || repair.gain < least) continue;
      const { gain, ...suspicion } = repair;
      suspects.push({
        ...suspicion,
        confidence: Math.max(LEAST_CONFIDENCE, logistic((gain - LEAST_GAINS.misplaced[1]) / 2 + 1)),
        cutoff: 0,
      });
    }
  }
  return suspects;
}
