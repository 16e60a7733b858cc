import type { Message } from '../../rule-kit/rule';
import { OPAQUE } from '../../text/script';
import type { Span } from '../../text/span';
import type { Side, Sides } from '../message';
import type { Problem } from '../pair';
import { CLASSES } from '../words';

/** By the names of Weblate's checks. The first that fits counts, and `bangla` is how a fix writes it. */
const MARKS = [
  { check: 'end-ellipsis', pattern: /(?:…|[.।]{2,})$/ },
  { check: 'end-question', pattern: /[?!]*\?!*$/ },
  { check: 'end-exclamation', pattern: /!+$/ },
  { check: 'end-stop', pattern: /(?:[.।৷॥]|(?<=^[^|]*[\u0980-\u09ff] ?)\|)$/, bangla: '।' },
  { check: 'end-colon', pattern: /[:ঃ]$/ },
  { check: 'end-semicolon', pattern: /;$/ },
];
const CLOSERS = new Set(' \t\n\u00a0\u200b\u200c\u200d\u200e"\'”’»)]*_');
/** A last word whose mark is its own: an abbreviation. */
const OWN_MARK =
  /(?:\b(?:etc|inc|ltd|co|no|vs|approx|max|min|sec|[a-z])\.|^\W*[a-z]{1,4}\.|\.\w+\.|[\u0980-\u09ff][.:][\u0980-\u09ff]+[.:]|^\S+[\u0980-\u09ff]\.)$/i;
/** A menu's key, which Bangla labels add after their mark: খুলুন… (O). */
const ACCESS_KEY = /(?<=[…:ঃ.।?!]) ?(?:\([&_~]?[A-Za-z]\)| [A-Za-z])\s*$/;

interface Ending extends Span {
  /** None if the string ends in no mark. */
  readonly mark?: (typeof MARKS)[number];
  readonly isOwn: boolean;
  readonly followsPlaceholder: boolean;
}

function endingOf({ plain }: Side): Ending {
  let end = ACCESS_KEY.exec(plain)?.index ?? plain.length;
  while (end > 0 && CLOSERS.has(plain[end - 1])) end--;
  const tail = plain.slice(Math.max(0, end - 40), end);
  const mark = MARKS.find(({ pattern }) => pattern.test(tail));
  const start = end - (mark?.pattern.exec(tail)?.[0].length ?? 0);
  return { start, end, mark, isOwn: OWN_MARK.test(tail), followsPlaceholder: plain[start - 1] === OPAQUE };
}

function messageFor(wanted: string, written: string): Message {
  if (!wanted) return { en: 'The source ends without a mark.', bn: 'মূল লেখার শেষে কোনো যতিচিহ্ন নেই।' };
  return written
    ? { en: `The source ends in “${wanted}”, not “${written}”.`, bn: `মূল লেখার শেষে আছে “${wanted}”, “${written}” নয়।` }
    : {
        en: `The source ends in “${wanted}”, and the translation does not.`,
        bn: `মূল লেখার শেষে “${wanted}” আছে, অনুবাদে নেই।`,
      };
}

export function checkEndMark({ pair, source, target }: Sides): Problem[] {
  if (pair.block || source.words.length === 0) return [];
  const [wanted, written] = [source, target].map(endingOf);
  if (wanted.mark === written.mark || wanted.isOwn || written.isOwn) return [];
  // What the program fills in may bring its own mark, and Bangla's order may move it and its mark elsewhere.
  if ([wanted, written].some(({ mark, followsPlaceholder }) => !mark && followsPlaceholder)) return [];
  // A visarga belongs to its word, unless the source asks for a colon.
  if (target.text[written.start] === 'ঃ' && !wanted.mark) return [];
  // English leads into a value with its last word, and Bangla needs a colon: "Call on".
  if (
    written.mark?.check === 'end-colon' &&
    !wanted.mark &&
    CLASSES['english-function-word'].has(source.words.at(-1)?.key ?? '')
  )
    return [];
  const mark = source.text.slice(wanted.start, wanted.end);
  // The mark belongs to a quotation, which has moved.
  if (
    !written.mark &&
    /["'”’)]/.test(source.plain[wanted.end] ?? '') &&
    target.plain.includes(wanted.mark?.bangla ?? mark)
  )
    return [];

  // A new mark goes inside closing quotes and tags only if the source's does.
  const place = wanted.end === source.text.trimEnd().length ? target.text.trimEnd().length : written.end;
  const at = written.mark ? written : { start: place, end: place };
  const start = written.mark ? written.start : Math.min(at.end, target.words.at(-1)?.start ?? 0);
  return [
    {
      rule: 'changed-end-mark',
      check: (wanted.mark ?? written.mark)?.check,
      start,
      end: at.end,
      message: messageFor(mark, target.text.slice(written.start, written.end)),
      fixes: [{ start: at.start, end: at.end, text: wanted.mark?.bangla ?? mark }],
    },
  ];
}
