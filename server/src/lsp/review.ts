import { createHash } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { CodeActionKind, type CodeAction, type CodeActionParams, Range } from 'vscode-languageserver/node';
import type { Language } from '../rule-kit/rule';
import { counted } from '../text/counted';
import { normaliseWord } from '../text/normalise';
import type { Term, Terms } from '../training/terms';
import { replaceFile } from '../workspace/replace-file';
import { MESSAGES } from './messages';
import { isSamePath, pathKey } from './paths';
import { ServerCommand } from './protocol';
import { commandAction } from './quick-fixes';
import type { Services } from './services';
import { labelOf, pathOf, uriOf } from './uris';

const REVIEW_FILE = 'retrained-words.md';
const PROJECT_LINE = /^<!-- (\S+)( private)? -->$/m;
const DOUBTED_LINE = /^- `([^`]+)` → /gm;

const WORDING = {
  en: {
    title: 'Retrained words',
    doubted: 'Doubted',
    doubtedNote:
      'These look like slips for the word after the arrow, and were not learned. If one is right, use the quick fix on its line, or on a selection of lines. The next retraining then learns its phrases too.',
    accepted: 'Accepted',
    acceptedNote: 'These were learned as the project’s terms. If one is wrong, correct it in the text and retrain.',
    uses: (count: number): string => counted(count, 'use'),
  },
  bn: {
    title: 'নতুন করে শেখা শব্দ',
    doubted: 'সন্দেহজনক',
    doubtedNote:
      'এগুলোকে তীরের পরের শব্দের ভুল রূপ মনে হয়েছে, তাই শেখা হয়নি। কোনোটি ঠিক হলে তার লাইনে, অথবা কয়েকটি লাইন বেছে নিয়ে, কুইক ফিক্স ব্যবহার করুন। পরের বার শেখার সময় তার প্রয়োগও শেখা হবে।',
    accepted: 'মেনে নেওয়া',
    acceptedNote: 'এগুলো প্রকল্পের পরিভাষা হিসেবে শেখা হয়েছে। কোনোটি ভুল হলে লেখায় ঠিক করে আবার শেখান।',
    uses: (count: number): string => `${count.toLocaleString('bn')} বার`,
  },
};

/** Among the user's own files: in the project it would be committed, with words that the model leaves out. */
export function reviewPathOf(root: string): string {
  const name = createHash('sha256').update(pathKey(root)).digest('hex').slice(0, 12);
  return join(envPaths('bangla-lint', { suffix: '' }).cache, name, REVIEW_FILE);
}

/** Words from outside the project are `private`: they are offered only for the user's own list. */
export async function writeReview(root: string, terms: Terms, isPrivate: boolean, language: Language): Promise<void> {
  const wording = WORDING[language];
  // As code, so that the list is not itself underlined.
  const line = ({ word, nearWord, uses }: Term): string =>
    `- \`${word}\`${nearWord ? ` → \`${nearWord}\`` : ''} (${wording.uses(uses)})`;
  const sections = (['doubted', 'accepted'] as const).flatMap(kind => [
    `## ${wording[kind]} (${terms[kind].length.toLocaleString(language)})`,
    ...(terms[kind].length > 0 ? [wording[`${kind}Note`], terms[kind].map(line).join('\n')] : []),
  ]);
  const project = `<!-- ${uriOf(root)}${isPrivate ? ' private' : ''} -->`;
  const path = reviewPathOf(root);
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await replaceFile(path, `${[`# ${wording.title}`, `\`${labelOf(root)}\``, ...sections, project].join('\n\n')}\n`);
}

/** On the lines of a review, offers to accept their doubted words. */
export async function reviewActions(
  { documents, projects, settings }: Services,
  { textDocument: { uri }, range: { start, end } }: CodeActionParams,
): Promise<CodeAction[]> {
  const document = uri.endsWith(REVIEW_FILE) ? documents.get(uri) : undefined;
  const [, projectUri = '', isPrivate] = PROJECT_LINE.exec(document?.getText() ?? '') ?? [];
  const root = pathOf(projectUri);
  if (!document || !root || !isSamePath(pathOf(uri), reviewPathOf(root))) return [];

  const { words: listed, language } = projects
    .for(projectUri)
    .project.optionsFor(undefined, (await settings.for()).defaults);
  const lastLine = end.character === 0 && end.line > start.line ? end.line - 1 : end.line;
  const lines = document.getText(Range.create(start.line, 0, lastLine + 1, 0));
  const known = new Set(listed.map(normaliseWord));
  const words = Array.from(lines.matchAll(DOUBTED_LINE), ([, word]) => word).filter(word => !known.has(word));
  if (words.length === 0) return [];
  const messages = MESSAGES[language];
  const titles =
    words.length === 1
      ? { project: messages.addToProject(words[0]), user: messages.addToUser(words[0]) }
      : { project: messages.addAllToProject(words.length), user: messages.addAllToUser(words.length) };
  return (isPrivate ? (['user'] as const) : (['project', 'user'] as const)).map(list => ({
    ...commandAction(titles[list], ServerCommand.addWord, { uri: projectUri, word: words, list }),
    kind: CodeActionKind.QuickFix,
  }));
}
