import { wordClass } from '../knowledge/word-classes';
import { isNarration } from '../rule-kit/speech';
import { readWord } from '../syntax/words';

import { type DocumentFacts, type Message, type Rule, type Sentence, WORDS_TAG } from '../rule-kit/rule';

const MESSAGE: Message = {
  en: 'This sentence does not read as Bangla. Check the order of its words, here first.',
  bn: 'বাক্যটি স্বাভাবিক বাংলার মতো পড়া যাচ্ছে না। শব্দের ক্রম দেখে নিন, প্রথমে এখানে।',
};

/** Any other finding says more. */
const CONFIDENCE = 0.25;
const LONGEST_FRAGMENT = 7;
const NUMBER_MARGIN = 1;

/** Labels, headings, verse and verbless fragments are not sentences, speech keeps to no order, and the model has seen too little of Bangla mixed with English. */
function isProseSentence({ kind, tokens }: Sentence): boolean {
  return (
    kind === 'paragraph' &&
    tokens.at(-1)?.kind === 'end' &&
    !tokens.some(token => token.kind === 'foreign' || token.quoted) &&
    (tokens.length > LONGEST_FRAGMENT || tokens.some(({ key }) => readWord(key).finite.length > 0))
  );
}

/** A story turns its words about freely, so its sentences must score this much lower. */
const STORY_MARGIN = 1.5;
const STORY_TAG = 'story-tense';
const STORY = { leastSentences: 4, wordsPerSentence: 150 };

/** Stories are told in the simple past (সে চলে গেল), which reports and manuals seldom use. */
function endsInStoryTense({ tokens }: Sentence): boolean {
  const last = tokens.at(-2);
  return (
    last !== undefined &&
    readWord(last.key).finite.some(({ form, lemma }) => form === 'past' && !wordClass('verb-exist').has(lemma))
  );
}

function isStory(document: DocumentFacts): boolean {
  const sentences = document.count(STORY_TAG);
  return sentences >= STORY.leastSentences && sentences * STORY.wordsPerSentence >= document.count(WORDS_TAG);
}

export const unlikelySentence: Rule = {
  id: 'unlikely-sentence',
  severity: 'information',
  summary: {
    en: 'The words of a sentence hardly fit together better than in a random order: the language model scores it below its threshold, and no other rule explains why. The weakest stretch is underlined.',
    bn: 'ভাষা-মডেলে বাক্যটির স্কোর সীমার নিচে, আর অন্য কোনো নিয়মে তার কারণ মেলেনি। সবচেয়ে দুর্বল অংশটি চিহ্নিত করা হয়।',
  },
  examples: [],
  check(sentence, reporter) {
    if (endsInStoryTense(sentence)) reporter.tally(STORY_TAG);
    if (!isProseSentence(sentence)) return;
    const verdict = sentence.verdict();
    if (!verdict || verdict.score >= verdict.threshold) return;
    const { weakest, score, threshold } = verdict;
    const stretch = sentence.tokens
      .slice(Math.max(0, weakest - 1), weakest + 2)
      .filter(({ kind }) => kind !== 'mark' && kind !== 'end');

    // All numbers are one word to the model, so it is less sure where they fit.
    if (score > threshold - NUMBER_MARGIN && stretch.some(({ kind }) => kind === 'number')) return;
    const isTold = isNarration(sentence),
      isBeyondStyle = score < threshold - STORY_MARGIN;
    reporter.propose({
      start: stretch[0].start,
      end: stretch[stretch.length - 1].end,
      message: MESSAGE,
      confidence: CONFIDENCE,
      cutoff: 0,
      reach: { start: 0, end: sentence.text.length },
      fixes: [],
      holds: document => isTold(document) && (isBeyondStyle || !isStory(document)),
      verdict: { score, threshold },
    });
  },
};
