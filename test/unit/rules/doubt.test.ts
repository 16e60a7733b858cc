import assert from 'node:assert/strict';
import { isLikelyIn, tallySlip } from '../../../server/src/rule-kit/doubt';
import { isNarration, tallySpeech } from '../../../server/src/rule-kit/speech';
import { type DocumentFacts, type Sentence, WORDS_TAG } from '../../../server/src/rule-kit/rule';
import { encodeLetters } from '../../../server/src/text/normalise';
import { tokenise } from '../../../server/src/text/sentences';

const sentenceOf = (text: string) =>
  ({
    text,
    tokens: tokenise(text),
    words: tokenise(text).map(({ key }) => ({
      key,
      answerTo: () => undefined,
      answer: (_: number, isSo: boolean) => isSo,
    })),
    word: () => ({ entry: 1, edited: 0, informal: 0, isInDictionary: true }),
  }) as unknown as Sentence;

function documentOf({ words = 2000, slips = 0, speeches = 0 }) {
  const tags: string[] = [];
  const reporter = { tally: (tag: string) => tags.push(tag), propose: () => assert.fail() };
  for (let count = 0; count < slips; count++) tallySlip(0.95, reporter);
  for (let count = 0; count < speeches; count++) tallySpeech({ text: '— ভালু আছি।' }, reporter);
  return { count: tag => (tag === WORDS_TAG ? words : tags.filter(other => other === tag).length) } as DocumentFacts;
}

const stands = (confidence: number, document: DocumentFacts, sentence = sentenceOf('আমি ভালু আছি।')) =>
  isLikelyIn(sentence, { kind: 'misspelt', from: 1, to: 2, confidence, cutoff: 0.4, replacements: ['ভালো'] })(document);

describe('a doubtful slip', () => {
  it('stands in a short or a careless document, but not in a long and careful one', () => {
    const documents = [{ words: 20 }, { slips: 20 }, {}].map(documentOf);
    assert.deepEqual(
      documents.map(document => stands(0.5, document)),
      [true, true, false],
    );
  });

  it('never stands below the cut-off', () => assert.ok(!stands(0.39, documentOf({ slips: 500 }))));

  it('is dropped in a play, and in a line of speech', () => {
    assert.ok(!stands(0.8, documentOf({ slips: 20, speeches: 60 })));
    assert.ok(!stands(0.8, documentOf({ slips: 20, speeches: 1 }), sentenceOf('— ভালু আছি।')));
  });

  it('stands anywhere once it is sure', () => assert.ok(stands(0.9, documentOf({ speeches: 60 }))));
});

describe('speech without quotation marks', () => {
  function isSpoken(text: string): boolean {
    const tags: string[] = [];
    tallySpeech({ text }, { tally: tag => tags.push(tag), propose: () => assert.fail() });
    return !isNarration(sentenceOf(text))({ count: tag => Number(tags.includes(tag)) } as DocumentFacts);
  }

  it('follows a verb of saying and a comma, however the verb is encoded', () => {
    const told = 'সে বললো, ভালু আছি।';
    const texts = [told, encodeLetters(told, { precomposedNukta: true, splitVowels: true }), 'সে চললো, ভালু আছি।'];
    assert.deepEqual(texts.map(isSpoken), [true, true, false]);
  });
});
