import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isWithinSlips, nearWordsIn } from '../../../server/src/lexicon/near-words';
import { differOnlyIn } from '../../../server/src/lexicon/slips';

const word = fc.string({ unit: fc.constantFrom(...'কমলাি্ো'), minLength: 1, maxLength: 6 });

describe('near words', () => {
  it('are those that a comparison with every word finds, in the order of the list', () => {
    fc.assert(
      fc.property(
        fc.array(word, { minLength: 60, maxLength: 200 }),
        word,
        fc.constantFrom(1, 2),
        (list, sought, slips) => {
          assert.deepEqual(
            nearWordsIn(list).within(slips, sought),
            list.filter(other => other !== sought && isWithinSlips(sought, other, slips)),
          );
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  it('differ only in some letters if they are the same without them', () => {
    const bare = (text: string) => text.replace(/[্ো]/g, '');
    const short = fc.string({ unit: fc.constantFrom(...'কম্ো'), maxLength: 4 });
    fc.assert(
      fc.property(short, short, (a, b) => assert.equal(differOnlyIn(a, b, '্ো'), bare(a) === bare(b))),
      { seed: 1, numRuns: 1000 },
    );
  });
});
