import { wordClass } from '../../knowledge/word-classes';
import { VARIANT_TABLES, variantGroups } from '../../rule-kit/house-style/variants';
import { tagOf } from '../../rule-kit/own-variant';
import { type DocumentFacts, type Message, type Reporter, WORDS_TAG } from '../../rule-kit/rule';
import { lazy } from '../../text/memo';
import type { Span } from '../../text/span';

/** A form prevails when it stands this many times as often as its rival. A rival with more uses than slips would explain is a choice. */
export const PREVAILING_RATIO = 3;
const MOST_SLIPS = 5;
/** It must also be a habit that a reader would notice: used at least once in this many words. */
const HABIT_WORDS = 1000;

/** A text that mixes this many pairs freely is a collection from many hands, and has no style to keep to. */
const MIXED_PAIRS = 2;

/** Low enough that a real error in the same place is shown instead. */
const CONFIDENCE = 0.5;

interface Use extends Span {
  readonly form: string;
  readonly rival: string;
  readonly message: Message;
  readonly fix?: string;
  readonly unless?: (document: DocumentFacts) => boolean;
}

const allGroups = lazy(() => [
  ...VARIANT_TABLES.flatMap(variantGroups),
  ['bangla', 'latin'],
  [...wordClass('address')],
]);

function isCollection(document: DocumentFacts): boolean {
  return (
    allGroups().filter(group => group.filter(form => document.count(tagOf(form)) > MOST_SLIPS).length > 1).length >=
    MIXED_PAIRS
  );
}

/** Objects to a form if its rival turns out to be the document's habit. */
export function propose({ start, end, form, rival, message, fix, unless }: Use, reporter: Reporter): void {
  const [ownTag, rivalTag] = [tagOf(form), tagOf(rival)];
  const holds = (document: DocumentFacts): boolean => {
    const own = document.count(ownTag),
      other = document.count(rivalTag);
    const prevails =
      own <= MOST_SLIPS && other >= PREVAILING_RATIO * own && other * HABIT_WORDS >= document.count(WORDS_TAG);
    return prevails && !isCollection(document) && !unless?.(document);
  };
  reporter.propose({
    start,
    end,
    message,
    confidence: CONFIDENCE,
    cutoff: 0,
    fixes: fix === undefined ? [] : [{ start, end, text: fix }],
    holds,
  });
}
