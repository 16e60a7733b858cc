import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ADDRESSES } from '../../../server/src/linter/options';
import { LinearModel } from '../../../server/src/translation/linear-model';
import { MAX_CHARACTERS, REFUSALS } from '../../../server/src/translation/refusals';
import { MAX_TOKENS, type Translator } from '../../../server/src/translation/translator';
import { loadGrammars } from '../../../server/src/model-store/translation-files';
import { lint } from '../../support/lint';
import { CASES } from './cases';
import { bareTranslator, fullTranslator } from './support';
import { store } from '../../support/models';

/** টি and টা are both right, and the n-gram model chooses. */
const gist = (text: string): string => text.normalize('NFC').replaceAll('টি', 'টা');

function assertOffers(translator: Translator, english: string, bangla: string): void {
  const { drafts, refusal } = translator.translate(english);
  assert.ok(drafts.map(gist).includes(gist(bangla)), `${english} gave ${refusal?.en ?? drafts.join(' / ')}`);
}

describe('translator', () => {
  for (const [kind, cases] of Object.entries(CASES)) {
    it(`drafts ${kind}`, () => {
      const translator = bareTranslator();
      for (const [english, bangla] of cases) assertOffers(translator, english, bangla);
    });
  }

  it('offers সে and তিনি, one of them for a whole sentence, and তিনি first where respect is due', () => {
    const firstTwo = (english: string) => fullTranslator().translate(english, 2).drafts;
    assert.deepEqual(
      firstTwo('He reads his book.').map(draft => draft.split(' ', 2).join(' ')),
      ['সে তার', 'তিনি তাঁর'],
    );
    assert.match(firstTwo('My mother lost her keys.')[0], /^আমার মা তাঁর /);
  });

  it('names the unknown verb of a command as the reason for no draft', () => {
    assert.deepEqual(bareTranslator().translate('Shred the folder').refusal, REFUSALS.unknownWords(['Shred']));
  });

  it('puts the right sense first, as shipped', () => {
    const translator = fullTranslator();
    const expected = {
      'The file was not found.': 'পাওয়া যায়নি।$',
      'The server is down.': 'বন্ধ',
      'Table of Contents': '^সূচিপত্র$',
      'Merge the branch.': '^(?:ব্রাঞ্চ|শাখা)',
      'Play all': 'চালান$',
      'He might not come.': 'নাও পারে',
      'It can be done later.': 'পরে করা যা',
      'As far as I remember.': '^যতদূর',
      'Your password must be at least 8 characters long': '^আপনার পাসওয়ার্ড (?:অন্তত|কমপক্ষে) [8৮] অক্ষরের হতে হবে$',
    };
    for (const [english, pattern] of Object.entries(expected))
      assert.match(translator.translate(english).drafts.at(0) ?? english, new RegExp(pattern.normalize('NFC')));
  });

  it('drafts plain sentences, as shipped', () => {
    const translator = fullTranslator();
    const plain = [
      'I like sweets.',
      'The market opens at eight.',
      'When does the museum close?',
      'If you come tomorrow, we will go to the river.',
    ];
    assert.deepEqual(
      plain.filter(english => translator.translate(english).refusal),
      [],
    );
  });

  it('tells a command from a noun phrase that starts with the same word, as shipped', () => {
    const translator = fullTranslator();
    const labels = ['Download file', 'Download speed', 'Upload photo', 'Upload limit', 'Edit comment', 'Edit mode'];
    assert.deepEqual(
      labels.map(label => translator.translate(label).drafts[0].endsWith('করুন')),
      [true, false, true, false, true, false],
    );
  });

  it('makes pronouns and verbs follow the word for "you"', () => {
    const expected = {
      'Where are you going?': ['আপনি কোথায় যাচ্ছেন?', 'তুমি কোথায় যাচ্ছ?', 'তুই কোথায় যাচ্ছিস?'],
      'Write your name.': ['আপনার নাম লিখুন।', 'তোমার নাম লেখো।', 'তোর নাম লেখ।'],
      'Do not wait.': ['অপেক্ষা করবেন না।', 'অপেক্ষা করো না।', 'অপেক্ষা করিস না।'],
    };
    ADDRESSES.forEach((you, at) => {
      for (const [english, drafts] of Object.entries(expected))
        assertOffers(bareTranslator({ you }), english, drafts[at]);
    });
  });

  it('prefers the glossary, and inflects its terms', () => {
    const translator = bareTranslator({
      glossary: { file: 'নথি', 'edge cache': 'প্রান্তিক ক্যাশ', 'to frob': 'ফ্রব', Zorbia: 'জরবিয়া' },
    });
    assertOffers(translator, 'Delete the files.', 'নথিগুলো মুছে ফেলুন।');
    assertOffers(translator, 'We frobbed the edge caches.', 'আমরা প্রান্তিক ক্যাশগুলো ফ্রব করলাম।');
    assertOffers(translator, 'I live in Zorbia.', 'আমি জরবিয়ায় থাকি।');
  });

  it('keeps what lies around and between sentences, and any Bangla ones', () => {
    assertOffers(
      bareTranslator(),
      '## Cancel\n\n"I eat rice."  আমি Git জানি।\n- We sleep\n- They sleep\n',
      '## বাতিল\n\n"আমি ভাত খাই।"  আমি Git জানি।\n- আমরা ঘুমাই\n- তারা ঘুমায়\n',
    );
  });

  it('keeps unnumbered placeholders in their order, or declines', () => {
    const translator = bareTranslator();
    assertOffers(translator, '%s has been added to %s.', '%s %s-এ যোগ করা হয়েছে।');
    assert.deepEqual(translator.translate('Open %s instead of %s').refusal, REFUSALS.placeholderOrder);
    assert.match(translator.translate('Open %1$s instead of %2$s').drafts[0], /^%2\$s.*%1\$s/);
  });

  it('declines with a reason', () => {
    const refusalOf = (text: string): unknown => bareTranslator().translate(text).refusal;
    assert.deepEqual(refusalOf('the of and to in'), REFUSALS.noRule);
    assert.deepEqual(refusalOf('I eat rice. Wibble the flurb.'), REFUSALS.unknownWords(['Wibble', 'flurb']));
    assert.deepEqual(refusalOf('আমি ভাত খাই। 42'), REFUSALS.noEnglish);
    assert.deepEqual(refusalOf('You may not use this name.'), REFUSALS.poorFit);
    assert.deepEqual(refusalOf('Kubernetes'), REFUSALS.onlyNames);
    assert.deepEqual(refusalOf('very '.repeat(MAX_TOKENS + 1)), REFUSALS.longSentence(MAX_TOKENS));
    assert.deepEqual(refusalOf('a'.repeat(MAX_CHARACTERS + 1)), REFUSALS.longText);
    assert.deepEqual(
      bareTranslator({}, { proofread: () => undefined }).translate('I eat rice.').refusal,
      REFUSALS.failsLinter,
    );
  });

  it('declines a doubtful draft, unless the sentence is short and plain', () => {
    const judging = (weight: number) => {
      const confidence = new LinearModel(`*\t${weight}`);
      return bareTranslator({}, { confidence: { everyday: confidence, software: confidence } });
    };
    const long = 'The man who came to our house yesterday with a dog and a small cat is my uncle.';
    assert.equal(judging(1000).translate(long).refusal, undefined);
    assert.deepEqual(judging(0).translate(long).refusal, REFUSALS.unsure);
    assert.equal(judging(0).translate('I eat rice.').refusal, undefined);
  });

  it('puts only a simple tense after the না of a condition', () => {
    const { drafts } = bareTranslator().translate('If the page is not working, try again.');
    assert.ok(drafts.length > 0 && drafts.every(draft => /না (?:করে|করলে)/.test(draft)), drafts.join());
  });

  it('keeps the "if" of a clause that also has a set phrase', () => {
    const [{ candidates }] = bareTranslator().pools('Call me if you need money.', 'everyday');
    assert.deepEqual(
      candidates.map(({ text }) => text).filter(text => !/যদি|লে /.test(text)),
      [],
    );
  });

  it('puts no perfect tense after যদি', () => {
    const pools = bareTranslator().pools('If the link has expired, try again.', 'software');
    const conditions = pools[0].candidates.map(({ text }) => text).filter(text => text.startsWith('যদি'));
    assert.ok(conditions.length > 0 && conditions.every(text => text.includes('থাকে,')), conditions.join());
  });

  it('offers only drafts that pass the linter, in the project’s house style', () => {
    const translator = fullTranslator();
    const drafts = CASES.negation.flatMap(([english]) => translator.translate(english).drafts);
    assert.ok(drafts.length >= CASES.negation.length);
    assert.deepEqual(
      drafts.flatMap(draft => lint(draft)),
      [],
    );
    const styled = fullTranslator({ preferredTerms: { পানি: 'জল' } }).translate('I need water.').drafts;
    assert.ok(styled.length > 0 && styled.every(draft => draft.includes('জল')), styled.join());
  });

  it('gives drafts or a reason for any text', () => {
    const words = [
      ...loadGrammars(store).software.words,
      ...'I you it he dog files Tom ran eaten going have need good 3 {x} " ( ) , ? . \0 ভাত'.split(' '),
    ];
    const text = fc.oneof(
      fc.array(fc.constantFrom(...words), { maxLength: 6 }).map(list => list.join(' ')),
      fc.string({ unit: 'grapheme' }),
    );
    const translator = bareTranslator();
    fc.assert(
      fc.property(text, english => {
        const { drafts, refusal } = translator.translate(english);
        assert.notEqual(drafts.length > 0, refusal !== undefined);
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});
