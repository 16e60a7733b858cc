import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { DocumentChecker } from '../../../server/src/linter/document-checker';
import type { Models } from '../../../server/src/linter/models';
import { DEFAULT_OPTIONS } from '../../../server/src/linter/options';
import { NORMAL_SENSITIVITY } from '../../../server/src/ngram/sentence-score';
import { retrain } from '../../../server/src/training/retrain';
import { applyFix } from '../../../server/src/text/span';
import type { Terms } from '../../../server/src/training/terms';
import { loadModels } from '../../../server/src/model-store/model-files';
import { workspaceModelPath } from '../../../server/src/model-store/model-path';
import { CONFUSED, MISSPELT, PROJECT_WITH_TERM, TERM, WITH_CONFUSED, WITH_TERM, WRONG } from '../../support/bangla';
import { toySentences } from '../../support/corpus';
import { temporaryFolder } from '../../support/project';
import { store } from '../../support/models';

const HABIT = 'তৈরী';
const REPEATED_SLIPS = { কিন্ত: 'কিন্তু', উদাহারণ: 'উদাহরণ', গুরত্বপূর্ণ: 'গুরুত্বপূর্ণ' };
const WITH_SLIPS = [
  'আমি যাব, কিন্ত সে আসবে না। একটি উদাহারণ দেখা যাক। এটি খুব গুরত্বপূর্ণ বিষয়।',
  'সে এল, কিন্ত বসল না। এই উদাহারণ থেকে আমরা শিখি। সবচেয়ে গুরত্বপূর্ণ কাজ আগে করুন।',
  'বৃষ্টি হলো, কিন্ত গরম কমেনি। নিচে আরেকটি উদাহারণ দেওয়া হলো। এটি একটি গুরত্বপূর্ণ ধাপ।',
].join('\n\n');
const PHRASING = 'এবার হয়েছে থেকে করতে সার্ভার এবং না জন্য চালু।';

function underlined(models: Models, text: string): string[] {
  return new DocumentChecker(models)
    .check(text, 'plaintext', DEFAULT_OPTIONS)
    .findings.map(({ start, end }) => text.slice(start, end));
}

/** The first fix of each finding, or nothing. */
function fixesIn(models: Models, text: string, words: string[] = []): (string | undefined)[] {
  return new DocumentChecker(models)
    .check(text, 'plaintext', { ...DEFAULT_OPTIONS, words })
    .findings.map(({ fixes: [fix] }) => fix && applyFix(text, fix));
}

