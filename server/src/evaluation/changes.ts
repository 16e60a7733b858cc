import { relative, sep } from 'node:path';
import { formatOf, loadFormat, mayHoldBangla, readProse } from '../formats';
import { DocumentChecker } from '../linter/document-checker';
import type { Finding } from '../linter/finding';
import type { Models, TrainedModel } from '../linter/models';
import { openInstalledModels } from '../model-store/folder';
import { loadTrainedModel } from '../model-store/language-files';
import { loadBundledModels } from '../model-store/model-files';
import { isBanglaWord } from '../text/script';
import type { Span } from '../text/span';
import { readDocument } from '../workspace/read-document';
import { Project } from '../workspace/project';
import { type Quotation, Quoter } from './quotations';

/** The examples are all of different words. */
export interface Examples {
  readonly count: number;
  readonly examples: readonly Quotation[];
}

/** What a model does to the project's own files, beside the bundled one. */
export interface Changes {
  readonly files: number;
  /** Whether there was more text than is read. */
  readonly isSample: boolean;
  readonly findingsBefore: number;
  /** The words that only this model knows, commonest first. */
  readonly learned: Examples;
  readonly gone: Examples;
  readonly come: Examples;
  /** The findings that stay, with another first fix. */
  readonly refixed: Examples;
}

export interface ChangesRequest {
  readonly files: readonly string[];
  readonly root: string;
  readonly model: string;
}

/** About 150,000 words, which are checked twice while the user waits. */
const MAX_CHARACTERS = 1_000_000;
const EXAMPLES = 10;

function newTermsOf({ language: { vocabulary } }: TrainedModel, { bundled }: Models): string[] {
  const { firstWord } = vocabulary.data;
  return Array.from({ length: vocabulary.size - firstWord }, (_, index) => vocabulary.wordOf(firstWord + index)).filter(
    key => isBanglaWord(key) && bundled.words.get(key).entry < 0,
  );
}

const placeOf = ({ start, end }: Span): string => `${start}-${end}`;
const fixesByPlace = (findings: readonly Finding[]): Map<string, string | undefined> =>
  new Map(findings.map(finding => [placeOf(finding), finding.fixes.at(0)?.text]));

function examplesOf(all: readonly Quotation[]): Examples {
  const seen = new Set<string>();
  return {
    count: all.length,
    examples: all.filter(({ marked }) => seen.size < seen.add(marked).size).slice(0, EXAMPLES),
  };
}

/** Checks the files as they are saved, on the project's settings, with and without the model. */
export async function findChanges({ files, root, model }: ChangesRequest): Promise<Changes> {
  const bundled = loadBundledModels(openInstalledModels()),
    workspace = loadTrainedModel(model),
    project = Project.open(root);
  const checkers = [{ bundled }, { bundled, workspace }].map(models => new DocumentChecker(models));
  const terms = newTermsOf(workspace, { bundled });
  const uses = new Map<string, Quotation | undefined>(terms.slice(0, EXAMPLES).map(term => [term, undefined]));
  const [gone, come, refixed]: Quotation[][] = [[], [], []];
  let [read, findingsBefore, left] = [0, 0, MAX_CHARACTERS];
  for (const path of files) {
    if (left <= 0) break;
    const text = (await readDocument(path)).text.slice(0, left),
      format = formatOf({ path }) ?? 'plaintext';
    if (!mayHoldBangla(text)) continue;
    left -= text.length;
    read++;
    await loadFormat(format);
    const options = project.optionsFor(path);
    const [before, after] = checkers.map(checker => checker.check(text, format, options).findings);
    findingsBefore += before.length;

    const quoter = new Quoter(relative(root, path).replaceAll(sep, '/'), text, readProse(text, format, options));
    for (const { key, place } of quoter.tokens) if (uses.has(key) && !uses.get(key)) uses.set(key, quoter.quote(place));
    const [oldFixes, newFixes] = [before, after].map(fixesByPlace);
    for (const finding of before) if (!newFixes.has(placeOf(finding))) gone.push(quoter.quote(finding));
    for (const finding of after) {
      const place = placeOf(finding),
        fix = newFixes.get(place);
      if (!oldFixes.has(place)) come.push({ ...quoter.quote(finding), fix });
      else if (oldFixes.get(place) !== fix) refixed.push({ ...quoter.quote(finding), fix });
    }
  }
  return {
    files: read,
    isSample: left <= 0,
    findingsBefore,
    learned: { count: terms.length, examples: [...uses.values()].filter(use => use !== undefined) },
    gone: examplesOf(gone),
    come: examplesOf(come),
    refixed: examplesOf(refixed),
  };
}
