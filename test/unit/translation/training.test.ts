import assert from 'node:assert/strict';
import { DEFAULT_OPTIONS } from '../../../server/src/linter/options';
import { align } from '../../../server/tools/translation/align';
import { evaluate, fScore, wordByWord } from '../../../server/tools/translation/evaluate';
import { learnPairs } from '../../../server/tools/translation/learn-pairs';
import { isHeldOut } from '../../../server/tools/translation/parallel';
import { commandSigns, isCommandBy } from '../../../server/src/translation/commands';
import { LinearModel } from '../../../server/src/translation/linear-model';
import { learnCommands } from '../../../server/tools/translation/learn-commands';
import { closenessOf, learnConfidence } from '../../../server/tools/translation/learn-confidence';
import { learnDomains } from '../../../server/tools/translation/learn-domains';
import { learnLabels } from '../../../server/tools/translation/learn-labels';
import { exampleOf, FeatureIndex, learnPreferences } from '../../../server/tools/translation/learn-preferences';
import type { Candidate } from '../../../server/src/translation/candidates';
import { Domains } from '../../../server/src/translation/domain';
import { englishSentences } from '../../../server/src/translation/english/sentences';
import { Preferences } from '../../../server/src/translation/preferences';
import { Dictionary, parseEntries } from '../../../server/src/translation/dictionary';
import { loadEnglishTagger } from '../../../server/src/model-store/syntax-models';
import { loadDictionaries, loadDictionary, loadGrammars } from '../../../server/src/model-store/translation-files';
import { store } from '../../support/models';

describe('translation: learning pairs', () => {
  it('links words whatever their order', () => {
    const pairs = ['a b:B A', 'a c:C A', 'b c:C B'].map(
      pair => pair.split(':').map(side => side.split(' ')) as [string[], string[]],
    );
    assert.deepEqual(align(pairs)[0], [
      [1, 0],
      [0, 1],
    ]);
  });

  it('learns the stems of words that the written lexicon lacks', () => {
    const pairs = [
      ['I saw a horse.', 'আমি ঘোড়া দেখলাম।'],
      ['We bought horses.', 'আমরা ঘোড়াগুলো কিনলাম।'],
      ['I buy a book.', 'আমি বই কিনি।'],
      ['We saw a book.', 'আমরা বই দেখলাম।'],
    ].map(([english, bangla]) => ({ source: english, references: [bangla] }));
    const learned = parseEntries(
      learnPairs(
        pairs,
        new Dictionary(parseEntries('[N]\nbook\tবই\n[V]\nsee\tদেখা', 'written')),
        loadEnglishTagger(store),
      ),
      'learned',
    );
    assert.deepEqual(
      learned.map(({ category, english, senses }) => [category, english, ...senses[0].words]),
      [
        ['N', 'horse', 'ঘোড়া'.normalize('NFC')],
        ['V', 'buy', 'কেনা'],
      ],
    );
  });
});

describe('translation: learning no opposite', () => {
  it('leaves out a denied word whose Bangla denies with a word of its own', () => {
    const learnedFrom = (bangla: string): string[] => {
      const pairs = [
        ['The book is unhelpful.', `বই ${bangla}`],
        ['The pen is unhelpful.', `কলম ${bangla}`],
        ['The book is red.', 'বই লাল'],
        ['The pen is red.', 'কলম লাল'],
      ].map(([source, reference]) => ({ source, references: [reference] }));
      const text = learnPairs(pairs, new Dictionary([]), loadEnglishTagger(store));
      return parseEntries(text, 'learned').map(({ english }) => english);
    };
    assert.deepEqual(
      ['অকেজো', 'সহায়ক'].map(bangla => learnedFrom(bangla).includes('unhelpful')),
      [true, false],
    );
  });
});

