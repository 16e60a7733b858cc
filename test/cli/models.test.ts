import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Evaluation } from '../../server/src/evaluation/evaluation';
import { Random } from '../../server/src/training/random';
import { runConfined } from '../support/confined';
import { toyCorpus, toySentences } from '../support/corpus';
import { runCli, temporaryFolder, writeFiles } from '../support/project';

const GOOD = 'আমি আজ মাঠে বই পড়ি।';
const SCRAMBLED = 'আমি বই মাঠে পড়ি আজ।';

describe('the model commands', () => {
  let folder: string;
  const run = (command: string, input = '') => runCli(folder, command.split(' '), { input });
  const output = (command: string, input?: string): string => {
    const { status, stdout, stderr } = run(command, input);
    assert.deepEqual([status, stderr], [0, '']);
    return stdout;
  };
  const assertRefused = (command: string, message: RegExp): void => {
    const { status, stderr } = run(command);
    assert.match(stderr, message);
    assert.equal(status, 2);
  };
  const records = (text: string): Record<string, unknown>[] =>
    text
      .trimEnd()
      .split('\n')
      .map(line => JSON.parse(line));
  const bytesOf = (name: string): Buffer => readFileSync(join(folder, name));

  before(() => {
    folder = temporaryFolder({
      'corpus.txt': toyCorpus(4000),
      'fresh.txt': toyCorpus(300, 2),
      'tiny.txt': toyCorpus(10),
      'english.txt': 'Only English.\n',
    });
    output('train --from-scratch --lines --out toy.bin corpus.txt');
  });
  after(() => rmSync(folder, { recursive: true }));

  describe('train', () => {
    it('writes the same bytes every time', () => {
      output('train --from-scratch --lines --out again.bin corpus.txt');
      assert.ok(bytesOf('again.bin').equals(bytesOf('toy.bin')));
      for (const name of ['a.bin', 'b.bin']) output(`train --out ${name} fresh.txt`);
      assert.ok(bytesOf('a.bin').equals(bytesOf('b.bin')));
    });

    it('refuses plainly what it cannot do, and writes nothing', () => {
      assertRefused('train --from-scratch --out no.bin tiny.txt', /too little text.*--folds 0/);
      assertRefused('train --out no.bin english.txt', /no Bangla text/);
      assertRefused('train --smoothing katz --out no.bin tiny.txt', /need --from-scratch/);
      assert.ok(!existsSync(join(folder, 'no.bin')));
    });

    it('prunes further, and says so, where the memory budget needs it and no least count was given', () => {
      const random = new Random(1),
        word = (): string => [0, 0].map(() => 'কখগচজটদনপমরলসহবত'[random.below(16)]).join('');
      const text = Array.from({ length: 110_000 }, () => `${Array.from({ length: 12 }, word).join(' ')}।\n`).join('');
      writeFiles(folder, { 'varied.txt': text + text });
      const command = 'train --from-scratch --lines --folds 0 --order 5 --memory 400 --out pruned.bin varied.txt';
      assertRefused(`${command} --min-count 2`, /memory budget/);
      const { status, stderr } = run(command);
      assert.match(stderr, /within 400 MB, only n-grams seen 3 times or more/);
      assert.equal(status, 0);
    });

    it('builds a model without a threshold from any text', () => {
      output('train --from-scratch --folds 0 --min-count 1 --order 2 --smoothing none --out none.bin tiny.txt');
      assert.match(
        output('score --model none.bin', `${toySentences(1)[0]}\n${SCRAMBLED}`),
        /^-\d\.\d+\t-\t-\t.*\n-inf\t-\t-\t.*\nPerplexity: inf/,
      );
    });
  });

  describe('score', () => {
    it('gives verdicts, the order that matched, and a perplexity that follows from them', () => {
      const [good, scrambled, totals] = records(
        output('score --model toy.bin --words --format json', `${GOOD}\n${SCRAMBLED}\n`),
      );
      assert.deepEqual([good.verdict, scrambled.verdict, totals.invalid, totals.tokens], ['valid', 'invalid', 1, 14]);
      assert.deepEqual((good.words as { order: number }[]).map(({ order }) => order).slice(0, 3), [2, 3, 4]);
      assert.ok(
        Math.abs(10 ** (-(Number(good.log10) + Number(scrambled.log10)) / 14) - Number(totals.perplexity)) < 0.01,
      );
    });

    it('scores many files in threads as it scores one stream, in order', () => {
      const texts = Array.from({ length: 12 }, (_, seed) => toyCorpus(5, seed));
      writeFiles(folder, Object.fromEntries(texts.map((text, index) => [`many/${10 + index}.txt`, text])));
      assert.equal(output('score --model toy.bin --lines many'), output('score --model toy.bin', texts.join('')));
    });

    it('scores the output of tokenise as it scores the text', () => {
      const summary = 'score --summary --backward --model toy.bin';
      assert.equal(
        output(`${summary} --tokenised`, output('tokenise --lines --model toy.bin fresh.txt')),
        output(`${summary} --lines fresh.txt`),
      );
    });

    it('reads tokens however they are spaced and spelt, and takes every line for a sentence', () => {
      const scored = (input: string, options = '') =>
        records(output(`score --tokenised --model toy.bin --format json${options}`, input));
      const plain = 'আমি আজ মাঠে বই প\u09a1\u09bcি ।';
      const [expected] = scored(plain);
      const lines = [`\ufeff${plain}\r`, ` ${plain.replaceAll(' ', ' \t')} `, plain.replace('\u09a1\u09bc', '\u09dc')];
      const all = scored([...lines, '', 'আমি </s> 😀 অচেনা'].join('\n'));
      assert.deepEqual(
        all.slice(0, 3).map(({ log10, text }) => [log10, text]),
        lines.map(line => [expected.log10, line.trim()]),
      );
      assert.deepEqual([all[5].sentences, all[5].tokens, all[5].unknown], [5, 3 * 7 + 1 + 5, 2]);
      assert.deepEqual(scored(lines[2], ' --words')[0].words, scored(plain, ' --words')[0].words);
    });

    it('agrees with check on the bundled model, and sends no control character to the terminal', () => {
      const text = 'এবার হয়েছে থেকে করতে \u001b সার্ভার এবং না জন্য চালু।';
      assert.match(output('score', text), /^\S+\t\S+\tinvalid\t\P{Cc}+\n/u);
      assert.equal(run('check', text).status, 1);
    });

    it('names a damaged, newer, foreign or oversized model', () => {
      const changed = (at: number): Uint8Array =>
        Uint8Array.from(bytesOf('toy.bin'), (byte, index) => (index === at ? byte + 1 : byte));
      writeFiles(folder, { 'damaged.bin': changed(999), 'newer.bin': changed(8), 'huge.bin': '' });
      truncateSync(join(folder, 'huge.bin'), 2 ** 30 + 1);
      assertRefused('score --model damaged.bin', /damaged\.bin: damaged/);
      assertRefused('score --model newer.bin', /newer\.bin: made by a newer Bangla Lint/);
      assertRefused('score --model tiny.txt', /tiny\.txt: not a Bangla Lint model/);
      assertRefused('score --model huge.bin', /huge\.bin: larger than 1024 MB/);
    });
  });

  describe('export and import', () => {
    it('let a gzipped ARPA file drive the linter', () => {
      writeFiles(folder, {
        'toy.arpa.gz': gzipSync(output('export --model toy.bin')),
        'project/.bangla-lint.json': '{}',
        'project/a.md': 'আমি প্রতিদিন নদীর ধারে আম খাই।\n\nআমি প্রতিদিন নদীর ধারে আম খাই মাঠে লিখি।\n',
      });
      assert.match(
        output('import --lines --out project/.bangla-lint/model.bin toy.arpa.gz fresh.txt'),
        /4-gram model.*from 300 sentences/,
      );
      assert.deepEqual(
        [
          ...new Set(
            (JSON.parse(run('check --format json project/a.md').stdout) as { line: number }[]).map(({ line }) => line),
          ),
        ],
        [3],
      );
      assert.match(output('score --model project/.bangla-lint/model.bin', SCRAMBLED), /\tinvalid\t/);
      assertRefused('generate --backward --model project/.bangla-lint/model.bin খাই', /no backward direction/);
    });

    it('read an ARPA file from a pipe', () => {
      writeFiles(folder, { 'piped.gz': gzipSync(output('export --model toy.bin')) });
      const { stdout } = runConfined(folder, 'import --out piped.bin /dev/stdin', [
        'sh',
        '-c',
        'cat piped.gz | "$@"',
        'sh',
      ]);
      assert.match(stdout, /Imported a 4-gram model/);
    });

    it('name the file and the line of a fault', () => {
      const arpa = output('export --model toy.bin');
      writeFiles(folder, {
        'bad.arpa': arpa.replace('\t</s>', 'x\t</s>'),
        'cut.gz': gzipSync(arpa).subarray(0, 4000),
        'good.arpa': arpa,
      });
      assertRefused('import --out no.bin bad.arpa', /bad\.arpa: line 9: /);
      assertRefused('import --out no.bin cut.gz', /cut\.gz: line \d+: damaged gzip/);
      assertRefused('import --out no.bin good.arpa tiny.txt', /too little text for a threshold/);
    });

    it('write counts', () => {
      writeFiles(folder, { 'twice.txt': 'আমি যাই।\nআমি খাই।\n' });
      assert.equal(
        output('export --lines --order 2 --min-count 2 --counts twice.txt'),
        '<s>\t2\n</s>\t2\n।\t2\nআমি\t2\n<s> আমি\t2\n। </s>\t2\n',
      );
    });
  });

  describe('generate', () => {
    const sentencesOf = (command: string): string[] =>
      output(command)
        .trimEnd()
        .split('\n')
        .map(line => line.split('\t')[1]);

    it('writes distinct sentences from a first word or a last', () => {
      const forward = sentencesOf('generate --model toy.bin --count 3 --min-words 5 আমি');
      const backward = sentencesOf('generate --model toy.bin --count 3 --min-words 5 --backward খাই');
      assert.deepEqual([new Set(forward).size, new Set(backward).size], [3, 3]);
      for (const sentence of forward) assert.match(sentence, /^আমি( \S+){4,}।$/);
      for (const sentence of backward) assert.match(sentence, /^(\S+ ){3,}(ভাত|রুটি|আম|খিচুড়ি) খাই।$/);
    });

    it('says which word it does not know', () =>
      assertRefused('generate --model toy.bin হাতি', /does not know "হাতি"/));
  });

  describe('evaluate', () => {
    it("prints the papers' tables, the same for a seed, and writes the page", () => {
      const text = output('evaluate --lines --sentences 200 --html page.html corpus.txt');
      assert.equal(text.match(/^## /gm)?.length, 5);
      assert.ok(Number(/wbb 4-gram .*\| +([\d.]+) \|$/m.exec(text)?.[1]) > 80);
      assert.equal(output('evaluate --lines --sentences 200 corpus.txt'), text);
      assert.match(bytesOf('page.html').toString(), /default-src 'none'/);
    });

    it('takes labelled sentences, and the literal minimum as the threshold', () => {
      writeFiles(folder, {
        'labels.tsv': `valid\t${GOOD}\ninvalid\t${SCRAMBLED}\n`,
        'wrong.tsv': `valid\t${GOOD}\n${GOOD}\n`,
      });
      const { experiments = [] } = JSON.parse(
        output('evaluate --lines --order 3 --labelled labels.tsv --threshold minimum --format json corpus.txt'),
      ) as Evaluation;
      assert.equal(experiments.length, 6 * 2 * 2);
      assert.deepEqual(
        experiments.filter(({ smoothing }) => smoothing === 'wbb').map(({ all }) => all.accuracy),
        [1, 1, 1, 1],
      );
      assertRefused('evaluate --labelled wrong.tsv tiny.txt', /wrong\.tsv: line 2: /);
    });

    it('measures only the checker on a short text, and says why', () =>
      assert.match(output('evaluate tiny.txt'), /not trained: that takes 20,000[^]*## The checker[^]*slips mended/));
  });
});
