import assert from 'node:assert/strict';
import { CurrentSentence } from '../../../server/src/linter/current-sentence';
import { DEFAULT_OPTIONS } from '../../../server/src/linter/options';
import { loadModels } from '../../../server/src/model-store/model-files';
import { readingsOf } from '../../../server/src/patterns/readings';
import type { Candidate, Corpus } from '../../../server/tools/classes/evidence';
import { frameCandidates } from '../../../server/tools/classes/frames';
import { nounCandidates } from '../../../server/tools/classes/nouns';
import { pairCandidates } from '../../../server/tools/classes/pairs';
import { store } from '../../support/models';

const lexicon = new CurrentSentence(loadModels(store).models, DEFAULT_OPTIONS);

function listed(list: (corpus: Corpus) => Candidate[], ...lines: string[]): string[] {
  const candidates = list({
    sentences: lines.map(line => line.split(' ')),
    readings: word => readingsOf(lexicon, word),
  });
  return candidates.map(({ kind, word, count }) => `${kind} ${word} ${count}`);
}

describe('candidates for the word classes', () => {
  it('tell people from things, and leave out nouns that have a class', () => {
    assert.deepEqual(listed(nounCandidates, 'রোহিঙ্গারা', 'রোহিঙ্গাদের', 'মামলাটি', 'বইটি', 'শিক্ষকেরা'), [
      'person রোহিঙ্গা 2',
      'thing-or-animal মামলা 1',
    ]);
  });

  it('pair a noun with its adjective, unless a table has them', () => {
    assert.deepEqual(listed(pairCandidates, 'শূন্য শূন্যতা দক্ষ দক্ষতা'), ['তা> শূন্যতা>শূন্য 1']);
  });

  it('count the postposition before a compound verb in any form', () => {
    const found = listed(frameCandidates, 'চাকরি থেকে অবসর নিলেন ।', 'খেলা থেকে অবসর নেবেন ।');
    assert.deepEqual(found, ['থেকে অবসর নেওয়া 2']);
  });
});
