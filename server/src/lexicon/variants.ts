import { memoise } from '../text/memo';
import { NUKTA } from '../text/script';
import { confusedWith } from './listed';
import { differingMiddles } from './slips';

/** Written and preferred letters where the Bangla Academy chose one of two spellings that had both been in use. */
const ACADEMY_CHOICES = {
  shortVowel: /^(?:ী ি|ঈ ই|ূ ু|ঊ উ)$/,
  dentalN: /^ণ ন$/,
  sibilant: /^(?:ষ [সশ]|ছ স)$/,
  finalSign: /^[ঃ্] $/,
  finalO: /^(?:ো | ো|ো ও)$/,
  nasal: /^(?:্গ |ঙ্? ং|ং ঙ্?|ঙ্গ ং)$/,
  openE: /^(?:এ|এ্যা|য়্যা) অ্যা$|^এ অ$/,
  reph: /^(?:্[ক-হ]|[ক-হ]্) $/,
} as const;

export type AcademyChoice = keyof typeof ACADEMY_CHOICES;

const choiceBehind = memoise(
  change => (Object.keys(ACADEMY_CHOICES) as AcademyChoice[]).find(name => ACADEMY_CHOICES[name].test(change)) ?? '',
);

/** Which of the Academy's rules turns one spelling into the other, if any does. */
export function academyChoice(written: string, preferred: string): AcademyChoice | undefined {
  const change = differingMiddles(written, preferred).join(' ');
  const choice = choiceBehind(change) || undefined;
  if (choice === 'reph' && !/র্[ক-হ]্/.test(written)) return undefined;
  return choice === 'finalO' && !/ো[ইও]?$/.test(written) && !/ো[ইও]?$/.test(preferred) ? undefined : choice;
}

/** Whether two sound-alikes are surely different words, and not two ways to write one. */
export function areDistinct(a: string, b: string): boolean {
  if (confusedWith(a).includes(b)) return true;
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  return (
    longer.length === shorter.length + 1 &&
    longer.includes(NUKTA) &&
    /^(?:র ড়|ই য়)$/.test(differingMiddles(shorter, longer).join(' '))
  );
}
