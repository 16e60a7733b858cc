import { wordClass } from '../knowledge/word-classes';
import { normaliseWord } from '../text/normalise';
import type { Fix } from '../text/span';
import type { DocumentFacts, Message, Reporter, Rule } from '../rule-kit/rule';

/** TeX and wiki text write a quotation mark as two apostrophes, which are left alone. */
const MARKS = /[()[\]{}“”"‘’]|(?<!')'(?!')/g;

const CLOSERS: Readonly<Partial<Record<string, string>>> = {
  '(': ')',
  '[': ']',
  '{': '}',
  '“': '”',
  '‘': '’',
  '"': '"',
  "'": "'",
};
const FAMILIES: Readonly<Record<string, string>> = {
  '(': '(',
  ')': '(',
  '[': '[',
  ']': '[',
  '{': '{',
  '}': '{',
  '“': '“',
  '”': '“',
  '"': '“',
  '‘': '‘',
  '’': '‘',
  "'": '‘',
};

const WORDLIKE = /[\p{L}\p{M}\p{N}\ufffc]/u;
const LIST_MARKER = /(?:^|[\s,;:।—-])(?:[০-৯0-9.]{1,4}|[অ-হa-zA-Z]|[ivx]{2,4})[. ]?$/;
/** প্রথমত) opens an item too. */
const ORDINAL = /^\S+ত$/;
const SMILEY = /[:;=]-?$/;
const DIGIT = /\p{N}/u;
const ENDS_IN_DIGIT = /\p{N}$/u;
const ENDS_SENTENCE = /[।?!]$/;
const SENTENCE_END = /[।?!]+|$/;
/** A list marker or a smiley lies within so many characters of its bracket. */
const MARKER_REACH = 8;

const CONFIDENCE = { bracket: 0.75, quote: 0.6 };

/** Tallied for a paragraph that leaves a quotation open, and for one that may carry a quotation on. */
const LEFT_OPEN = 'quotation:left-open',
  CARRIED_ON = 'quotation:carried-on';

/** The same for a bracket, which in a law may span paragraphs. */
const bracketTag = (state: 'left-open' | 'closed-later', mark: string): string => `bracket:${state}:${FAMILIES[mark]}`;

/** Tallied where ‘ is the Arabic ayn. In such a document it may be one before any vowel. */
const AYN = 'quotation:ayn';
const AYN_AND_WORD = /^‘([আইঈউঊ][\u0980-\u09e3]*)/;
/** A straight apostrophe for the ayn shows itself inside a word: মা'আল, আ'লা. */
const STRAIGHT_AYN = /[\u0980-\u09e3]'[আইঈউঊ]|আ'[ক-হ]/;
const AYN_VOWEL = /[আইঈউঊ]/;
const WORD_REACH = 30;

const NEXT_WORD = /^[ -]([\u0980-\u09e3]+)/;
const STANDS_ALONE = /^\s?.[\s,।]?$/;
const ENCLOSED = /^(?:\(.\)|["'“‘][()[\]{}]["'”’])$/;

/** A mark that the text talks about: in brackets or quotation marks of its own, or standing as a word. Prose has no other use for a lone brace. */
function isNamed(text: string, at: number): boolean {
  const around = (text[at - 1] ?? ' ') + text.slice(at, at + 2);
  if (ENCLOSED.test(around)) return true;
  if (isQuote(text[at]) || !STANDS_ALONE.test(around)) return false;
  const next = normaliseWord(NEXT_WORD.exec(text.slice(at + 1, at + WORD_REACH))?.[1] ?? '');
  return '{}'.includes(text[at]) || wordClass('after-named-mark').has(next) || wordClass('name-of-mark').has(next);
}

/** Bounds the search for a partner in text that opens marks without end. */
const MAX_DEPTH = 20;

const isQuote = (mark: string): boolean => !'()[]{}'.includes(mark);

/** People type quotation marks facing either way, so a mark's neighbours say more than its shape. */
function roleOf(text: string, at: number, isOpen: boolean): 'opens' | 'closes' | 'apostrophe' {
  const mark = text[at];
  if (!isQuote(mark)) return mark in CLOSERS ? 'opens' : 'closes';
  const before = text.charAt(at - 1),
    after = text.charAt(at + 1);
  if (after === mark && '‘“'.includes(mark) && before.trim() === '') return 'opens';
  const single = FAMILIES[mark] === '‘';
  if (WORDLIKE.test(before) && WORDLIKE.test(after)) {
    if (isOpen) return '‘“'.includes(mark) ? 'apostrophe' : 'closes';
    return single ? 'apostrophe' : 'opens';
  }
  // No quotation opens on the last letter of a word: জামে‘.
  if (mark === '‘' && !isOpen && WORDLIKE.test(before)) return 'apostrophe';
  if (single && mark !== '‘' && DIGIT.test(after)) return 'apostrophe';
  if (WORDLIKE.test(after)) return isOpen && '’”'.includes(mark) && before.trim() !== '' ? 'closes' : 'opens';
  if (before.trim() !== '' && !'([—'.includes(before) && mark !== '‘' && mark !== '“') return 'closes';
  return isOpen ? 'closes' : '’”'.includes(mark) ? 'closes' : 'opens';
}

function isExcused(text: string, at: number): boolean {
  const mark = text[at],
    before = text.slice(Math.max(0, at - MARKER_REACH), at);
  if (mark === ')' && at < WORD_REACH && ORDINAL.test(text.slice(0, at))) return true;
  if (mark === ')' || mark === '(')
    return SMILEY.test(before) || (mark === ')' && LIST_MARKER.test(at > MARKER_REACH ? `_${before}` : before));
  // After a letter ’ may be an apostrophe (দু’ জন), and after a digit " may be inches.
  return FAMILIES[mark] === '‘'
    ? mark !== '‘' && !ENDS_SENTENCE.test(before) && WORDLIKE.test(before.slice(-1))
    : mark === '"' && ENDS_IN_DIGIT.test(before);
}

/** A quotation closes after its sentence's end mark, and a bracket before it. */
function closingFix(text: string, at: number): Fix {
  const closer = CLOSERS[text[at]] ?? '';
  const stop = new RegExp(SENTENCE_END, 'g');
  stop.lastIndex = at;
  const { index, 0: marks } = stop.exec(text) ?? { index: text.length, 0: '' };
  const place = isQuote(closer) ? index + marks.length : index;
  return { start: place, end: place, text: closer };
}

/** A straight quotation mark faces neither way, so which of the pair is missing is only a guess. */
function messageFor(mark: string, opens: boolean): Message {
  if (CLOSERS[mark] === mark || opens !== mark in CLOSERS)
    return { en: `This ${mark} has no partner.`, bn: `এই ${mark} চিহ্নের জোড়াটি নেই।` };
  return opens
    ? { en: `This ${mark} is never closed.`, bn: `এই ${mark} চিহ্নটি শুরু হয়ে আর শেষ হয়নি।` }
    : { en: `This ${mark} closes nothing.`, bn: `এই ${mark} চিহ্নের শুরুর জোড়াটি নেই।` };
}

function report(
  text: string,
  at: number,
  opens: boolean,
  reporter: Reporter,
  holds?: (document: DocumentFacts) => boolean,
): void {
  if (isNamed(text, at)) return;
  const mark = text[at];
  const span = { start: at, end: at + 1 };
  const remove = { ...span, text: '' };
  reporter.propose({
    ...span,
    holds,
    confidence: isQuote(mark) ? CONFIDENCE.quote : CONFIDENCE.bracket,
    fixes: opens && mark in CLOSERS ? [closingFix(text, at), remove] : [remove],
    message: messageFor(mark, opens),
  });
}

function reportOpen(text: string, at: number, reporter: Reporter): void {
  const mark = text[at];
  if (!isQuote(mark)) {
    reporter.tally(bracketTag('left-open', mark));
    report(text, at, true, reporter, document => document.count(bracketTag('closed-later', mark)) === 0);
    return;
  }
  // ’ before a word may stand for its lost first letter: ’পরে.
  if (mark === '’') return;
  if (mark === "'" && AYN_VOWEL.test(text.charAt(at + 1)) && STRAIGHT_AYN.test(text)) return;
  const word = AYN_AND_WORD.exec(text.slice(at, at + WORD_REACH))?.[1];
  const isAyn = word !== undefined && wordClass('opens-with-ayn').has(normaliseWord(word));
  reporter.tally(isAyn ? AYN : LEFT_OPEN);
  report(
    text,
    at,
    true,
    reporter,
    document => document.count(CARRIED_ON) === 0 && (word === undefined || document.count(AYN) === 0),
  );
}

export const unpairedMark: Rule = {
  id: 'unpaired-mark',
  severity: 'warning',
  aboutMarks: true,
  summary: {
    en: 'Brackets and quotation marks come in pairs. A quotation may run over several paragraphs, and ক) or ১) marks a list item.',
    bn: 'বন্ধনী ও উদ্ধৃতিচিহ্ন জোড়ায় বসে। উদ্ধৃতি কয়েক অনুচ্ছেদ ধরে চলতে পারে, আর ক) বা ১) তালিকার ক্রম বোঝায়।',
  },
  examples: [
    { wrong: 'মা বললেন, “সন্ধ্যার আগে ফিরে এসো।', right: 'মা বললেন, “সন্ধ্যার আগে ফিরে এসো।”' },
    { wrong: 'সভা হবে শুক্রবার (সকাল দশটায়।', right: 'সভা হবে শুক্রবার (সকাল দশটায়)।' },
  ],
  checkBlock({ text }, reporter) {
    const open: number[] = [];
    /** Marks opened beyond `MAX_DEPTH`; as many closing ones are theirs. */
    let beyond = 0;
    /** Whether a mark inside a word was taken to close a quotation (‘ঘর’টি), though it may be an apostrophe (হ’তে). */
    let mayBeOpen = false;
    const last = text.trimEnd().length - 1;
    for (const { 0: mark, index: at } of text.matchAll(MARKS)) {
      const partner = open.findLastIndex(other => FAMILIES[text[other]] === FAMILIES[mark]);
      const role = roleOf(text, at, partner >= 0);
      if (role === 'apostrophe') continue;
      if (role === 'opens') {
        if (open.length >= MAX_DEPTH) beyond++;
        else if (!(mark === '(' && isExcused(text, at))) open.push(at);
      } else if (beyond > 0) beyond--;
      else if (partner >= 0) {
        if (FAMILIES[mark] === '‘') mayBeOpen = WORDLIKE.test(text.charAt(at + 1));
        if (open.splice(partner, 1)[0] === 0 && at >= last - 1 && isQuote(mark)) reporter.tally(CARRIED_ON);
      } else if (mayBeOpen && FAMILIES[mark] === '‘') mayBeOpen = false;
      else if (isQuote(mark) && at >= last - 1) {
        reporter.tally(CARRIED_ON);
        if (!isExcused(text, at)) report(text, at, false, reporter, document => document.count(LEFT_OPEN) === 0);
      } else if (at >= last - 1 && !isExcused(text, at)) {
        reporter.tally(bracketTag('closed-later', mark));
        report(text, at, false, reporter, document => document.count(bracketTag('left-open', mark)) === 0);
      } else if (!isExcused(text, at))
        report(text, at, false, reporter, isQuote(mark) ? document => document.count(LEFT_OPEN) === 0 : undefined);
    }
    for (const at of open) reportOpen(text, at, reporter);
  },
};
