import type { Language } from '../rule-kit/rule';
import { counted } from '../text/counted';
import { printable } from '../text/printable';
import type { Changes } from './changes';
import type { Quotation } from './quotations';

/** A sentence of the conclusion, and the places that show it. */
export interface Statement {
  readonly text: string;
  readonly examples: readonly Quotation[];
}

const inBangla = (count: number): string => `${count.toLocaleString('bn')}টি`;

const ENGLISH = {
  heading: 'What retraining changed',
  statistics: 'Statistics',
  bundled: 'Nothing is learned yet: the bundled model is in use. Retrain, and it learns this project’s terms.',
  findings: (files: number, before: number, after: number): string =>
    `Findings in ${counted(files, 'file')}: ${before.toLocaleString('en')} before retraining, ${after.toLocaleString('en')} after.`,
  sample: 'Only the first part of the text was checked.',
  learned: (count: number): string => `It learned ${count === 0 ? 'no new word' : counted(count, 'new word')}.`,
  gone: (count: number): string => `${count === 0 ? 'No finding' : counted(count, 'finding')} went away.`,
  come: (count: number): string =>
    count === 0 ? 'No finding is new.' : `${counted(count, 'finding is', 'findings are')} new.`,
  refixed: (count: number): string => `${counted(count, 'finding has', 'findings have')} a new fix.`,
  example: 'For example:',
};

export const CONCLUSION_WORDING: Readonly<Record<Language, typeof ENGLISH>> = {
  en: ENGLISH,
  bn: {
    heading: 'নতুন করে শেখার ফল',
    statistics: 'পরিসংখ্যান (ইংরেজিতে)',
    bundled: 'এখনো কিছু শেখা হয়নি: মূল মডেল ব্যবহার হচ্ছে। নতুন করে শেখালে এটি এই প্রকল্পের পরিভাষা চিনবে।',
    findings: (files, before, after) =>
      `${inBangla(files)} ফাইলে শেখার আগে ${inBangla(before)} সমস্যা দেখানো হতো, এখন দেখানো হয় ${inBangla(after)}।`,
    sample: 'লেখার শুধু প্রথম অংশ যাচাই করা হয়েছে।',
    learned: count => (count === 0 ? 'নতুন কোনো শব্দ শেখা হয়নি।' : `${inBangla(count)} নতুন শব্দ শেখা হয়েছে।`),
    gone: count => (count === 0 ? 'আগের কোনো সমস্যা বাদ যায়নি।' : `${inBangla(count)} সমস্যা আর দেখানো হয় না।`),
    come: count => (count === 0 ? 'নতুন কোনো সমস্যা ধরা পড়েনি।' : `${inBangla(count)} সমস্যা নতুন করে ধরা পড়েছে।`),
    refixed: count => `${inBangla(count)} সমস্যায় নতুন সংশোধন দেখানো হয়।`,
    example: 'যেমন:',
  },
};

/** Without `changes`, the bundled model is in use. */
export function conclude(changes: Changes | undefined, language: Language): Statement[] {
  const wording = CONCLUSION_WORDING[language];
  if (!changes) return [{ text: wording.bundled, examples: [] }];
  const { files, isSample, findingsBefore, gone, come, refixed } = changes;
  const findings = wording.findings(files, findingsBefore, findingsBefore - gone.count + come.count);
  return [
    { text: isSample ? `${findings} ${wording.sample}` : findings, examples: [] },
    ...(['learned', 'gone', 'come', 'refixed'] as const)
      .filter(kind => kind !== 'refixed' || refixed.count > 0)
      .map(kind => ({
        text: wording[kind](changes[kind].count),
        examples: changes[kind].examples,
      })),
  ];
}

/** A statement an item, each with its first example. */
export function concludeBriefly(changes: Changes | undefined, language: Language): string[] {
  const cite = ({ before, marked, after, fix, file, line }: Quotation): string =>
    `${CONCLUSION_WORDING[language].example} “${before}«${marked}${fix ? ` → ${fix}` : ''}»${after}” (${file}:${line})${language === 'bn' ? '।' : '.'}`;
  return conclude(changes, language).map(({ text, examples }) =>
    printable([text, ...examples.slice(0, 1).map(cite)].join(' ')),
  );
}
