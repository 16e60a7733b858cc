import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DocumentChecker } from '../../../server/src/linter/document-checker';
import { DEFAULT_OPTIONS } from '../../../server/src/linter/options';
import { installedModelFolder } from '../../../server/src/model-store/folder';
import { loadModels, loadParser } from '../../../server/src/model-store/model-files';
import { LEARNED, loadDictionary } from '../../../server/src/model-store/translation-files';
import { leavesOf } from '../../../server/src/syntax/parser/tree';
import { tokenise } from '../../../server/src/text/sentences';
import { buildBundle, STEPS } from '../../../server/tools/bundle/build-bundle';
import { ModelFolder } from '../../../server/tools/model-folder';
import { buildSyntax } from '../../../server/tools/syntax/build-syntax';
import { treebank } from '../../../server/tools/syntax/sources';
import { buildTranslation } from '../../../server/tools/translation/build-translation';
import { temporaryFolder } from '../../support/project';
import { KNOWN_WORD, SLIP, TINY_DATA, tinyCorpus } from './tiny-sources';

const NOT_BUILT = ['rules', 'lexicon', 'software', 'to-english/rules', 'to-english/lexicon', 'to-english/sounds'].map(
  name => `translation/${name}.txt`,
);
const learnedIn = (folder: string): string[] =>
  readdirSync(join(folder, 'translation/learned')).map(name => `translation/learned/${name}`);
const modelsIn = (folder: string): string[] => readdirSync(folder).filter(name => name.endsWith('.bin'));

/** Enough to hold every tag that the grammar names. */
function fewTrees() {
  const tags = new Set<string>();
  const addsTag = ({ label }: { label: string }): boolean => tags.size < tags.add(label).size;
  return treebank('train').filter(tree => leavesOf(tree).filter(addsTag).length > 0);
}

describe('every model, built from a tiny corpus', () => {
  let folders: string[] = [];
  let first: string, second: string;

  before(async function () {
    this.timeout(300_000);
    const written = Object.fromEntries(NOT_BUILT.map(name => [name, readFileSync(join(installedModelFolder(), name))]));
    folders = [written, written, tinyCorpus(100), tinyCorpus(5), TINY_DATA].map(files => temporaryFolder(files));
    const [, , corpus, sample, data] = ([first, second] = folders);
    const log = (): void => undefined;
    for (const out of [new ModelFolder(first), new ModelFolder(second)]) {
      // The ranker learns from what the rules leave, and some rules ask the parser.
      await buildSyntax({ corpus: sample, data }, out, log, fewTrees());
      await buildBundle({ corpus, data, out, steps: STEPS, log });
      await buildTranslation(join(data, 'parallel'), out);
    }
  });
  after(() => folders.forEach(folder => rmSync(folder, { recursive: true })));

  it('is there, and the same byte for byte when built again', () => {
    assert.deepEqual(modelsIn(first), modelsIn(installedModelFolder()));
    for (const name of [...modelsIn(first), ...learnedIn(first)])
      assert.ok(readFileSync(join(first, name)).equals(readFileSync(join(second, name))), name);
  });

  // What trees decide after so little text is arbitrary, so nothing is asked of that.
  it('serves the checker', () => {
    const { models } = loadModels(new ModelFolder(first).store);
    assert.equal(models.bundled.words.get(SLIP).corrections[0].key, KNOWN_WORD);
    const { findings, words } = new DocumentChecker(models).check(
      `আমি ${SLIP} স্কুলে কবিতা লিখি ।`,
      'plaintext',
      DEFAULT_OPTIONS,
    );
    assert.equal(words, 5);
    assert.ok(findings.some(({ rule }) => rule === 'punctuation'));
    assert.ok(findings.every(({ confidence }) => confidence > 0 && confidence <= 1));
  });

  it('serves the parser', () => {
    const text = 'আমি বই দেখি।';
    const { tree, failure } = loadParser(new ModelFolder(first).store).parse(text, tokenise(text));
    assert.equal(failure, undefined);
    assert.deepEqual(
      leavesOf(tree).map(({ word }) => word),
      ['আমি', 'বই', 'দেখি', '।'],
    );
  });

  it('gives the dictionary a word that only the tiny pairs hold', () => {
    const { entries } = loadDictionary(new ModelFolder(first).store, DEFAULT_OPTIONS);
    assert.deepEqual(
      entries.filter(({ source }) => source === 'learned').map(({ keys }) => keys),
      [['zorb']],
    );
    assert.match(readFileSync(join(first, LEARNED.everyday), 'utf8'), /^zorb\tগোলক$/m);
  });
});
