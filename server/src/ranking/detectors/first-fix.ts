// Where something other than its score decides which correction comes first.
import { isInflectedLoanword } from '../../lexicon/listed';
import type { Word, Words } from '../../lexicon/word';
import { standardVerbSpelling } from '../../morphology/verbs';
import { NOT, readWord } from '../../syntax/words';
import type { Evidence } from '../evidence';
import type { Weighed } from './weigh';

/** The corpus is mostly news, so a name in it outweighs a loanword by more than it should. */
const LOANWORD_ADVANTAGE = 3;

function loanwordAmong(weighed: readonly Weighed[], word: Word, words: Words): Weighed | undefined {
  if (word.isInDictionary || weighed.length < 2 || words.get(weighed[0].correction.key).isInDictionary)
    return undefined;
  return weighed.find(
    ({ score, correction }) => score > weighed[0].score - LOANWORD_ADVANTAGE && isInflectedLoanword(correction.key),
  );
}

/** As a log. A name that reads as a verb and না (হাসিনা) is printed oftener whole. */
const PRINTED_APART = 2;

/** Where edited text has neither, the word must close its clause. */
export function isRunOnNegation({ words, dictionary }: Evidence, at: number): boolean {
  const word = words[at];
  if (readWord(word.key).negated === undefined) return false;
  if (word.edited === 0 && !word.isInDictionary && !words[at + 1]?.isBangla) return true;
  return dictionary.lexicon.count('editedApart', word.entry) > word.edited + PRINTED_APART;
}

/** As a log count in blogs. */
const WIDELY_WRITTEN = Math.log(100);

/** Many write it so on purpose, for a word that sounds the same: থাকবো, কতো, দেশী. */
const isVariantSpelling = (word: Word): boolean =>
  !word.isReal &&
  word.informal > WIDELY_WRITTEN &&
  (standardVerbSpelling(word.key) !== undefined || word.dominantSoundAlike !== undefined);

/** Best first. A variant spelling is no slip of the finger, and any other fix of করেনা would lose its "not". */
export function inOrderOfFixes(evidence: Evidence, at: number, weighed: Weighed[]): Weighed[] {
  const { words, dictionary } = evidence,
    word = words[at];
  if (weighed.length === 0) return weighed;
  if (isVariantSpelling(word))
    return weighed.filter(({ correction: { slip } }) => slip === 'sound' || slip === 'split');
  const split = weighed.find(({ correction }) => correction.slip === 'split');
  const first =
    split && isRunOnNegation(evidence, at) && words[at + 1]?.key !== NOT
      ? split
      : loanwordAmong(weighed, word, dictionary);
  return first ? [first, ...weighed.filter(other => other !== first)] : weighed;
}

/** The emphatic that is heard in a last vowel sign. */
const HEARD_AS: Readonly<Partial<Record<string, string>>> = { 'ি': 'ই', 'ো': 'ও' };
/** As a log count. */
const PRINTED = Math.log(10);

/** আমারি and তারো are stressed, and the bare word would lose that. */
export function stressedForm({ key }: Word, bare: string, words: Words): string | undefined {
  const emphatic = key.slice(0, -1) === bare ? HEARD_AS[key.slice(-1)] : undefined;
  return emphatic && words.get(bare + emphatic).edited >= PRINTED && !readWord(bare).surelyFinite
    ? bare + emphatic
    : undefined;
}