describe('adapting to a workspace', () => {
  const pages = toySentences(8).map((sentence, index) => [
    `page-${index}.md`,
    `${sentence} আমরা একটি নতুন সেতু ${HABIT} করেছি।\n\n${PHRASING}\n`,
  ]);
  let root: string;
  let terms: Terms | undefined;
  let [bundled, adapted]: Models[] = [];
  before(async () => {
    root = temporaryFolder({ ...PROJECT_WITH_TERM, ...Object.fromEntries(pages), 'slips.md': WITH_SLIPS });
    bundled = loadModels(store).models;
    ({ terms } = await retrain({ root, paths: ['.'] }));
    adapted = loadModels(store, root).models;
  });
  after(() => rmSync(root, { recursive: true }));

  it('learns a term that the workspace repeats', () => {
    assert.deepEqual([underlined(bundled, WITH_TERM), underlined(adapted, WITH_TERM)], [[TERM], []]);
  });

  for (const ending of ['', 'ের', 'গুলোতে']) {
    const [meant, slipped] = [TERM, TERM.replace('ঠ', 'ট')].map(term => `আমরা ${term}${ending} দেখেছি।`);
    it(`mends a slip in a learned or listed term, on a page that never has it right: ${slipped}`, () => {
      assert.ok(!fixesIn(bundled, slipped).includes(meant));
      assert.deepEqual([fixesIn(adapted, slipped), fixesIn(bundled, slipped, [TERM])], [[meant], [meant]]);
      assert.deepEqual([fixesIn(adapted, meant), fixesIn(bundled, meant, [TERM])], [[], []]);
    });
  }

  it('leaves a spelling alone that a page keeps to, though the project has another', () => {
    const page = WITH_TERM.replace('ঠ', 'ট').concat('\n\n').repeat(3);
    assert.deepEqual(fixesIn(adapted, page), []);
  });

  it('learns phrasing that the workspace repeats', () => {
    assert.notDeepEqual(underlined(bundled, PHRASING), []);
    assert.deepEqual(underlined(adapted, PHRASING), []);
  });

  it('raises the threshold to that of its own text, since mixing lifts shuffled sentences too', () => {
    const [before, after] = [bundled.bundled, adapted.workspace].map(
      model => model?.calibration?.thresholds[NORMAL_SENSITIVITY],
    );
    assert.ok(before !== undefined && before < -1, `${before}`);
    assert.equal(after, 0);
  });

  it('still flags a slip that stands once in its training text', () =>
    assert.deepEqual(underlined(adapted, WRONG), [MISSPELT]));

  it('never learns a sound-alike misspelling', () => {
    assert.equal(adapted.workspace?.language.vocabulary.find(HABIT), -1);
    assert.deepEqual(underlined(adapted, `আমরা একটি নতুন সেতু ${HABIT} করেছি।`), [HABIT]);
  });

  it('doubts a repeated word whose commoner neighbour fits its places, and goes on flagging it', () => {
    const doubted = Object.fromEntries(terms?.doubted.map(({ word, nearWord }) => [word, nearWord]) ?? []);
    assert.deepEqual(doubted, { [HABIT]: 'তৈরি', ...REPEATED_SLIPS });
    assert.ok(terms?.accepted.some(({ word }) => word === TERM));
    const slips = Object.keys(REPEATED_SLIPS);
    for (const models of [bundled, adapted])
      assert.deepEqual(underlined(models, WITH_SLIPS), [...slips, ...slips, ...slips]);
  });

  it('doubts another spelling of a dictionary word, even where English words hide how well that fits', async () => {
    const own = temporaryFolder({
      'a.md': ['cache', 'retry', 'queue'].map(name => `${name} কিভাবে handle করবেন?`).join('\n\n'),
    });
    const summary = await retrain({ root: own, paths: ['.'] });
    rmSync(own, { recursive: true });
    assert.deepEqual(summary.terms?.doubted, [{ word: 'কিভাবে', uses: 3, nearWord: 'কীভাবে' }]);
  });

  it('calls no everyday word a new term, doubts no right form of a verb, and lists each word that it may hide', async () => {
    const sentences = ['শর্তাবলী আগে পড়ুন।', 'তিনি বললেন, কাল ঢাকায় যাব।', 'তুমি কী করতে চাও?', WITH_TERM];
    const own = temporaryFolder({ 'a.md': sentences.flatMap(text => [text, text, text]).join('\n\n') });
    const { newTerms, examples, terms } = await retrain({ root: own, paths: ['.'] });
    rmSync(own, { recursive: true });
    assert.deepEqual([newTerms, examples, terms?.doubted], [1, [TERM], []]);
    const accepted = terms?.accepted.map(({ word }) => word) ?? [];
    assert.deepEqual(new Set(accepted.slice(0, 2)), new Set([TERM, 'শর্তাবলী']));
  });

  it('takes the user’s word for a term that it would doubt', async () => {
    const own = temporaryFolder({ 'slips.md': WITH_SLIPS, '.bangla-lint/words.txt': 'উদাহারণ\n' });
    const summary = await retrain({ root: own, paths: ['.'] });
    rmSync(own, { recursive: true });
    assert.deepEqual(summary.terms?.doubted.map(({ word }) => word).sort(), ['কিন্ত', 'গুরত্বপূর্ণ']);
  });

  it('accepts a listed word that is also a dictionary word', () =>
    assert.deepEqual(
      [[], [CONFUSED]].map(words => fixesIn(bundled, WITH_CONFUSED, words).length),
      [1, 0],
    ));

  it('leaves the old model whole, and nothing beside it, when it is cancelled or fails', async () => {
    const path = workspaceModelPath(root);
    const old = readFileSync(path);
    const controller = new AbortController();
    await assert.rejects(
      retrain({ root, paths: ['docs'] }, { signal: controller.signal, onProgress: () => controller.abort() }),
      { name: 'AbortError' },
    );
    await assert.rejects(retrain({ root, paths: ['docs'], fromScratch: true }), /too little text/);
    await assert.rejects(retrain({ root, paths: ['missing'] }), /missing: no such file/);
    assert.deepEqual([readFileSync(path), readdirSync(dirname(path))], [old, ['model.bin']]);
  });
});
