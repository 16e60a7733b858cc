import type { Message, Proposal } from '../rule-kit/rule';
import { applyFix } from '../text/span';
import { PatternSearch } from './pattern-search';
import type { Example, Mistake, Pattern, RuleFile } from './rule-file';
import { type PatternSentence, SearchedSentence } from './searched-sentence';
import { WordLists } from './word-lists';

type Finder = (pattern: Pattern, example: Example) => Proposal[];

const at = ({ line }: Example, message: Message): Mistake[] => [{ line, message }];

function unlessAccepted(pattern: Pattern, example: Example, find: Finder): Mistake[] {
  const found = find(pattern, example).at(0);
  if (!found) return [];
  const text = example.text.slice(found.start, found.end);
  return at(example, {
    en: `The pattern flags “${text}” in this example.`,
    bn: `প্যাটার্নটি এই উদাহরণে “${text}” ভুল বলে ধরে।`,
  });
}

function unlessMended(pattern: Pattern, { wrong, right }: Pattern['examples'][number], find: Finder): Mistake[] {
  const found = find(pattern, wrong);
  if (found.length !== 1)
    return at(wrong, {
      en: `The pattern should match this example once, and matches it ${found.length} times.`,
      bn: `এই উদাহরণে প্যাটার্নটির একবার মেলার কথা, কিন্তু মেলে ${found.length} বার।`,
    });
  if (!right) return [];
  const fix = found[0].fixes.at(0);
  const mended = fix ? applyFix(wrong.text, fix) : right.text;
  return mended === right.text
    ? unlessAccepted(pattern, right, find)
    : at(right, { en: `The first fix gives “${mended}”.`, bn: `প্রথম সংশোধনে হয় “${mended}”।` });
}

function unlessExcepted(pattern: Pattern, exception: Pattern['exceptions'][number], find: Finder): Mistake[] {
  const without = { ...pattern, exceptions: pattern.exceptions.filter(other => other !== exception) };
  return exception.accepted.flatMap(example =>
    find(without, example).length > 0
      ? unlessAccepted(pattern, example, find)
      : at(example, {
          en: `This example passes without the exception “${exception.name}”, so it does not test it.`,
          bn: `“${exception.name}” ব্যতিক্রম ছাড়াও উদাহরণটি পার হয়ে যায়, তাই এতে ব্যতিক্রমটির পরীক্ষা হয় না।`,
        }),
  );
}

/** Runs each pattern of a file, alone, on its examples. `read` gives an example as a sentence. */
export function failingExamples(file: RuleFile, read: (text: string) => PatternSentence): Mistake[] {
  const lists = new WordLists(file);
  const find: Finder = (pattern, { text }) =>
    new PatternSearch(pattern, lists, file.name).proposalsIn(new SearchedSentence(read(text)));
  return file.patterns.flatMap(pattern => [
    ...pattern.examples.flatMap(example => unlessMended(pattern, example, find)),
    ...pattern.accepted.flatMap(example => unlessAccepted(pattern, example, find)),
    ...pattern.exceptions.flatMap(exception => unlessExcepted(pattern, exception, find)),
  ]);
}
