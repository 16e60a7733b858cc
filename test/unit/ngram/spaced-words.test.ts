import assert from 'node:assert/strict';
import fc from 'fast-check';
import { SpacedWords } from '../../../server/src/ngram/spaced-words';
import { packVocabulary, RESERVED_WORDS, Vocabulary } from '../../../server/src/ngram/vocabulary';

describe('SpacedWords', () => {
  it('finds each token as the vocabulary finds it alone, also among words that share a slot', () => {
    const word = fc.string({ unit: fc.constantFrom(...'কখাa😀'), maxLength: 3 });
    fc.assert(
      fc.property(
        fc.uniqueArray(word, { size: 'large' }),
        fc.array(fc.array(word), { minLength: 1 }),
        (known, texts) => {
          const vocabulary = new Vocabulary(packVocabulary([...RESERVED_WORDS, ...known.filter(Boolean)]));
          const spaced = new SpacedWords(vocabulary.data);
          for (const tokens of texts) {
            const text = tokens.map((token, index) => token + ' \t\n'[index % 3]).join('');
            spaced.find(Uint16Array.from({ length: text.length }, (_, at) => text.charCodeAt(at)));
            const ids = tokens.map(token => vocabulary.find(token));
            assert.deepEqual([...spaced.ids.subarray(0, spaced.count)], ids);
            assert.deepEqual(
              Array.from(spaced.unknown.toArray(), token => text.slice(spaced.startOf(token), spaced.ends[token])),
              tokens.filter((token, index) => token !== '' && ids[index] < 0),
            );
          }
        },
      ),
      { seed: 1 },
    );
  });
});
