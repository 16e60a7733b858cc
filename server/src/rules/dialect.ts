import { tallyDialectSpeech } from '../rule-kit/dialect-speech';
import { inCholito, isStray, replacing } from '../rule-kit/proposals';
import type { DocumentFacts, Rule } from '../rule-kit/rule';
import { isNarration, isVerse, tallySpeech } from '../rule-kit/speech';
import { nonStandardWords } from '../rule-kit/standard-forms';
import { looksTransliterated } from '../rule-kit/transliteration';

const CALCUTTA_TAG = 'dialect:calcutta';

/** A second করলুম in a short text is no slip but the narrator's voice. */
const CALCUTTA_SLIPS = 1;

const isStrayCalcutta = (document: DocumentFacts): boolean =>
  document.count(CALCUTTA_TAG) <= CALCUTTA_SLIPS || isStray(document, CALCUTTA_TAG, CALCUTTA_SLIPS);

export const dialect: Rule = {
  id: 'dialect',
  severity: 'warning',
  summary: {
    en: 'Regional and colloquial forms (করতেছি, হইছে, লগে) give way to the standard ones in prose. Quoted speech is left alone.',
    bn: 'প্রমিত গদ্যে আঞ্চলিক ও কথ্য রূপের (করতেছি, হইছে, লগে) বদলে প্রমিত রূপ লেখা হয়। উদ্ধৃতিতে এগুলো চলে।',
  },
  examples: [
    { wrong: 'আমরা একটি নতুন বই লিখতেছি।', right: 'আমরা একটি নতুন বই লিখছি।' },
    { wrong: 'আজ অনেক বৃষ্টি হইছে।', right: 'আজ অনেক বৃষ্টি হয়েছে।' },
  ],
  checkBlock: tallySpeech,
  check(sentence, reporter) {
    tallyDialectSpeech(sentence, reporter);
    for (const found of nonStandardWords(sentence)) {
      const { key, quoted } = found.word;
      if (found.marking !== 'dialect' || quoted || found.word.isIn('not-dialect') || isVerse(sentence, found.word))
        continue;
      if (looksTransliterated(found.word)) continue;
      const isNarrated = isNarration(sentence);
      const calcutta = found.word.isIn('old-calcutta');
      if (calcutta) reporter.tally(CALCUTTA_TAG);
      reporter.propose({
        ...replacing(found, found.standards),
        confidence: found.confidence,
        holds: document => inCholito(document) && isNarrated(document) && (!calcutta || isStrayCalcutta(document)),
        message: {
          en: `“${key}” is regional or colloquial. Standard Bangla has “${found.standards[0]}”.`,
          bn: `“${key}” আঞ্চলিক বা কথ্য রূপ। প্রমিত বাংলায় লেখা হয় “${found.standards[0]}”।`,
        },
      });
    }
  },
};
