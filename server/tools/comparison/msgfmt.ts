// Sets the checker beside GNU gettext's msgfmt, on translations that are damaged at random.
import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { positionsIn } from '../../src/text/positions';
import { findingsIn } from './catalogue';

const PRINTF = ['%s|%d', '%d|%s|%.2f', '%1$s|%2$d', '%5d|%%|%c', '%x'];
const NUMBERED = ['%1|%2', '%1', '%1|%2|%3'];

/** For each of gettext's formats, the placeholders of some source strings, parted by bars. A broken bar stands for a real one. */
const SOURCES: Readonly<Record<string, readonly string[]>> = {
  c: [...PRINTF, '%lu|%zd|%p', '%*d|%s', '%<PRIu64>|%m'],
  objc: [...PRINTF, '%@|%ld'],
  python: ['%s|%d', '%d', '%(name)s|%(count)d', '%(a).1f|%%', '%r|%5s'],
  'python-brace': ['{name}|{count}', '{0}|{1}', '{a.b}|{n:>5}', '{{|{x}|}}'],
  java: ['{0}|{1}', '{0,number}|{1,date,short}', "{0}|''|{1,number,integer}", '{0,choice,0#a¦1#b}'],
  'java-printf': [...PRINTF, '%,d|%n|%tY'],
  csharp: ['{0}|{1}', '{0:N2}|{1,5}', '{{|{0}|}}'],
  javascript: PRINTF,
  php: PRINTF,
  awk: PRINTF,
  tcl: PRINTF,
  elisp: PRINTF,
  librep: ['%s|%d', '%1$s|%2$d'],
  perl: PRINTF,
  'perl-brace': ['{name}|{count}'],
  ruby: ['%s|%d', '%{name}|%<count>d', '%1$s|%2$d'],
  lua: ['%s|%d', '%q|%.2f'],
  'object-pascal': ['%s|%d', '%0:s|%1:d'],
  boost: ['%1%|%2%', '%s|%d'],
  'gcc-internal': ['%qs|%d', '%<|%s|%>', '%D|%u'],
  'gfc-internal': ['%s|%d|%L', '%C|%s'],
  sh: ['$name|${count}', '$a'],
  qt: NUMBERED,
  'qt-plural': ['%n'],
  kde: NUMBERED,
  'kde-kuit': NUMBERED,
  smalltalk: NUMBERED,
  ycp: NUMBERED,
  lisp: ['~a|~d', '~s|~%'],
  scheme: ['~a|~d', '~s|~%'],
};
const RULES = [
  'nplurals=2; plural=n > 1;',
  'nplurals=2; plural=(n != 1);',
  'nplurals=1; plural=0;',
  'nplurals=2; plural=(n==0 || n==1);',
];
const SIGNS = [..."%%%${}{}()<>~*.,:#'-+ 0129sdfnIlqx@১ক\n"];
const WORDS = { english: ['Copy', 'from', 'into', 'now'], bangla: ['এখন', 'থেকে', 'আর', 'নিন'] };

const EDIT = fc.record({ kind: fc.nat(6), at: fc.nat(1000), other: fc.nat(1000), sign: fc.constantFrom(...SIGNS) });
type Edit = typeof EDIT extends fc.Arbitrary<infer Value> ? Value : never;

function damaged(parts: readonly string[], { kind, at, other, sign }: Edit): string[] {
  if (parts.length === 0) return [sign];
  const index = at % parts.length,
    part = parts[index],
    cut = other % (part.length + 1);
  const changes = [
    () => parts.toSpliced(index, 1),
    () => parts.toSpliced(index, 0, parts[other % parts.length]),
    () => parts.toReversed(),
    () => parts.toSpliced(index, 0, sign),
    () => parts.with(index, part.slice(0, cut) + sign + part.slice(cut)),
    () => parts.with(index, part.slice(0, cut) + sign + part.slice(cut + 1)),
    () => parts.with(index, part.slice(0, cut) + part.slice(cut + 1)),
  ];
  return changes[kind]();
}

function sentence(parts: readonly string[], words: readonly string[]): string {
  const text = [words[0], ...parts.map((part, index) => (index > 0 ? `${words[index % words.length]} ${part}` : part))];
  return JSON.stringify(text.join(' ').replaceAll('¦', '|'));
}

/** Each entry has the same number of lines. */
const ENTRY_LINES = 7;

function entriesFor(format: string, forms: number, count: number, seed: number): string[] {
  const edits = fc.array(EDIT, { maxLength: 2 });
  const cases = fc.tuple(fc.constantFrom(...SOURCES[format]), fc.boolean(), edits, fc.nat(forms - 1));
  return fc.sample(cases, { seed, numRuns: count, unbiased: true }).map(([written, isPlural, changes, form], index) => {
    const parts = written.split('|');
    const source = sentence(parts, WORDS.english);
    const [sound, changed] = [parts, changes.reduce(damaged, parts)].map(each => sentence(each, WORDS.bangla));
    const translations = Array.from({ length: forms }, (_, at) => `msgstr[${at}] ${at === form ? changed : sound}`);
    const lines = [`#, ${format}-format`, `msgctxt "${index}"`, `msgid ${source}`];
    lines.push(...(isPlural ? [`msgid_plural ${source}`, ...translations] : [`msgstr ${changed}`]));
    return lines.join('\n') + '\n'.repeat(ENTRY_LINES - lines.length + 1);
  });
}

export interface Agreement {
  readonly format: string;
  readonly entries: number;
  readonly rejected: number;
  /** The entries that only msgfmt objects to, and those that only the rule `placeholder` does. */
  readonly missed: string[];
  readonly stricter: string[];
}

export const hasMsgfmt = (): boolean => spawnSync('msgfmt', ['--version']).status === 0;

async function agreementOn(format: string, rule: string, count: number, seed: number): Promise<Agreement> {
  const entries = entriesFor(format, Number(/\d/.exec(rule)), count, seed);
  const header = `msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n"Language: bn\\n"\n"Plural-Forms: ${rule}\\n"\n\n\n`;
  const text = header + entries.join('');
  const entryAt = (line: number): number => Math.floor((line - 1) / ENTRY_LINES) - 1;
  // Only with the header checked does it know which plural forms serve many numbers.
  const { stderr } = spawnSync('msgfmt', ['--check', '-o', '-', '-'], {
    input: text,
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
    maxBuffer: 2 ** 26,
  });
  const rejected = new Set(
    Array.from(stderr.matchAll(/^<stdin>:(\d+): (?!warning)/gm), ([, line]) => entryAt(Number(line))),
  );
  const positionOf = positionsIn(text);
  const findings = (await findingsIn('po', text)).map(({ rule, start }) => ({
    rule,
    entry: entryAt(positionOf(start).line),
  }));
  const flaggedBy = (...rules: string[]): Set<number> =>
    new Set(findings.flatMap(({ rule, entry }) => (rules.includes(rule) ? entry : [])));
  const [faulty, found] = [flaggedBy('placeholder'), flaggedBy('placeholder', 'changed-spacing')];
  return {
    format,
    entries: count,
    rejected: rejected.size,
    missed: entries.filter((_, index) => rejected.has(index) && !found.has(index)),
    stricter: entries.filter((_, index) => !rejected.has(index) && faulty.has(index)),
  };
}

/** `count` entries for each format and each plural rule. */
export async function compareWithMsgfmt(count: number, seed: number): Promise<Agreement[]> {
  const all: Agreement[] = [];
  for (const format of Object.keys(SOURCES))
    for (const [index, rule] of RULES.entries()) all.push(await agreementOn(format, rule, count, seed + index));
  return all;
}
