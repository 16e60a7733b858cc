// Words that the ranker suspects, and that are written as they are on purpose.
import { endingsOf } from '../../knowledge/affixes';
import { wordClass } from '../../knowledge/word-classes';
import { isLoanword } from '../../lexicon/listed';
import { soundKey } from '../../lexicon/sound';
import { analyseVerb } from '../../morphology/verbs';
import type { Suspect } from '../../ranking/detector';
import type { Sentence } from '../../rule-kit/rule';
import { type Cursor, wordsOf } from '../../syntax/cursor';
import { lazy } from '../../text/memo';
import { standsForColon } from '../punctuation/visarga';
import { isInflectedAcronym } from './acronyms';

/** An apostrophe, a hasanta before a joiner or a drawn-out letter is there on purpose: ক’জন, লুভ্‌র, দারুণণণ. */
export const WRITTEN_ON_PURPOSE = /['’]|্\u200c|(.)\1\1/;

const SURE_OF_A_VERB = 0.6;
const SURE_OF_NO_ACRONYM = 0.9;

const nounSuffixes = lazy(() => endingsOf(wordClass('suffix-of-any-noun')));

/** The corpus has seen few loanwords with a suffix: মোডও, কমেন্টসহ. */
export function loanwordBeforeSuffix(key: string): string | undefined {
  return nounSuffixes()
    .of(key)
    .map(suffix => key.slice(0, -suffix.length))
    .find(isLoanword);
}

/** The punctuation rule mends a visarga that stands for a colon. To drop it as a slip would lose the mark. */
export const endsInColon = (sentence: Sentence, at: number): boolean =>
  sentence.tokens[at].key.endsWith('ঃ') && standsForColon(sentence, wordsOf(sentence.tokens)[at]);

const OPENING = /^[অ-ঔক-হ]\u09bc?(?:্[ক-হ])*/;
const ECHO_OPENING = /^[টফমস]/;

/** The second half of an echo word has another first letter on purpose: কখনো সখনো, বই-টই. */
function isEchoOf(right: string, { key, previous }: Cursor): boolean {
  const first = previous.key === '-' ? previous.previous : previous;
  return first.key === right && ECHO_OPENING.test(key) && key.slice(1) === right.replace(OPENING, '');
}

/** A right verb form is no slip for a commoner one of another verb (জ্বালল, জ্বলল). */
export function isMeant({ text, tokens }: Sentence, { from, confidence, replacements: [right] }: Suspect): boolean {
  const { start, end, key } = tokens[from];
  const lemmaOf = (word: string): string | undefined =>
    analyseVerb(word).find(({ variety, person }) => variety === 'cholito' && person !== undefined)?.lemma;
  // A final hasanta shows how a name is said, unless the word is there without it.
  if (key.endsWith('্') && !right.startsWith(key.slice(0, -2))) return true;
  if (confidence < SURE_OF_NO_ACRONYM && isInflectedAcronym(key)) return true;
  const loanword = loanwordBeforeSuffix(key);
  if (loanword !== undefined && right.startsWith(loanword)) return true;
  if (isEchoOf(right, wordsOf(tokens)[from])) return true;
  const isDoubled = tokens[from - 1]?.key === key || tokens[from + 1]?.key === key;
  const isOtherVerb =
    lemmaOf(key) !== undefined &&
    lemmaOf(right) !== undefined &&
    (lemmaOf(key) !== lemmaOf(right) || confidence < SURE_OF_A_VERB) &&
    soundKey(key) !== soundKey(right);
  return (
    WRITTEN_ON_PURPOSE.test(text.slice(start, end)) || isOtherVerb || (isDoubled && soundKey(key) !== soundKey(right))
  );
}
