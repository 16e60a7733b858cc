import type { Side, Sides } from '../message';
import type { PlacedLiteral } from '../message/literals';
import { differs, lacking, notInSource } from '../messages';
import { type Problem, wholeOf } from '../pair';
import { findBrokenLinks } from './markdown-link';

const RULES = { link: 'changed-link', code: 'changed-code' } as const;

/** The language in a host, a path, a file's name or a query. */
const LANGUAGE =
  /(?<=^|[/.=_-])(?:(?:en|bn)(?:[-_](?:us|gb|bd|in))?|Special:MyLanguage)(?:[/.&]|$)|[?&](?:hl|lang|locale)=[\w-]+/gi;
const BANGLA = /\bbn\b/;
const REMOTE = /^<?(?:\w+:|www\.|\/\/)|@/;

/** The same for a page in either language. A translated page may lie a folder deeper. */
const pageOf = (link: string): string =>
  link
    .replace(/^<|>$|#.*/g, '')
    .replace(/^(?:https?:|mailto:)?(?:\.{0,2}\/)*(?:www\.)?/, '')
    .replace(LANGUAGE, '')
    .replace(/[/?]+$/, '');

/** A translated page has headings of its own, so the place in it counts only for a page elsewhere that is not in Bangla. */
function isSameLink(a: string, b: string): boolean {
  const [original, translated] = BANGLA.test(a) ? [b, a] : [a, b];
  // A site may keep its Bangla below the original: …/4.0/deed.bn.
  if (BANGLA.test(translated) && pageOf(translated).replace(/\/[^/]*\.$/, '') === pageOf(original)) return true;
  return pageOf(a) === pageOf(b) && (!REMOTE.test(a) || a.split('#')[1] === b.split('#')[1]);
}

/** What the reader is to fill in may be translated: `<name>`, `{{path}}`. */
const codeOf = (span: string): string =>
  span
    .replace(/^`+|`+$/g, '')
    .replace(/<[^<>=/]+>|\{\{.*?\}\}/g, '…')
    .replaceAll('’', "'")
    .trim();

/** Those that the other side does not have; code may stand there as plain text. Placeholders have a rule of their own. */
function unanswered(side: Side, other: Side, kind: keyof typeof RULES): PlacedLiteral[] {
  const isAnswered = ({ text }: PlacedLiteral): boolean =>
    kind === 'link'
      ? text.startsWith('#') || other.literals.some(literal => isSameLink(literal.text, text))
      : other.plain.toLowerCase().includes(codeOf(text).toLowerCase()) ||
        other.literals.some(literal => codeOf(literal.text) === codeOf(text));
  const isFilledIn = (literal: PlacedLiteral): boolean =>
    side.placeholders.some(({ start, end }) => start <= literal.start && literal.end <= end);
  return side.literals.filter(literal => literal.kind === kind && !isFilledIn(literal) && !isAnswered(literal));
}

/** A wiki names the Bangla article in Bangla. */
const isBanglaArticle = ({ text }: PlacedLiteral): boolean => /^https?:\/\/bn\./.test(text);

function compare({ pair: { block }, source, target }: Sides, kind: keyof typeof RULES): Problem[] {
  const rule = RULES[kind];
  const added = unanswered(target, source, kind),
    extra = added.filter(literal => !isBanglaArticle(literal));
  const missing = unanswered(source, target, kind).slice(added.length - extra.length);
  if (missing.length === extra.length)
    return extra.map(({ start, end, text }, index) => ({
      rule,
      start,
      end,
      message: differs(text, missing[index].text),
      fixes: [{ start, end, text: missing[index].text }],
    }));
  // A document may link by reference where its source spells the address out.
  const byReference = kind === 'link' && block ? block.labels.length - block.sourceLabels.length : 0;
  if (missing.length > 0 && missing.length <= byReference) return [];
  if (missing.length > 0) return [{ rule, ...wholeOf(target.text), message: lacking(missing) }];
  // Translators set more words as code than the source does, and that harms nothing.
  return kind === 'code' ? [] : extra.map(({ start, end, text }) => ({ rule, start, end, message: notInSource(text) }));
}

export function checkLiterals(sides: Sides): Problem[] {
  // The address of a broken link may not be read as one.
  const broken = findBrokenLinks(sides);
  const isWaived = sides.pair.flags.some(flag => /^ignore-(?:md-link|rst-references|url)$/.test(flag));
  return [...(broken.length > 0 || isWaived ? broken : compare(sides, 'link')), ...compare(sides, 'code')];
}
