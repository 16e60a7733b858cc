// The fixture was written by release 0.1.0 itself, and is never made again. Nothing here rests on a close call of the bundled models.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Mixture } from '../../server/src/ngram/mixture';
import { LanguageModel } from '../../server/src/ngram/language-model';
import { packVocabulary, RESERVED_WORDS } from '../../server/src/ngram/vocabulary';
import { loadTrainedModel, readTrainedModel } from '../../server/src/model-store/language-files';
import { describeModels, loadModels } from '../../server/src/model-store/model-files';
import { Project } from '../../server/src/workspace/project';
import { MISSPELT } from '../support/bangla';
import { REPOSITORY, runCli } from '../support/project';
import { FIRST_WORD, modelOf } from '../unit/ngram/support';
import { useFolders } from '../unit/workspace/support';
import { store } from '../support/models';

const FIXTURE = join(REPOSITORY, 'test/fixtures/release-0.1.0');
const ADAPTED = '.bangla-lint/model.bin';
const FROM_SCRATCH = 'from-scratch.bin';
/** What the fixture's adapted model learned. */
const TERM = 'বিদ্যাময়';
const SENTENCES = 'আমি আজ মাঠে বই পড়ি।\nবই আমি পড়ি মাঠে আজ।\n';

describe('a project as release 0.1.0 stored it', () => {
  const folderWith = useFolders();
  const copy = (...without: string[]): string => {
    const folder = folderWith();
    cpSync(FIXTURE, folder, { recursive: true });
    for (const name of without) rmSync(join(folder, name));
    return folder;
  };
  const run = (folder: string, command: string, input = '') => runCli(folder, command.split(' '), { input });
  /** Each as its file, line and rule. */
  const findings = (folder: string, args: string): string[] => {
    const { stdout, stderr } = run(folder, `check --format json ${args}`);
    assert.match(stderr, /^Checked [^\n]+\n$/);
    return JSON.parse(stdout).map(({ file, line, rule }: Record<string, string>) => `${file}:${line} ${rule}`);
  };

  it('has every setting read', () => {
    const project = Project.open(FIXTURE);
    const { words, ...options } = project.optionsFor(join(FIXTURE, 'classics/story.md'));
    assert.deepEqual([project.problems, words.slice(-2)], [[], [MISSPELT, 'পুরষ্কার']]);
    assert.deepEqual(options, {
      ...options,
      sensitivity: 'low',
      register: 'sadhu',
      language: 'bn',
      spellingProfile: 'bangladesh',
      rules: { punctuation: 'off', 'repeated-word': 'off' },
      preferredTerms: { ফাইল: 'নথি' },
      you: 'তুমি',
      glossary: { school: 'পাঠশালা' },
    });
  });

  const effects: Record<string, readonly string[]> = {
    '.bangla-lint/words.txt': ['words.md:3 spelling'],
    '.bangla-lint/ignored.txt': ['ignored.md:1 punctuation'],
    '.bangla-lint.json': [
      'classics/story.md:1 punctuation',
      'disabled.md:1 repeated-word',
      'drafts/draft.md:1 punctuation',
    ],
    [ADAPTED]: ['docs/0.md:1 spelling'],
  };
  for (const [file, hidden] of Object.entries(effects)) {
    it(`has ${file} take effect`, () => {
      const shownIn = (folder: string): string[] => {
        const shown = findings(folder, '.');
        return hidden.filter(finding => shown.includes(finding));
      };
      assert.deepEqual([shownIn(copy()), shownIn(copy(file))], [[], hidden]);
    });
  }

  it('has its baseline take effect', () => {
    const args = 'baselined.md ignored.md',
      folder = copy();
    const certain = (shown: string[]): string[] => shown.filter(finding => /punctuation|preferred-term/.test(finding));
    assert.deepEqual(certain(findings(folder, args)), [
      'baselined.md:1 punctuation',
      'baselined.md:3 preferred-term',
      'ignored.md:3 punctuation',
    ]);
    assert.deepEqual(certain(findings(folder, `--baseline .bangla-lint/baseline.json ${args}`)), [
      'ignored.md:3 punctuation',
    ]);
  });

  it('has every n-gram of both models, in both directions, as the release exported them', () => {
    const digests = [ADAPTED, FROM_SCRATCH].flatMap(model =>
      ['export', 'export --backward'].map(command =>
        createHash('sha256')
          .update(run(FIXTURE, `${command} --model ${model}`).stdout)
          .digest('hex')
          .slice(0, 16),
      ),
    );
    assert.deepEqual(digests, ['b36b223b14eb4d10', 'ef5bd0995fc5f818', '88ba9732a14befc6', '87aa010bab6363c2']);
  });

  const storedThresholds = (model: string): string[] | undefined =>
    readTrainedModel(join(FIXTURE, model)).calibration?.thresholds.map(value => value.toFixed(2));

  it("has its adapted model's thresholds, which were for another score, give way to the bundled ones", () => {
    assert.deepEqual(storedThresholds(ADAPTED), ['-9.24', '-6.39', '-2.85']);
    const { models } = loadModels(store, FIXTURE),
      { kind, weight, thresholds } = describeModels(models);
    assert.deepEqual([kind, weight, thresholds], ['adapted', 0.2, models.bundled.calibration.thresholds]);
    const [line] = run(FIXTURE, 'score --sensitivity normal --format json', SENTENCES).stdout.split('\n');
    assert.equal(JSON.parse(line).threshold.toFixed(2), thresholds?.[1].toFixed(2));
  });

  it('has its model from scratch give the same probabilities and verdicts, by general thresholds', () => {
    const folder = copy();
    cpSync(join(folder, FROM_SCRATCH), join(folder, ADAPTED));
    const scored = run(folder, 'score --format json', SENTENCES)
      .stdout.split('\n')
      .slice(0, 2)
      .map(line => JSON.parse(line));
    assert.deepEqual(
      scored.map(({ log10, verdict, threshold }) => [log10.toFixed(3), verdict, threshold]),
      [
        ['-4.539', 'valid', -2.5],
        ['-21.509', 'invalid', -2.5],
      ],
    );
    assert.notEqual(storedThresholds(FROM_SCRATCH)?.[1], '-2.50');
  });

  it('has its adapted model give the same, whatever ids the bundled model has for words', () => {
    const { language } = loadTrainedModel(join(FIXTURE, ADAPTED)),
      sentence = ['একটি', 'প্রাথমিক', TERM];
    const { data } = modelOf([sentence.map((_, index) => FIRST_WORD + index)], 'wbb', 2);
    const others = [sentence, sentence.toReversed()].map(
      words => new LanguageModel({ ...data, vocabulary: packVocabulary([...RESERVED_WORDS, ...words]) }),
    );
    for (const base of [loadModels(store).models.bundled.language, ...others])
      assert.equal(Math.log10(new Mixture(base, language).components(sentence).local[2]).toFixed(3), '-0.098');
  });
});
