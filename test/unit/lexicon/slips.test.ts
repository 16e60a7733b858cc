import assert from 'node:assert/strict';
import fc from 'fast-check';
import { buildJoints } from '../../../server/src/lexicon/joints';
import { SlipSearch } from '../../../server/src/lexicon/slip-search';
import { packVocabulary, RESERVED_WORDS, Vocabulary } from '../../../server/src/ngram/vocabulary';
import { slipCost, UNSEEN_SLIP_COST } from '../../../server/src/lexicon/slips';
import { soundKey } from '../../../server/src/lexicon/sound';
import { buildWordFilter } from '../../../server/src/lexicon/word-filter';
import { learnSlips } from '../../../server/tools/bundle/slip-rates';

describe('sound keys', () => {
  it('are equal for spellings that sound alike, and differ for others', () => {
    const pairs = [
      'নদী নদি',
      'ভাষা ভাসা',
      'বাড়ি বারি',
      'চাঁদ চাদ',
      'ব্যবসা ব্যাবসা',
      'হঠাৎ হঠাত',
      'দ্বার দার',
      'কলম কমল',
      'পরে ওপরে',
    ];
    assert.deepEqual(
      pairs.map(pair => new Set(pair.split(' ').map(soundKey)).size),
      [1, 1, 1, 1, 1, 1, 1, 2, 2],
    );
  });
});

describe('slips', () => {
  const right = ['সাধারণ', 'উদাহরণ', 'ব্যাকরণ', 'অনুসরণ', 'উচ্চারণ', 'নিমন্ত্রণ'];
  const slips = learnSlips(
    right.map(word => ({ word, count: 1000 })),
    right.map(word => ({ word: word.replace('ণ', 'ন'), count: 50 })),
  );

  it('are learned at the rate at which the corpus makes them', () => {
    assert.ok(Math.abs(slipCost(slips, 'কারন', 'কারণ') + Math.log(0.05)) < 1e-6);
    assert.equal(slipCost(slips, 'কারণ', 'কারন'), UNSEEN_SLIP_COST);
  });

  it('add up when a word holds two', () =>
    assert.equal(slipCost(slips, 'গনতরন', 'গণতরণ'), 2 * slipCost(slips, 'কারন', 'কারণ')));

  it('are undone wherever they fall', () => {
    const vocabulary = new Vocabulary(packVocabulary([...RESERVED_WORDS, ...right]));
    const search = new SlipSearch(
      { slips, filter: buildWordFilter(right, 64), joints: buildJoints(right, 1024) },
      vocabulary,
    );
    fc.assert(
      fc.property(
        fc.constantFrom(...right),
        fc.nat(),
        fc.constantFrom('', 'ম', 'ু'),
        fc.nat(1),
        (word, place, typed, replaced) => {
          const at = place % word.length;
          const found: string[] = [];
          search.undo(word.slice(0, at) + typed + word.slice(at + replaced), id => found.push(vocabulary.wordOf(id)));
          assert.ok(found.includes(word));
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});
