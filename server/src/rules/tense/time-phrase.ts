import { wordClass } from '../../knowledge/word-classes';
import type { Clause } from '../../syntax/clauses';
import { between, type Cursor } from '../../syntax/cursor';
import { hasForm, withoutEmphasis } from '../../syntax/words';
import { lazy } from '../../text/memo';

export type Time = 'past' | 'future';

export interface TimePhrase {
  readonly time: Time;
  readonly text: string;
  readonly last: Cursor;
}

const HEAD_CLASSES = { past: 'last-in-time', future: 'next-in-time' } as const;
/** Some keyboards build it from two characters, so a search of the text as written leaves it out. */
const FIRST_AA = /^আ/;

const heads = lazy(() =>
  (['past', 'future'] as const).flatMap(time =>
    [...wordClass(HEAD_CLASSES[time])].map(head => ({ head, time, sought: head.replace(FIRST_AA, '') })),
  ),
);

export const mayNameTime = (text: string): boolean => heads().some(({ sought }) => text.includes(sought));

/** The গত or আগামী that a word opens with. */
const headOf = (key: string): { head: string; time: Time } | undefined =>
  heads().find(({ head }) => key.startsWith(head));

function nearestPhrase({ start, verb }: Clause): TimePhrase | undefined {
  const word = start.upTo(verb).findLast(({ key }) => headOf(key));
  const found = word && headOf(word.key);
  if (!found) return undefined;
  const { head, time } = found;
  const unit = withoutEmphasis(word.key.slice(head.length));
  if (!wordClass('time-unit').has(unit || word.next.key)) return undefined;
  return unit ? { time, text: word.key, last: word } : { time, text: `${word.key} ${word.next.key}`, last: word.next };
}

/** গতকাল থেকে, গতকাল সকাল থেকে, গতকাল সকালের and গতকাল ঢাকায় অনুষ্ঠিত say nothing of the verb. */
function bindsToNextWords([first, second]: readonly (Cursor | undefined)[]): boolean {
  if (first?.isIn('detaches-time') || first?.isIn('part-of-day-in-genitive')) return true;
  return second?.isIn('detaches-time') === true && (first?.isIn('part-of-day') || second.isIn('looks-participle'));
}

/** Whether the time phrase may belong to something other than the verb. */
function isDetached({ time, last }: TimePhrase, verb: Cursor): boolean {
  const gap = between(last, verb);
  const isAttributive = (word: Cursor): boolean => word.next !== verb && hasForm(word.nonFinite, 'verbalNoun');
  const plans = (word: Cursor): boolean =>
    word.isIn('scheduling') ||
    hasForm(word.nonFinite, 'genitiveNoun') ||
    (word.next !== verb && hasForm(word.nonFinite, 'infinitive'));
  return (
    bindsToNextWords(gap) ||
    gap.some(word => word.isIn('relative') || word.isIn('another-time') || isAttributive(word)) ||
    (time === 'future' && gap.some(plans))
  );
}

/** The phrase that says when the clause's verb happens. */
export function timeOf(clause: Clause): TimePhrase | undefined {
  const phrase = nearestPhrase(clause);
  return phrase && !isDetached(phrase, clause.verb) ? phrase : undefined;
}