describe('translation: learning from software', () => {
  const pair = (source: string, bangla: string, team?: string) => ({ source, references: [bangla], team });

  it('keeps only short labels on which teams agree', () => {
    const pairs = ['a', 'b'].flatMap(team => [
      pair('Find', 'খুঁজুন', team),
      pair('Find it in here', 'এখানে খুঁজুন', team),
      pair('Open', team === 'a' ? 'খুলুন' : 'খোলা', team),
      pair('Close', 'বন্ধ', 'a'),
    ]);
    assert.deepEqual(
      parseEntries(learnLabels(pairs), 'written').map(({ english }) => english),
      ['find'],
    );
  });

  it('tells the domains apart by their words', () => {
    const domains = new Domains(
      learnDomains(Array(20).fill(pair('the server', 'সার্ভার')), Array(20).fill(pair('the tree', 'গাছ'))),
    );
    assert.deepEqual(
      ['The server fell.', 'The tree fell.'].map(text => domains.of(englishSentences(text))),
      ['software', 'everyday'],
    );
  });

  it('learns which wording a cue calls for', () => {
    const candidates = ['ডাল', 'শাখা'].map(
      text => ({ text, words: [text], options: [], prior: 0, score: 0 }) as unknown as Candidate,
    );
    const index = new FeatureIndex();
    const examples = Array.from({ length: 10 }, (_, at) => (at % 2 ? ['tree', 'ডাল'] : ['bank', 'শাখা'])).map(
      ([cue, wanted]) => exampleOf({ cues: [cue], candidates }, pair(cue, wanted), index) ?? [],
    );
    const preferences = new Preferences(learnPreferences(examples, index));
    const [onTree, atBank] = ['tree', 'bank'].map(cue => candidates.map(preferences.judge([cue])));
    assert.ok(onTree[0] > onTree[1] && atBank[1] > atBank[0]);
  });
});

describe('translation: learning which labels are commands', () => {
  it('goes by the verb of the translation, and carries that over to other labels', () => {
    const [dictionary, grammar] = [loadDictionaries(store).software, loadGrammars(store).software];
    const pairs = [
      ['Copy link', 'লিংক কপি করুন'],
      ['Copy image', 'ছবি কপি করুন'],
      ['Call volume', 'কলের ভলিউম'],
      ['Call button', 'কলের বোতাম'],
    ].map(([source, bangla]) => ({ source, references: [bangla] }));
    const model = new LinearModel(learnCommands(pairs, dictionary, grammar));
    const isCommand = (label: string): boolean | undefined => {
      const signs = commandSigns(englishSentences(label)[0].tokens, dictionary, grammar);
      return signs && isCommandBy(model, signs);
    };
    assert.deepEqual(['Copy folder', 'Call folder', 'Call the owner'].map(isCommand), [true, false, undefined]);
  });
});

describe('translation: learning confidence', () => {
  it('finds the sign that bad drafts share', () => {
    const outcomes = Array.from({ length: 3000 }, (_, at) => ({
      signs: new Map([
        ['*', 1],
        ...(at % 2 ? [['bad rule', 1] as const] : []),
        ...(at % 3 ? [['idle rule', 1] as const] : []),
      ]),
      value: at % 2 ? 0.3 : 0.8,
    }));
    const lines = learnConfidence(outcomes).trim().split('\n').slice(1);
    const tenths = lines
      .map(line => line.split('\t'))
      .map(([sign, weight]) => [sign, Math.round(Number(weight) / 100)]);
    assert.deepEqual(
      tenths.filter(([, weight]) => weight !== 0),
      [
        ['*', 8],
        ['bad rule', -5],
      ],
    );
  });

  it('forgives a spelling, but not another word', () => {
    assert.equal(closenessOf('সে কাজ করল।', ['সে কাজ করলো।']), 1);
    assert.ok(closenessOf('সে গান করল।', ['সে কাজ করল।']) < 0.7);
  });
});

describe('translation: measuring', () => {
  it('splits by the English words alone', () => {
    const sentences = Array.from({ length: 50 }, (_, count) => `I have ${count} pens.`);
    assert.deepEqual(
      sentences.map(isHeldOut),
      sentences.map(sentence => isHeldOut(sentence.toUpperCase().replace('.', '!'))),
    );
    assert.deepEqual(new Set(sentences.map(isHeldOut)), new Set([true, false]));
  });

  it('counts each shared word once, against the best reference', () => {
    assert.equal(fScore('আমি আমি ভাত।', ['সে যায়।', 'আমি ভাত খাই!']), 2 / 3);
  });

  it('scores a refusal as nothing only in the figure for all sentences', () => {
    const { answered, score, scoreOfAll } = evaluate(
      ['a', 'b'].map(english => ({ source: english, references: ['বই'] })),
      english => (english === 'a' ? 'বই' : undefined),
    );
    assert.deepEqual([answered, score, scoreOfAll], [0.5, 1, 0.5]);
  });

  it('has a baseline that neither reorders nor inflects', () => {
    assert.equal(
      wordByWord('I bought books', loadDictionary(store, DEFAULT_OPTIONS), loadEnglishTagger(store)),
      'আমি কেনা বই',
    );
  });
});
