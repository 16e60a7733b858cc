// Weblate's flags may have values, which quotes can keep together: max-length:20, placeholders:"$A B$":r"\d".

const QUOTED = String.raw`"(?:[^"\\]|\\.){0,500}"|'(?:[^'\\]|\\.){0,500}'`;
const FLAG = new RegExp(String.raw`(?::\s*r?(?:${QUOTED})|:\s*(?=\d)|[^\s,])+`, 'g');
const VALUE = new RegExp(String.raw`:\s*(?:(?<isPattern>r)?(?<quoted>${QUOTED})|(?<bare>[^:]*))`, 'g');

export const splitFlags = (written: string): string[] => written.match(FLAG) ?? [];

/** The values of the last flag of this name. Regular expressions are left out. */
export function valuesOf(flags: readonly string[], name: string): string[] {
  const flag = flags.findLast(other => other.startsWith(`${name}:`)) ?? '';
  return [...flag.matchAll(VALUE)].flatMap(({ groups: { isPattern, quoted, bare } = {} }) =>
    isPattern ? [] : (quoted?.slice(1, -1).replace(/\\(["'\\])/g, '$1') ?? bare),
  );
}
