// What retraining does for pages that it did not see; docs/how-it-works.md has the method.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Command } from 'commander';
import { isMended, type Slip, withSlip } from '../../src/evaluation/slips';
import { readProse } from '../../src/formats';
import { DocumentChecker } from '../../src/linter/document-checker';
import type { Finding } from '../../src/linter/finding';
import { DEFAULT_OPTIONS } from '../../src/linter/options';
import { openInstalledModels } from '../../src/model-store/folder';
import { loadTrainedModel } from '../../src/model-store/language-files';
import { loadBundledModels } from '../../src/model-store/model-files';
import { analyseNoun } from '../../src/morphology/nouns';
import { isRare } from '../../src/rules/spelling/own-terms';
import { splitSentences, tokenise } from '../../src/text/sentences';
import { tally } from '../../src/training/counts';
import { Random } from '../../src/training/random';
import { DEFAULT_TRAINING } from '../../src/training/settings';
import { filesToLearnFrom } from '../../src/training/sources';
import { USES_TO_LEARN } from '../../src/training/terms';
import { train } from '../../src/training/train';
import { marked } from './paragraphs';

const FOLDS = 3;
const CONTEXT = 30;
const bundled = loadBundledModels(openInstalledModels());

const sentencesOf = (page: string): string[] =>
  readProse(page, 'markdown').blocks.flatMap(({ text }) =>
    splitSentences(text).map(({ start, end }) => text.slice(start, end)),
  );

/** By the text alone, so that a term counts even if training refuses it. */
function termsOf(pages: readonly string[]): (key: string) => boolean {
  const uses = tally(pages.flatMap(sentencesOf).flatMap(sentence => tokenise(sentence).map(({ key }) => key)));
  const isTerm = (key: string): boolean =>
    (uses.get(key) ?? 0) >= USES_TO_LEARN && isRare(bundled.words.lexicon.facts(key));
  return key => analyseNoun(key).some(({ stem }) => isTerm(stem));
}

async function retrainedOn(files: readonly string[]): Promise<DocumentChecker> {
  const folder = mkdtempSync(join(tmpdir(), 'bangla-lint-')),
    path = join(folder, 'model.bin');
  writeFileSync(path, (await train(files, DEFAULT_TRAINING, () => undefined)).bytes);
  const workspace = loadTrainedModel(path);
  rmSync(folder, { recursive: true });
  return new DocumentChecker({ bundled, workspace });
}

function listOnlyIn(label: string, page: string, these: readonly Finding[], those: readonly Finding[]): void {
  for (const { rule, start, end, fixes } of these.filter(({ start }) => !those.some(other => other.start === start))) {
    const from = Math.max(0, start - CONTEXT);
    const excerpt = page.slice(from, end + CONTEXT).replace(/\s/g, ' ');
    console.log(
      marked(`${label} ${rule} (${fixes[0]?.text ?? ''})`, excerpt, { start: start - from, end: end - from }),
    );
  }
}

async function measure(project: string, show: boolean): Promise<string> {
  const files = (await filesToLearnFrom(['.'], project)).files.filter(path => path.endsWith('.md')).sort();
  const read = (path: string): string => readFileSync(path, 'utf8');
  const random = new Random(1),
    plain = new DocumentChecker({ bundled });
  const [found, mended] = [
    [0, 0],
    [0, 0],
  ];
  let [words, slips] = [0, 0];
  for (let fold = 0; fold < FOLDS; fold++) {
    const seen = files.filter((_, index) => index % FOLDS !== fold),
      checkers = [plain, await retrainedOn(seen)],
      isTerm = termsOf(seen.map(read));
    const count = (slip: Slip): void => {
      slips++;
      checkers.forEach((checker, side) => {
        if (isMended(slip, checker.check(slip.text, 'plaintext', DEFAULT_OPTIONS).findings)) mended[side]++;
      });
    };
    for (const page of files.filter(path => !seen.includes(path)).map(read)) {
      const [before, after] = checkers.map(checker => checker.check(page, 'markdown', DEFAULT_OPTIONS));
      words += before.words;
      found[0] += before.findings.length;
      found[1] += after.findings.length;
      if (show) listOnlyIn('gone', page, before.findings, after.findings);
      if (show) listOnlyIn('come', page, after.findings, before.findings);
      for (const sentence of sentencesOf(page)) withSlip(sentence, random, isTerm).forEach(count);
    }
  }
  const shares = mended.map(count => (count / slips).toFixed(3));
  return `${basename(project)}: ${words} words; findings ${found.join(' → ')}; of ${slips} slips in terms, mended ${shares.join(' → ')}`;
}

void new Command('npx tsx server/tools/accuracy/retraining.ts')
  .description('Measure the checker before and after retraining, on pages that training did not see.')
  .argument('<projects...>', 'folders of Markdown pages')
  .option('--show', 'list the findings that go and that come')
  .action(async (projects: string[], { show = false }: { show?: boolean }) => {
    for (const project of projects) console.log(await measure(project, show));
  })
  .parseAsync();
