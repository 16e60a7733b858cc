// Signs that a question is only told of: সে কোথায় থাকে জানি না.
import type { Cursor } from '../cursor';
import { personalNominative } from '../subjects';
import { hasForm, isVerbIn } from '../words';
import { followsVerb, type Question } from './question';

/** With so many words after its verb, a question is the object of another clause. */
const LONG_TAIL = 3;
/** কী জানি, with no word more, shrugs. */
const SHRUG = 2;

export const knows = (verb: Cursor): boolean => isVerbIn(verb, 'verb-of-knowing');

const tellsToAnswer = (verb: Cursor): boolean =>
  isVerbIn(verb, 'verb-of-telling') && hasForm(verb.finite, 'imperative');

const onlyCommands = ({ finite }: Cursor): boolean =>
  finite.length > 0 && finite.every(({ form }) => form === 'imperative' || form === 'futureImperative');

export function hasReportingWords({ words, verbs, verb, asker }: Question): boolean {
  // এ বিষয়ে আপনার মত কী asks about a topic, where কী হবে সে বিষয়ে reports.
  const isTopic = (word: Cursor): boolean =>
    word.previous === words[0] && word.previous.isIn('this') && word.precedes(asker);
  const reports = (word: Cursor): boolean =>
    word.isIn('reports-question') &&
    !isTopic(word) &&
    !(word.isIn('meeting') && asker.isIn('question-word-of-meeting')) &&
    word !== verb;
  // কী ঘটে আমি দেখব has a verb that could be a conjunctive.
  const opensClause = (word: Cursor): boolean =>
    verb !== undefined &&
    asker.precedes(word) &&
    word.precedes(verb) &&
    personalNominative(word) !== undefined &&
    followsVerb(word);
  return verbs.length > 1 || words.some(word => reports(word) || opensClause(word));
}

export function isReported(question: Question): boolean {
  const { asker, verb, you, words } = question;
  if (hasReportingWords(question) || asker.next.later().some(word => word.isIn('to-say'))) return true;
  if (!verb) return false;
  const tail = words.filter(word => verb.precedes(word) && !word.isIn('not'));
  if (tail.some(word => word.isIn('he-or-that')) || (asker.precedes(verb) && tail.length >= LONG_TAIL)) return true;
  if (onlyCommands(verb)) return true;
  const asksWhatIsKnown = asker.next === verb && asker.isIn('what') && words.length > SHRUG;
  return you !== 'nominative' && ((knows(verb) && !asksWhatIsKnown) || tellsToAnswer(verb));
}
