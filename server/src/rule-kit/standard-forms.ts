import { wordTable } from '../knowledge/word-tables';
import { conjugate, type VerbAnalysis } from '../morphology/verbs';
import type { Cursor } from '../syntax/cursor';
import { markingOf, type Marked } from '../syntax/markings';
import { hasForm, isFormIn, isVerb, isVerbIn } from '../syntax/words';
import { rememberLast } from '../text/memo';
import type { Span } from '../text/span';
import { spanning } from './proposals';
import type { Sentence } from './rule';
import { gainWith, isHeadword, modernRate } from './word-classes';
import { tokensThat } from './sieve';
import { wordClass } from '../knowledge/word-classes';

/** A sadhu or dialect word in a sentence, with what standard cholito has in its place. */
export interface NonStandardWord extends Span {
  readonly word: Cursor;
  readonly marking: 'sadhu' | 'dialect';
  readonly standards: readonly string[];
  /** The chance that it is this form, and not a name or another word spelt the same. */
  readonly confidence: number;
}

const CONFIDENCE = {
  distinctive: 0.95,
  unedited: 0.93,
  likely: 0.85,
  negatedVerb: 0.75,
  byContextAlone: 0.7,
  unknownCounterpart: 0.6,
  loneNegation: 0.45,
  againstContext: 0.4,
};
/** Blogs write dialect only now and then, so their evidence counts for more. */
const BLOG_WEIGHT = 3;
/** How many times as often as editors other writers use the word. */
const ELSEWHERE = { nearlyOnly: 25, mostly: 4, more: 2 };
/** Uses in a million words. */
const RARE = 3,
  UNCOMMON = 10;
/** The gain that the standard form needs if the word may be another, and if the corpus has nothing against the word. */
const GAIN = { overHomograph: 4, alone: 5 };

const endsSentence = ({ surelyFinite, next }: Cursor): boolean =>
  surelyFinite && (next.kind === 'end' || next.isIn('not'));

/** Edited text has the last word: what it prints often is a homograph (পটিয়া, a town) or accepted. */
function confidenceOf(sentence: Sentence, word: Cursor, { marking, counterparts, distinctive }: Marked): number {
  if (distinctive) return CONFIDENCE.distinctive;
  const { key } = word;
  const { edited, informal, sadhu } = sentence.facts(key);
  if (modernRate(sentence, counterparts[0].split(' ')[0]) === 0)
    return sadhu > 0 && edited === 0 ? CONFIDENCE.unknownCounterpart : 0;
  if (word.isIn('him-or-on-the-wire') && word.previous.isIn('before-wire')) return 0;
  const isListed = isHeadword(sentence, key);
  const elsewhere = Math.max(marking === 'sadhu' || !isListed ? sadhu : 0, BLOG_WEIGHT * informal);
  if (elsewhere > ELSEWHERE.nearlyOnly * edited && elsewhere > RARE) return CONFIDENCE.unedited;
  // A habitual past looks like a participle: চলিত.
  const mayBeOtherWord = isListed || word.isIn('looks-participle');
  // A finite verb that ends its sentence is in a place where no name would be.
  if (edited < RARE && !mayBeOtherWord && endsSentence(word) && elsewhere > ELSEWHERE.more * edited)
    return CONFIDENCE.likely;
  const gain = gainWith(sentence, word, counterparts[0]);
  if (elsewhere > ELSEWHERE.mostly * edited)
    return gain > (mayBeOtherWord || edited >= UNCOMMON ? GAIN.overHomograph : 0)
      ? CONFIDENCE.likely
      : CONFIDENCE.againstContext;
  return edited < RARE && !isListed && gain > GAIN.alone ? CONFIDENCE.byContextAlone : 0;
}

/** Whether it is a নাই that is more than না with emphasis. */
export const isSadhuNegation = (word: Cursor): boolean =>
  word.canEndClause && word.isIn('sadhu-negation') && !word.next.isIn('after-stressed-na');

