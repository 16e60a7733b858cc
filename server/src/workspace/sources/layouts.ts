// Where projects usually keep the source of a translation. It reads no file, so the editor's client can ask too.

/** bn, bn_BD, bn-IN, Android's bn-rBD and b+bn+BD, with the mark that joins it to the rest of a name. */
const LOCALE = /(^|[._-])((?:b\+)?bn(?:[-_+]Beng)?(?:[-_+]r?(BD|IN))?)(?=$|[._-])/i;
/** In order of likelihood. Apple's Base, and the base of moko-resources, hold the language that a project was written in. */
const ENGLISH = ['en', 'en-US', 'en_US', 'en-us', 'en-GB', 'en_GB', 'Base', 'base'];
/** A PO header or XLIFF names its language near the top. */
const HEAD = 10_000;
const DECLARED = /^"Language: *([\w@-]+)|<(?:xliff|file)\b[^<>]*\s(?:target-language|trgLang)=["']([\w-]+)/m;

/** The region of Bangla that a path or a language tag names: BD, IN, or empty for none. Undefined if it names no Bangla. */
export function banglaRegionOf(path: string): string | undefined {
  const match = path
    .split(/[\\/]/)
    .map(name => LOCALE.exec(name))
    .findLast(found => found !== null);
  return match ? (match[3]?.toUpperCase() ?? '') : undefined;
}

export const isXliff = (text: string): boolean => /<xliff[\s>]/.test(text.slice(0, HEAD));

/** The language that a PO or XLIFF file says it is translated into. */
export function declaredLanguageOf(text: string): string | undefined {
  const [, inHeader, inTag] = DECLARED.exec(text.slice(0, HEAD)) ?? [];
  return inHeader ?? inTag;
}

/** A name with each English locale in the place of Bangla's, and then with none. */
function inEnglish(name: string): string[] {
  const bare = name.replace(LOCALE, '');
  // Of bn.json or bn.lproj, nothing would be left. A folder named bn may lie among its sources.
  const withNone = bare.startsWith('.') ? [] : [bare.replace(/^[_-]/, '')];
  return [...ENGLISH.map(locale => name.replace(LOCALE, `$1${locale}`)), ...withNone];
}

/** The paths that the source may have, likeliest first, each as its names. Only the last two that name Bangla count. */
export function usualSources(names: readonly string[]): { names: string[]; shared: number }[] {
  const [last, earlier] = names.flatMap((name, at) => (LOCALE.test(name) ? at : [])).reverse();
  if (last === undefined) return [];
  const inOne = (at: number): string[][] => inEnglish(names[at]).map(name => names.with(at, name));
  // As in bn/messages.bn.json.
  const inBoth =
    earlier === undefined
      ? []
      : inOne(last).flatMap((path, rank) => {
          const folder = inEnglish(names[earlier]).at(rank);
          return folder === undefined ? [] : [path.with(earlier, folder)];
        });
  return [
    ...inOne(last).map(path => ({ names: path, shared: last })),
    ...inBoth.map(path => ({ names: path, shared: earlier })),
  ];
}

/** From a translation's path to its source's. A `*` stands for the same stretch in both, and a final `/` for all that a folder holds. */
export type SourceSetting = Readonly<Record<string, string>>;

export function namedSource(path: string, setting: SourceSetting): string | undefined {
  const withStar = (pattern: string): string =>
    pattern
      .normalize()
      .replace(/^\.\//, '')
      .replace(/^[^*]*\/$/, '$&*');
  const name = path.normalize();
  for (const [translation, source] of Object.entries(setting)) {
    const [before, after] = withStar(translation).split(/\*+/);
    if (after === undefined) {
      if (name === before) return source;
    } else if (name.startsWith(before) && name.slice(before.length).endsWith(after))
      return withStar(source).replace(/\*+/, () => name.slice(before.length, name.length - after.length));
  }
  return undefined;
}
