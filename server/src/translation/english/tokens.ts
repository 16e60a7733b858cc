import type { Span } from '../../text/span';

/** `verbatim` is code, a link or a placeholder. `open` and `close` are brackets, quotation marks and inline markup. */
export type EnglishKind = 'word' | 'number' | 'verbatim' | 'open' | 'close' | 'end' | 'mark';

export interface EnglishToken extends Span {
  readonly kind: EnglishKind;
  readonly text: string;
  /** Lower case, with contractions spelled out where they are unambiguous. */
  readonly key: string;
}

// Every repeat is bounded, so that no input makes a match slow.
const VERBATIM = [
  /`[^`\n]{1,200}`|<\w{1,20}(?:\s[^<>\n]{0,200})?\/>/,
  /(?:[A-Z]\.){2,5}(?=,| [a-z])/,
  /(?:Ctrl|Alt|Shift|Cmd|Command)(?: \+ \w{1,12}){1,3}/,
  /(?:https?:\/\/|www\.)[^\s<>]{0,500}[^\s<>.,;:!?)"']/,
  /\{\{[^{}\n]{1,80}\}\}|[$%#]?\{[^{}\n]{0,80}\}/,
  /\$\(\w{1,40}\)|\$\w{1,40}\$|(?<!\w)#\d{1,9}\b|\|[^|\s]{1,40}\||&[a-z]{1,20}[A-Z]\w{1,40};/,
  /%(?:\d{1,2}\$|\(\w{1,40}\))?[-+0#]?\d{0,2}(?:\.\d{1,2})?l{0,2}(?:[sdifuxr@](?![a-z])|S(?![A-Za-z]))|[%^]\d{1,2}|%\w{1,40}%|%[A-Z][A-Z_\d]{1,40}\b|\$[A-Za-z_]\w{0,40}|[$€£৳]\d(?:[\d.,]{0,20}\d)?/,
  /(?<![\w-])--?[a-z][\w-]{0,40}|(?<!\w)[@#:][A-Za-z]\w{0,40}/,
  /(?<![\w.])(?:~|\.{1,2})?[./][A-Za-z](?:[\w./-]{0,120}\w)?/,
  /[A-Za-z][\w-]{0,60}(?:(?:[._/@\\+]|::)[A-Za-z\d][\w-]{0,60}){1,12}(?:\(\))?|\w{1,60}\(\)|[A-Z](?:\+\+|#)/,
  /[A-Z]{1,10}-\d{1,9}\b|\d{1,9}(?:\.\d{1,9}){2,4}|(?:[A-Za-z]{1,30}\d|\d{1,9}[A-Za-z]|[a-z]{1,30}[A-Z])\w{0,60}/,
  /[\u0980-\u09ff][\u0980-\u09ff\u200c\u200d]{0,60}/,
];

/** The first that matches counts. A `paired` mark opens or closes by its place. */
const PATTERNS: readonly (readonly [EnglishKind | 'paired', RegExp])[] = [
  ['word', /\b(?:Mrs?|Ms|Dr|Prof|St|vs|etc|e\.g|i\.e|[ap]\.m)\.(?=\s+\S|,)/],
  ...VERBATIM.map(pattern => ['verbatim', pattern] as const),
  ['number', /\d{1,20}(?:[.,:]\d{1,20}){0,6}%?/],
  ['word', /[Cc]an(?=not\b)|[A-Za-z]{1,12}(?=n['’]t\b)|n['’]t\b|(?<=[\w`}])['’](?:s|m|re|ve|ll|d)\b|o['’]clock/],
  ['word', /[A-Za-zÀ-ÿ]{1,60}(?:[-‑][A-Za-z]{1,30}){0,4}/],
  ['close', /\]\([^()\s]{0,500}\)|<\/\w{1,20}>|[)\]”»]/],
  ['open', /<\w{1,20}(?:\s[^<>\n]{0,200})?>|[([“‘«]/],
  ['paired', /\*{1,3}|_{1,2}|["'’]/],
  ['end', /[.?!…।]{1,6}/],
  ['mark', /\\[nrt]|\S/],
];

/** A numbered group for each pattern, which must have none of its own. Named groups take as long as the search. */
const TOKEN = new RegExp(PATTERNS.map(([, { source }]) => `(${source})`).join('|'), 'g');

const SPELLED_OUT = new Map([
  ["n't", 'not'],
  ["'m", 'am'],
  ["'re", 'are'],
  ["'ve", 'have'],
  ["'ll", 'will'],
]);
const BEFORE_NOT = new Map([
  ['ca', 'can'],
  ['wo', 'will'],
  ['sha', 'shall'],
  ['ai', 'is'],
]);

export const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

/** The tagger and the rules know only the straight apostrophe. */
export const withPlainApostrophe = (word: string): string => word.replace('’', "'");

function kindOf(match: RegExpExecArray, text: string): EnglishKind {
  const [kind] = PATTERNS[match.indexOf(match[0], 1) - 1];
  if (kind !== 'paired') return kind;
  return /^[\s(["“*]?$/.test(text.charAt(match.index - 1)) ? 'open' : 'close';
}

function keyOf(written: string, text: string, end: number): string {
  const lower = written.toLowerCase();
  const plain = /[’‑.]/.test(lower)
    ? withPlainApostrophe(lower.replaceAll('‑', '-')).replace(/(?<=[a-z])\.$/, '')
    : lower;
  const isBeforeNot = text[end] === 'n' && /^n['’]t/.test(text.slice(end, end + 3));
  return (isBeforeNot ? BEFORE_NOT : SPELLED_OUT).get(plain) ?? plain;
}

/** Splits words as the Penn Treebank does (do n't, Tom 's), but keeps hyphenated ones whole. */
export function englishTokens(text: string): EnglishToken[] {
  const tokens: EnglishToken[] = [];
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [start, end] = [match.index, TOKEN.lastIndex];
    tokens.push({ kind: kindOf(match, text), text: match[0], key: keyOf(match[0], text, end), start, end });
  }
  return tokens;
}
