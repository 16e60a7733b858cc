import { valuesOf } from '../../formats/entries/flags';
import type { Pair } from '../pair';
import { CLASSES, holdsAny, wordsIn } from '../words';
import type { Structure } from './choices';
import { parseFluent } from './fluent';
import { holdsIcuChoice, parseIcu } from './icu';
import { DECLARED, LIKELY, LIKELY_IN_BRACES, type Notation } from './notations';

/** How the program reads a string. */
interface Dialect {
  readonly notations: readonly Notation[];
  readonly isDeclared?: boolean;
  readonly parse?: (text: string, isTarget: boolean) => Structure;
}

/** Each language picks its own fields of a date. */
export const DATE_FORMAT = /%-?[YyHIMBbAa](?![A-Za-z_])/;
/** TeX's $1/2$. */
const FORMULA = /\$\d+[^$\w][^$]*\$(?![\w{(])/;

const formatsIn = (flags: readonly string[], form: RegExp): Notation[] =>
  flags.flatMap(flag => {
    const name = form.exec(flag)?.[1].replace('c-sharp', 'csharp') ?? '';
    return Object.hasOwn(DECLARED, name) ? DECLARED[name] : [];
  });

/** In placeholders, and in the characters of each. A file is untrusted, and could ask for a pattern too large to make. */
const MAX_LISTED = 100;

/** The texts that Weblate's flag `placeholders` lists, longest first. */
function listedIn(flags: readonly string[]): Notation[] {
  const texts = valuesOf(flags, 'placeholders')
    .filter(({ length }) => length > 0 && length <= MAX_LISTED)
    .slice(0, MAX_LISTED);
  if (texts.length === 0) return [];
  const choices = texts.sort((a, b) => b.length - a.length).map(text => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const pattern = new RegExp(`(?<name>${choices.join('|')})`, flags.includes('case-insensitive') ? 'gi' : 'g');
  return [{ pattern, family: 'listed' }];
}

/** By the pair's flags, or else by what it looks like. */
export function dialectOf({ flags, source, plural, value, block }: Pair): Dialect {
  if (block) return { notations: [] };
  if (flags.includes('fluent-format'))
    return { notations: [], parse: (text, isTarget) => parseFluent(text, isTarget && flags.includes('junk')) };
  const sources = `${source} ${plural?.source ?? ''}`;
  // Java formats a string of a .properties file only if it has arguments, and then its apostrophes are doubled.
  const isJava = /\{\d/.test(sources) && !sources.replaceAll("''", '').includes("'");
  const declared = formatsIn(flags, isJava ? /^(?:possible-)?(.+)-format$/ : /^(?:possible-(?!java-f))?(.+)-format$/);
  const listed = listedIn(flags);
  if (declared.length > 0 && !holdsIcuChoice(sources))
    return { notations: [...listed, ...new Set(declared)], isDeclared: true };

  const denied = formatsIn(flags, /^no-(.+)-format$/).map(({ family }) => family[0]);
  if (DATE_FORMAT.test(sources)) denied.push('%');
  if (sources.includes('$') && holdsAny(wordsIn(value.text), CLASSES['currency-word'])) denied.push('$');
  if (FORMULA.test(sources)) denied.push('$');
  const fits = ({ family, evidence }: Notation): boolean =>
    !denied.includes(family[0]) && (evidence?.test(sources) ?? true);
  const quotes = /''|'[{}]'/.test(sources);
  return [sources, value.text].some(holdsIcuChoice) && !parseIcu(source, quotes).error
    ? { notations: [...listed, ...LIKELY.filter(fits)], parse: text => parseIcu(text, quotes) }
    : { notations: [...listed, ...[...LIKELY_IN_BRACES, ...LIKELY].filter(fits)] };
}
