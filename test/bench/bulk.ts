// Times the ways to work through a whole project.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '../support/git';
import { type Files, writeFiles } from '../support/project';
import { type Cost, isInstalled, measure, ours, type Row } from './cost';
import { unicodeDocument } from './documents';
import { describeGrowth, labelOf, SCALE } from './jobs';
import type { Pairs } from './pairs';
import { grouped, inFolder, type Sample } from './sample';

const WORDS = 20_000;
const WORDS_PER_FILE = 2000;
const CHANGED = 'docs/0/0.md';
/** The cost depends on whether the file has strings to draft, and on how many others draw on it. */
const CHANGED_CATALOGUES = [0, 20, 40, 60, 80].map(index => `bn/${index}.json`);
const CACHED_FILES = 100;
const CACHED_RUNS = 5;

/** A slip in every sentence. */
const withSlips = (files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, String(text).replaceAll('।', ' ।')]));

/** Adds a word before the first. */
function change(folder: string, name: string): void {
  writeFiles(folder, { [name]: readFileSync(join(folder, name), 'utf8').replace(/\p{Script=Bengali}/u, 'আজ $&') });
}

/** `script` gives it a terminal. Keys typed ahead of a question are dropped, so the one that quits waits for it. */
function reviewStart(folder: string): Cost {
  const command = ours('review docs').map(word => JSON.stringify(word));
  const quit = 'timeout 300 sh -c "until grep -q quit output.txt; do sleep 0.02; done"; printf q';
  return measure(folder, ['sh', '-c', `(${quit}) | script -qfec "$0" /dev/null`, command.join(' ')]);
}

const JOBS: Readonly<Record<string, (folder: string) => Cost>> = {
  '`check`': folder => measure(folder, ours('check docs')),
  '`check --summary`': folder => measure(folder, ours('check --summary docs')),
  '`check --explain`': folder => measure(folder, ours('check docs --explain')),
  ...(process.platform === 'linux' && isInstalled('script') && { '`review`, to its first question': reviewStart }),
  '`check --changed`, one file changed': folder => {
    git(folder, 'init');
    git(folder, 'add', 'docs');
    git(folder, 'commit', '--no-gpg-sign', '--message', 'All');
    change(folder, CHANGED);
    return measure(folder, ours('check --changed HEAD docs'));
  },
};

/** The file changes before each run, and the two commands take turns. The best run of each counts. */
function timeChange(folder: string, all: readonly string[], changed: string): string {
  const runs = Array.from({ length: CACHED_RUNS }, () => {
    change(folder, changed);
    return [all, ours('check', changed)].map(command => measure(folder, command).seconds);
  });
  const [cached, alone] = [0, 1].map(side => Math.min(...runs.map(run => run[side])));
  return `${cached.toFixed(2)} s, ${(cached / alone).toFixed(2)} times that file alone`;
}

/** A figure for each of the files that change, one after another. */
function benchCache(what: string, files: Files, ...changed: string[]): Promise<Row> {
  return inFolder(files, folder => {
    const all = ours(`check --cache ${changed[0].split('/')[0]}`);
    measure(folder, all);
    const findings = /([\d,]+) findings?\b.*\n$/.exec(readFileSync(join(folder, 'output.txt'), 'utf8'))?.[1] ?? 0;
    return [
      `\`check --cache\` after one of ${CACHED_FILES} files changed: ${what}, ${findings} findings`,
      changed.map(name => timeChange(folder, all, name)).join('; '),
    ];
  });
}

export async function benchBulk(sample: Sample, pairs?: Pairs): Promise<Row[]> {
  const costsAt = (words: number): Promise<Cost[]> =>
    inFolder(sample.documents(words, words / WORDS_PER_FILE), folder => Object.values(JOBS).map(job => job(folder)));
  const [usual, large] = [await costsAt(WORDS), await costsAt(SCALE * WORDS)];
  const rows = Object.keys(JOBS).map((name, index): Row => [
    labelOf({ name, size: WORDS, unit: 'words' }),
    describeGrowth(usual[index], large[index]),
  ]);

  const words = CACHED_FILES * WORDS_PER_FILE;
  const prose = sample.documents(words, CACHED_FILES);
  const inWord: Record<string, Files[string]> = { [CHANGED]: prose[CHANGED] };
  for (const [name, text] of Object.entries(prose).slice(1))
    inWord[`${name}.docx`] = await unicodeDocument(String(text).split('\n\n'));
  rows.push(
    await benchCache(`${grouped(words)} words`, prose, CHANGED),
    await benchCache('a slip in every sentence', withSlips(prose), CHANGED),
    await benchCache('the others in .docx', inWord, CHANGED),
  );
  if (pairs)
    rows.push(
      await benchCache('catalogues with sources', pairs.catalogues(20_000, CACHED_FILES), ...CHANGED_CATALOGUES),
    );
  return rows;
}
