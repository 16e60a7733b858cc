import { RULES } from '../rules';
import { lazy } from '../text/memo';
import type { Span } from '../text/span';
import type { Finding } from './finding';

/**
 * How each format sets a quotation, verse or struck-out text apart. They are looked for in any file, since a false match
 * only leaves a fix to the user. Each opens with a literal, which keeps the search quick.
 */
const SET_APART = [
  />(?<=(?:^\ufeff?|\n)[ \t]*(?:(?:[-*+]|\d+[.)]) +)?>).*(?:\r?\n[ \t]*\S.*)*/, // Markdown, to the end of the paragraph
  /~~.*?~~/,
  /<(?<element>blockquote|q|cite|del|s)[\s>][^]*?(?:<\/\k<element>>|$)/, // HTML
  /\\begin\{(?<environment>quote|quotation|verse|displayquote)\}[^]*?(?:\\end\{\k<environment>\}|$)/, // LaTeX
  /\\(?:enquote|textquote|blockquote)\{[^}]*/,
  /#\+begin_(?<block>quote|verse)[^]*?(?:#\+end_\k<block>|$)/, // Org
  /____\r?\n[^]*?(?:\n____|$)|\[(?:quote|verse)\b.*(?:\r?\n(?!____)\S.*)+/, // AsciiDoc
  /\.\. (?:epigraph|pull-quote)::(?:\r?\n(?:[ \t].*)?)*/, // reStructuredText
  /#quote\b[^\]]*/, // Typst
];
const QUOTATION = lazy(() => new RegExp(SET_APART.map(({ source }) => source).join('|'), 'gi'));

const RULES_ABOUT_WORDS = new Set(RULES.filter(({ lexical }) => lexical).map(({ id }) => id));
const rewordsUnseen = ({ certain, rule }: Finding): boolean => certain && RULES_ABOUT_WORDS.has(rule);

function quotationsIn(text: string): Span[] {
  return Array.from(text.matchAll(QUOTATION()), ({ index, 0: { length } }) => ({ start: index, end: index + length }));
}

/** Another's words are not respelt unseen. Takes findings in the order of the file. */
export function uncertainInQuotations(findings: readonly Finding[], text: string): readonly Finding[] {
  if (!findings.some(rewordsUnseen)) return findings;
  const quotations = quotationsIn(text);
  let next = 0;
  return findings.map(finding => {
    while (quotations[next]?.end <= finding.start) next++;
    return quotations[next]?.start < finding.end && rewordsUnseen(finding) ? { ...finding, certain: false } : finding;
  });
}
