import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { LintOptions } from '../../../server/src/linter/options';
import { loadReaderParts } from '../../../server/src/model-store/translation-files';
import { compared, inflect } from '../../../server/src/translation/english/inflection';
import { agreeInNegation } from '../../../server/src/translation/negation';
import { MAX_CHARACTERS, REFUSALS } from '../../../server/src/translation/refusals';
import { EnglishReader, inOneText } from '../../../server/src/translation/to-english/reader';
import { store } from '../../support/models';
import { ENGLISH_CASES } from './english-cases';
import { NO_PREFERENCES } from './support';

/** Without the learned preferences, so that a test of the rules does not hang on what a model likes. */
const read = (bangla: string, glossary: LintOptions['glossary'] = {}) =>
  new EnglishReader({ ...loadReaderParts(store, { glossary }), preferences: NO_PREFERENCES }).read(bangla);
const english = (bangla: string, glossary?: LintOptions['glossary']): string =>
  inOneText(read(bangla, glossary).pieces, 'en');

/** Bangla does not say which article is meant, and contractions are a matter of taste. */
const gist = (text: string): string =>
  text
    .toLowerCase()
    .replace(/can't|cannot/g, 'can not')
    .replaceAll("won't", 'will not')
    .replaceAll("n't", ' not')
    .replaceAll("'m", ' am')
    .replaceAll("'re", ' are')
    .replaceAll("'ll", ' will')
    .replace(/\b(it|that|what)'s/g, '$1 is')
    .replace(/\b(?:an?|the) /g, '');

describe('reading in English', () => {
  for (const [kind, cases] of Object.entries(ENGLISH_CASES)) {
    it(`reads ${kind}`, () => {
      assert.deepEqual(
        cases.map(([bangla]) => gist(english(bangla))),
        cases.map(([, expected]) => gist(expected)),
      );
    });
  }

  it('contracts a verb with its subject or with "not", never with both', () => {
    const reader = new EnglishReader({ ...loadReaderParts(store, { glossary: {} }), preferences: NO_PREFERENCES });
    const texts = reader.pools('না, আমরা যাব না।', 'everyday').flatMap(pool => pool.candidates.map(({ text }) => text));
    assert.ok(texts.length > 1 && texts.every(text => !/'\w+n't/.test(text)), texts.join());
  });

  it('glosses what it cannot translate, marks that, and keeps its negation', () => {
    assert.equal(
      english('আমি আসব। ঝঞঝঞ কলমটা পাইনি।').replace("I'll", 'I will').replace("n't", ' not'),
      'I will come. [word by word: ঝঞঝঞ? · pen · did not get]',
    );
    assert.equal(english('ঝঞঝঞ যাবে না'), '[word by word: ঝঞঝঞ? · will go · not]');
  });

  it('takes no entreaty for a prohibition', () => {
    assert.ok(read('একটু বসুন না।').pieces[0].isGloss);
  });

  it('reads a text alike however it is encoded', () => {
    const plain = english('সে বাড়ি যায়নি।'.normalize('NFC'));
    for (const text of ['সে বা\u09dcি যা\u09dfনি।', 'সে বাড়ি যায় নি৷', 'সে বাড়ি যা\u200cয়নি।'])
      assert.equal(english(text), plain);
  });

  it('reads the glossary backwards', () => {
    assert.match(english('খুদেযন্ত্রগুলো মুছে ফেলুন।', { widget: 'খুদেযন্ত্র' }), /^Delete (?:the )?widgets\.$/);
  });

  it('says why it reads nothing', () => {
    assert.deepEqual(read('Only English.').refusal, REFUSALS.noBangla);
    assert.deepEqual(read('ক'.repeat(MAX_CHARACTERS + 1)).refusal, REFUSALS.longText);
  });

  it('answers any words, and loses no placeholder', () => {
    const words =
      'আমি তুমি ফাইলটি বই না নেই কি কে যে যদি এবং খুলুন করতে পারি হয়নি দেখে জন্য থেকে ভালো %s -এ টি ৫ " ( ) , ? । \0'.split(
        ' ',
      );
    const count = (text: string): number => text.split('%s').length;
    fc.assert(
      fc.property(
        fc.oneof(
          fc.array(fc.constantFrom(...words), { maxLength: 7 }).map(list => list.join(' ')),
          fc.string({ unit: 'grapheme' }),
        ),
        text => {
          const { pieces, refusal } = read(text);
          assert.notEqual(pieces.length > 0, refusal !== undefined);
          if (!refusal) assert.equal(count(inOneText(pieces, 'en')), count(text));
        },
      ),
      { seed: 7, numRuns: 400 },
    );
  });

  it('inflects English', () => {
    assert.deepEqual(
      [
        inflect('stop', 'VBD'),
        inflect('open', 'VBG'),
        inflect('submit', 'VBN'),
        inflect('write', 'VBN'),
        inflect('see', 'VBG'),
        inflect('copy', 'VBZ'),
        inflect('child', 'NNS'),
        inflect('box', 'NNS'),
        compared('big', 'more'),
        compared('careful', 'most'),
      ],
      ['stopped', 'opening', 'submitted', 'written', 'seeing', 'copies', 'children', 'boxes', 'bigger', 'most careful'],
    );
  });
});

describe('the guard on negation', () => {
  it('tells a lost or added negation from one that is put otherwise', () => {
    const pairs = [
      ['He did not come.', 'সে এসেছে।'],
      ['He came.', 'সে আসেনি।'],
      ['Do not install it.', 'এটি নির্বাচন করুন।'],
      ['Insert the image.', 'ছবি যোগ করবেন না।'],
      ["He didn't come.", 'সে আসেনি।'],
      ['Unable to open it', 'এটি খোলা যায়নি'],
      ['I know.', 'আমি জানি।'],
    ];
    assert.deepEqual(
      pairs.map(([source, bangla]) => agreeInNegation(source, bangla)),
      [false, false, false, false, true, true, true],
    );
  });
});