const negatesWhatPrecedes = ({ next }: Cursor): boolean => !isVerb(next) || next.isIn('after-reported-clause');

/** The word itself, or the next one if this is না. */
export const pastNegation = (word: Cursor): Cursor => (word.isIn('not') ? word.next : word);

export const otherSenses = (key: string): readonly string[] => wordTable('other-senses').get(key) ?? [];

/** What cholito has for a present tense and নাই: করে gives করেনি, and কহে gives বলেনি. */
export function negativePerfect(readings: readonly VerbAnalysis[]): string | undefined {
  const present = readings.find(({ form, negative }) => form === 'present' && !negative);
  if (!present) return undefined;
  const lemma = wordTable('cholito-verbs').get(present.lemma)?.[0] ?? present.lemma;
  return conjugate(lemma, { ...present, form: 'presentPerfect', negative: true });
}

/** করে নাই is করেনি, and নাই alone is নেই. */
function negation(word: Cursor): NonStandardWord {
  const perfect = negativePerfect(word.previous.finite);
  return {
    ...spanning(perfect ? word.previous : word, word),
    word,
    marking: 'sadhu',
    standards: perfect ? [perfect] : otherSenses(word.key),
    confidence: perfect ? CONFIDENCE.negatedVerb : CONFIDENCE.loneNegation,
  };
}

/** "To be" before a verb of wishing or being able, and otherwise mostly "from". */
const mayMeanFrom = (word: Cursor): boolean => word.isIn('from-or-to-be');

const takesInfinitive = (word: Cursor): boolean => isVerbIn(pastNegation(word), 'verb-after-infinitive');

/** Whether the words around হইতে show that it is the verb: হইতে পারে, হইতে না হইতে, অগ্রসর হইতেই. */
function meansToBe({ previous, next }: Cursor): boolean {
  const isRepeated = mayMeanFrom(previous) || mayMeanFrom(pastNegation(next));
  const comesOut = previous.isIn('out-or-outside') && mayMeanFrom(previous.previous);
  return isRepeated || comesOut || previous.isIn('before-to-be') || takesInfinitive(next);
}

function standardsInContext(sentence: Sentence, word: Cursor, standards: readonly string[]): readonly string[] {
  const { key, previous, next } = word;
  const options = [...otherSenses(key), ...standards];
  if (options.length === 1) return options;
  if (mayMeanFrom(word) ? meansToBe(word) : hasForm(word.nonFinite, 'infinitive') && takesInfinitive(next))
    return [...standards, ...options];
  // বাহির হওয়া is বের হওয়া; alone, and in বাহির হইতে for "from outside", বাহির is বাইরে.
  if (mayMeanFrom(word) && previous.isIn('out-or-outside')) return options;
  if (word.isIn('out-or-outside') && isFormIn(next, 'verb-after-out'))
    return mayMeanFrom(next) && !meansToBe(next) ? options.toReversed() : options;
  return options.toSorted((a, b) => gainWith(sentence, word, b) - gainWith(sentence, word, a));
}

const markedWords = tokensThat(({ key }) => {
  const { marking } = markingOf(key);
  return marking === 'sadhu' || marking === 'dialect' || wordClass('sadhu-negation').has(key);
});

export const nonStandardWords = rememberLast(
  (sentence: Sentence): readonly NonStandardWord[] => {
    const found: NonStandardWord[] = [];
    for (const word of markedWords(sentence)) {
      if (word.kind !== 'word') continue;
      if (isSadhuNegation(word) && negatesWhatPrecedes(word)) found.push(negation(word));
      const marked = markingOf(word.key);
      if (marked.marking === 'neutral' || marked.marking === 'cholito') continue;
      const { marking, counterparts } = marked;
      if (counterparts.length === 0) continue;
      const confidence = confidenceOf(sentence, word, marked);
      if (confidence > 0)
        found.push({
          ...spanning(word),
          word,
          marking,
          standards: standardsInContext(sentence, word, counterparts),
          confidence,
        });
    }
    return found;
  },
  ({ tokens }) => tokens,
);
