import assert from 'node:assert/strict';
import fc from 'fast-check';
import { writeCounts } from '../../../server/src/ngram/arpa/write';
import { fillBuckets, findEntry, listEntries, MAX_VOCABULARY } from '../../../server/src/ngram/buckets';
import { scoreInBulk, WINDOW } from '../../../server/src/ngram/bulk';
import { LOG_ZERO, quantise } from '../../../server/src/ngram/quantise';
import { Reading } from '../../../server/src/ngram/reading';
import { byFrequency, countsOf, FIRST_WORD, modelOf, randomSentences } from './support';

const CORPUS = byFrequency(randomSentences(400, 12, 3));
const words = fc.array(fc.integer({ min: FIRST_WORD - 1, max: FIRST_WORD + 5 }), { maxLength: 9 });

describe('the n-gram table', () => {
  it('counts as a map of strings does', () => {
    for (const minCount of [1, 3]) {
      const expected = new Map<string, number>();
      for (const framed of CORPUS.map(sentence => [0, ...sentence, 1])) {
        for (let at = 0; at < framed.length; at++) {
          for (let end = at + 1; end <= Math.min(at + 4, framed.length); end++)
            expected.set(framed.slice(at, end).join(' '), (expected.get(framed.slice(at, end).join(' ')) ?? 0) + 1);
        }
      }
      const lines = [
        ...writeCounts(
          Array.from({ length: 20 }, (_, id) => String(id)),
          countsOf(CORPUS, 4, minCount),
          minCount,
        ),
      ]
        .join('')
        .trimEnd()
        .split('\n');
      assert.deepEqual(
        lines.sort(),
        [...expected]
          .filter(([, count]) => count >= minCount)
          .map(entry => entry.join('\t'))
          .sort(),
      );
    }
  });

  it('finds and lists exactly the pairs that it was given', () => {
    const pair = fc.tuple(fc.nat(999), fc.oneof(fc.nat(5), fc.nat(MAX_VOCABULARY - 1)));
    fc.assert(
      fc.property(fc.uniqueArray(pair, { selector: String, minLength: 1, size: 'medium' }), ([absent, ...pairs]) => {
        const buckets = fillBuckets(
          Uint32Array.from(pairs, ([context]) => context),
          Uint32Array.from(pairs, ([, word]) => word),
          1000,
        );
        const { context, word } = listEntries(buckets);
        assert.deepEqual(
          pairs.map(each => findEntry(buckets, ...each)),
          [...buckets.places],
        );
        assert.deepEqual(
          Array.from(buckets.places, place => [context[place], word[place]]),
          pairs,
        );
        assert.equal(findEntry(buckets, ...absent), -1);
      }),
      { seed: 1 },
    );
  });

  it('quantises within half a step, and keeps zero probability apart', () => {
    fc.assert(
      fc.property(fc.array(fc.oneof(fc.float({ min: -20, max: 5, noNaN: true }), fc.constant(LOG_ZERO))), values => {
        const { codes, levels } = quantise(Float32Array.from(values));
        values.forEach((value, i) => assert.ok(Math.abs(levels[codes[i]] - value) <= 25 / 508 + 1e-5));
      }),
      { seed: 1 },
    );
  });

  for (const [method, order, minCount] of [
    ['wbb', 4, 1],
    ['wbb', 4, 3],
    ['katz', 5, 2],
    ['witten-bell', 3, 1],
    ['kneser-ney', 2, 1],
    ['wbb', 1, 1],
  ] as const) {
    it(`scores in bulk as it does sentence by sentence (${method}, order ${order}, least count ${minCount})`, () => {
      const model = modelOf(CORPUS, method, order, minCount);
      const sentences = [[], ...randomSentences(40_000, 8, 9)];
      const bulk = scoreInBulk(model.table, Uint32Array.from(sentences.flatMap(ids => [0, ...ids, 1])));
      assert.ok(bulk.length > WINDOW);
      const reading = new Reading(model);
      let start = 1;
      for (const ids of sentences) {
        reading.read(ids);
        for (let at = 0; at <= ids.length; at++) assert.equal(bulk[start + at], reading.forward(at));
        start += ids.length + 2;
      }
    });

    it(`scores an edit as reading the sentence again does (${method}, order ${order}, least count ${minCount})`, () => {
      const model = modelOf(CORPUS, method, order, minCount);
      const reading = new Reading(model);
      const total = (ids: readonly number[], of: 'forward' | 'fit'): number => {
        const fresh = new Reading(model).read(ids);
        return [...ids, 0].reduce((sum, _, at) => sum + fresh[of](at), 0);
      };
      fc.assert(
        fc.property(words, words, words, words, (before, old, replacement, after) => {
          const [written, edited] = [
            [...before, ...old, ...after],
            [...before, ...replacement, ...after],
          ];
          const edit = [before.length, before.length + old.length, replacement] as const;
          reading.read(written);
          assert.ok(Math.abs(reading.gain(...edit) - (total(edited, 'forward') - total(written, 'forward'))) < 1e-9);
          assert.ok(Math.abs(reading.fitGain(...edit) - (total(edited, 'fit') - total(written, 'fit'))) < 1e-9);
          const fresh = new Reading(model).read(edited);
          assert.deepEqual(
            reading.fitsFrom(before.length, replacement),
            replacement.map((_, at) => fresh.fit(before.length + at)),
          );
        }),
        { seed: 1, numRuns: 300 },
      );
    });
  }
});
