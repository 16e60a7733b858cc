import { checkRows, type Row } from './catalogue';

/** Simpler than the checker's own patterns, and apart from them, so that a fault of theirs shows. */
const PLACEHOLDER =
  /%(?:\d\$|\(\w+\))?[sSd]\b|\$\d(?![\d.,])|\{\{\w+\}\}|\{ ?[$-]?[a-zA-Z\d][\w-]* ?\}|\$\(\w+\)|%\d\b(?!\$)|\^\d/g;
const TAG = /<\/?(?:a|b|i|em|strong|span|code|link)\b[^<>]*>/g;

/** Each gives what becomes of one placeholder or tag. */
const FAULTS: Record<string, readonly [RegExp, (written: string) => string]> = {
  dropped: [PLACEHOLDER, () => ''],
  added: [PLACEHOLDER, written => `${written} ${/^%[a-zS]/.test(written) ? written : renamed(written)}`],
  renamed: [PLACEHOLDER, renamed],
  translated: [PLACEHOLDER, written => written.replace(/[A-Za-z]+/, 'নাম')],
  'Bangla digit': [PLACEHOLDER, written => written.replace(/\d/, digit => '০১২৩৪৫৬৭৮৯'[Number(digit)])],
  'space inside': [PLACEHOLDER, written => written.replace(/^(\{ \S|\{\{\w|.)/, '$1 ')],
  'sign lost': [PLACEHOLDER, written => written.slice(1)],
  'tag dropped': [TAG, () => ''],
  'tag broken': [TAG, written => written.replace('<', '< ')],
};

function renamed(written: string): string {
  if (/\d/.test(written)) return written.replace(/\d/, '9');
  return /^%.$/.test(written) ? (written === '%d' ? '%s' : '%d') : written.replace(/[A-Za-z]/, '$&q');
}

/** Puts each fault into each placeholder of each sound pair, and prints how many the rule `placeholder` finds. */
export async function printFaultsFound(rows: readonly Row[], listsMisses: boolean): Promise<void> {
  const isFaulty = (findings: readonly { rule: string }[]): boolean =>
    findings.some(({ rule }) => rule === 'placeholder');
  const before = await checkRows(rows);
  const sound = rows.filter((_, index) => !isFaulty(before[index]));
  let [made, found] = [0, 0];
  for (const [name, [pattern, damage]] of Object.entries(FAULTS)) {
    const damaged = sound.flatMap(row =>
      [...row.bangla.matchAll(pattern)].flatMap(({ 0: written, index }) => {
        const bangla = row.bangla.slice(0, index) + damage(written) + row.bangla.slice(index + written.length);
        // A translation may use a placeholder less often than its source does.
        const isFault = name !== 'dropped' || !bangla.includes(written);
        return isFault && bangla !== row.bangla && bangla.trim() && row.english.includes(written)
          ? { ...row, bangla }
          : [];
      }),
    );
    const after = await checkRows(damaged);
    const missed = damaged.filter((_, index) => !isFaulty(after[index]));
    console.log(`${name}: ${damaged.length - missed.length} of ${damaged.length}`);
    if (listsMisses) for (const { english, bangla } of missed) console.log(`\t${english}\t${bangla}`);
    made += damaged.length;
    found += damaged.length - missed.length;
  }
  console.log(`all: ${found} of ${made} (${((100 * found) / made).toFixed(2)}%)`);
}

/** Takes the one না out of sentences, or puts one after their verb, and prints how often `changed-negation` notices. */
export async function printNegationsFound(rows: readonly Row[]): Promise<void> {
  const changes: Record<string, readonly [(row: Row) => boolean, RegExp, string]> = {
    'negation lost': [({ english }) => /\bnot\b|n['’]t\b/.test(english), / না(?=।?$)/, ''],
    'negation added': [({ english }) => !/\bno|n['’]t\b|never|cannot/i.test(english), /(?<=বে|বেন|চ্ছে)(?=।?$)/, ' না'],
  };
  for (const [name, [fits, place, text]] of Object.entries(changes)) {
    const changed = rows
      .filter(row => fits(row) && place.test(row.bangla))
      .map(row => ({ ...row, bangla: row.bangla.replace(place, text) }));
    const found = (await checkRows(changed)).filter(findings =>
      findings.some(({ rule }) => rule === 'changed-negation'),
    );
    console.log(`${name}: ${found.length} of ${changed.length}`);
  }
}
