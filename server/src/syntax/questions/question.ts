import { wordClass } from '../../knowledge/word-classes';
import type { Case } from '../../morphology/features';
import { between, type Cursor } from '../cursor';

/** How plainly the words alone make a direct question. */
export type Asking = 'surely' | 'probably' | 'perhaps' | 'no';

/** A name called out has no more words. */
const LONGEST_CALL = 2;

/** The words of one sentence or quotation, without its end mark. */
export interface Question {
  readonly words: readonly Cursor[];
  /** The question word. */
  readonly asker: Cursor;
  /** The word before it in the question, if there is one. */
  readonly previous?: Cursor;
  /** The words that close its clauses: finite verbs and নেই. */
  readonly verbs: readonly Cursor[];
  /** The first of those. */
  readonly verb?: Cursor;
  /** The case of the first "you" in it. */
  readonly you?: Case;
  /** More than a name called out stands before a comma. */
  readonly afterPause: boolean;
}

/** Where the asking clause starts: after a condition (যদি … তাহলে), or at the word that picks up a relative (যে … সে কে). */
function mainClause(words: readonly Cursor[], asker: Cursor): readonly Cursor[] {
  const opener = words.find(word => word.precedes(asker) && word.isIn('opens-condition'));
  const start =
    opener && between(opener, asker).findLast(word => word.isIn('opens-consequence') && word.previous.canEndClause);
  return start ? words.filter(word => !word.precedes(start)) : words;
}

/** করে is mostly no finite verb inside a sentence. */
export const followsVerb = ({ previous }: Cursor): boolean =>
  previous.finite.length > 0 && !previous.isIn('having-done');

/** Before the question word, তা and সেটা are only its subject: সেটা কোথায়. */
const resumes = (word: Cursor, asker: Cursor): boolean =>
  word.isIn('never-in-question') ||
  (asker.precedes(word)
    ? word.isIn('resumes-question') || (word.isIn('resumes-after-verb') && followsVerb(word))
    : word.next === asker && word.isIn('that-very'));

function verbsOf(words: readonly Cursor[], asker: Cursor, last: Cursor): Cursor[] {
  const placeOfVerb = last.isIn('not') ? last.previous : last;
  const standsLast = (word: Cursor): boolean => word === placeOfVerb || (word.next === asker && asker === last);
  const mayBeVerb = (word: Cursor): boolean =>
    word.finite.length > 0 || (word.bareStem && words.some(other => other.isIn('familiar-you')));
  return words.filter(
    word => word.surelyFinite || word.isIn('absent') || (word !== asker && standsLast(word) && mayBeVerb(word)),
  );
}

/** `end` is the end mark or the edge. Undefined if the words show that the question is reported, or is none. */
export function questionAround(asker: Cursor, end: Cursor): Question | undefined {
  const last = end.previous;
  if (asker.quoted !== (end.isEdge ? last : end).quoted || asker.next.key === '-' || asker.previous.key === '-')
    return undefined;
  const all = end.earlier();
  const pause = all.findLast(({ kind, key }) => kind === 'mark' && key !== '-');
  if (pause && asker.precedes(pause)) return undefined;
  const words = mainClause(asker.quoted ? all.slice(all.findIndex(({ quoted }) => quoted)) : all, asker);
  const hidesClause = (word: Cursor): boolean =>
    word.negated !== undefined && (word !== last || word.previous.surelyFinite);
  if (words.some(word => resumes(word, asker) || hidesClause(word))) return undefined;
  const [first] = words;
  const verbs = verbsOf(words, asker, last);
  return {
    words,
    asker,
    previous: asker === first ? undefined : asker.previous,
    verbs,
    verb: verbs.at(0),
    you: words.flatMap(word => word.pronouns).find(({ lemma }) => wordClass('you').has(lemma))?.case,
    afterPause: pause !== undefined && first.upTo(pause).length > LONGEST_CALL,
  };
}
