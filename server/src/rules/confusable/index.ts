import { wordClass } from '../../knowledge/word-classes';
import { wordTable } from '../../knowledge/word-tables';
import { confusedWith, meaningOf } from '../../lexicon/listed';
import { inOwnVariant } from '../../rule-kit/own-variant';
import { asDoubtful, inCholito, replacements, replacing } from '../../rule-kit/proposals';
import type { Word } from '../../lexicon/word';
import { isLikelyIn } from '../../rule-kit/doubt';
import { proposalFor, suspectsOf, unlessOldUsage } from '../../rule-kit/ranked';
import type { Message, Proposal, Reporter, Rule, Sentence } from '../../rule-kit/rule';
import { type Cursor, wordsOf } from '../../syntax/cursor';
import { isFormIn } from '../../syntax/words';
import { describeConfusion } from '../spelling/messages';
import { asksWhich, indefiniteFor, isPlainlyAny } from './any-or-which';
import { isProbableIn } from './guess-odds';
import { isGoodGuess } from './guesses';
import { checkHomophones } from './homophones';
import { opensCompoundVerb, isFittingVerb, isJudgedOpinion, isNamed, isSeldomASlip, unlessStressed } from './meant';
import { tallyKeptApart, tallyMisuse, unmarkedAt } from './unmarked';
import { asksWhether, opensAsWhat } from './what-or-whether';
import { tokensThat } from '../../rule-kit/sieve';

const CONFIDENCE = { byFrame: 0.85, byCompany: 0.75, byHabit: 0.6 };

function messageFor(written: string, right: string): Message {
  const [wrong, meant] = [written, right].map(meaningOf);
  if (!wrong || !meant || !confusedWith(written).includes(right))
    return {
      en: `The words around it suggest “${right}”, not “${written}”.`,
      bn: `আশপাশের শব্দ দেখে মনে হচ্ছে, এখানে “${written}” নয়, “${right}” হবে।`,
    };
  return describeConfusion({ word: written, meaning: wrong }, { word: right, meaning: meant });
}

const meansAny = (right: string): Message => ({
  en: `This word means “any” or “some” here, and asks nothing: “${right}”.`,
  bn: `শব্দটি এখানে প্রশ্ন নয়, অনির্দিষ্ট কিছু বা কাউকে বোঝাচ্ছে: “${right}”।`,
});

const questionWordsAndPairs = tokensThat(
  ({ key }) =>
    wordTable('indefinites').has(key) || (['whether', 'what', 'any'] as const).some(name => wordClass(name).has(key)),
);

function proposeForQuestionWord(
  word: Cursor,
  right: string,
  confidence: number,
  reporter: Reporter,
  holds?: Proposal['holds'],
): void {
  const proposalWith = (text: string): Proposal => ({
    ...replacing(word, [text]),
    confidence,
    message: word.isIn('whether') ? messageFor(word.key, text) : meansAny(text),
    // Sadhu prose is older than the distinction.
    holds: document => inCholito(document) && (holds?.(document) ?? true),
  });
  reporter.propose(inOwnVariant(right, proposalWith));
}

/** Reports a question word that its frame or its company shows to be wrong, and says whether the frame did. */
function checkQuestionWord(sentence: Sentence, word: Cursor, reporter: Reporter): boolean {
  tallyKeptApart(word, reporter);
  const right = word.isIn('whether')
    ? opensAsWhat(word)
      ? confusedWith(word.key)[0]
      : undefined
    : indefiniteFor(word);
  if (right !== undefined) {
    tallyMisuse(word, reporter);
    proposeForQuestionWord(word, right, CONFIDENCE.byFrame, reporter);
    return true;
  }
  const unmarked = unmarkedAt(sentence, word);
  if (unmarked?.isSure) tallyMisuse(word, reporter);
  if (unmarked) {
    const confidence = unmarked.isSure ? CONFIDENCE.byCompany : CONFIDENCE.byHabit;
    proposeForQuestionWord(word, unmarked.right, confidence, reporter, unmarked.holds);
  }
  return false;
}

/** As a log count. The models have seen too few uses of a rarer word to know where it fits, so its pairs are left to the patterns. */
const WELL_ATTESTED = Math.log(25);

function isTooRareToJudge({ isConfused, edited }: Word): boolean {
  return isConfused && edited < WELL_ATTESTED;
}

function isPlainlyRight(word: Cursor, guess: string): boolean {
  // আসা না আসা
  if (word.next.isIn('not') && word.next.next.key === word.key) return true;
  if (isNamed(word) || opensCompoundVerb(word) || isJudgedOpinion(word)) return true;
  if (word.isIn('lamp') && word.next.isIn('burning')) return true;
  if (wordClass('which').has(guess)) return word.key.startsWith(guess) && isPlainlyAny(word);
  if (word.isIn('notice')) return isFormIn(word.next, 'verb-after-notice');
  if (word.isIn('whether')) return wordClass('what').has(guess) && asksWhether(word);
  return word.isIn('which') && guess.startsWith(word.key) && asksWhich(word);
}

function checkRanked(sentence: Sentence, settled: readonly Cursor[], reporter: Reporter): void {
  for (const suspect of suspectsOf(sentence, 'confused')) {
    const word = wordsOf(sentence.tokens)[suspect.from],
      [guess, ...others] = suspect.replacements;
    if (settled.includes(word) || isPlainlyRight(word, guess)) continue;
    if (isTooRareToJudge(sentence.word(word.key))) continue;

    // Question words are judged partly by the end mark, so a finding on that mark comes first.
    const reach = word.isIn('confused-question-word') ? sentence.tokens.at(-1) : undefined;
    const isLikely = isLikelyIn(sentence, suspect),
      isCurrent = unlessOldUsage(sentence, suspect),
      isUnstressed = unlessStressed(word, guess, reporter);
    const holds: Proposal['holds'] = document => isLikely(document) && isCurrent(document) && isUnstressed(document);
    const proposal = proposalFor(sentence, suspect, messageFor(word.key, guess));
    const propose = (ranked: Proposal, isBorneOut: Proposal['holds'] = () => true): void => {
      const proposalWith = (text: string): Proposal => ({
        ...ranked,
        message: messageFor(word.key, text),
        fixes: replacements(ranked, [text, guess, ...others]),
        reach,
        holds: document => holds(document) && isBorneOut(document),
      });
      reporter.propose(inOwnVariant(guess, proposalWith));
    };
    if (confusedWith(word.key).includes(guess)) {
      propose(isSeldomASlip(word, guess) ? asDoubtful(proposal) : proposal);
      continue;
    }
    // Where both stand, the more confident one is shown.
    if (!isFittingVerb(word, guess) && isGoodGuess(sentence, word, suspect))
      propose(proposal, isProbableIn(sentence, word, suspect));
    propose(asDoubtful(proposal));
  }
}

export const confusable: Rule = {
  id: 'confusable',
  severity: 'warning',
  lexical: true,
  summary: {
    en: 'A real word written for another that sounds or looks like it (কি/কী, কোন/কোনো, পরা/পড়া, ভাসা/ভাষা). The words around it decide.',
    bn: 'একটি শব্দের জায়গায় একই রকম শোনায় বা দেখায় এমন অন্য শব্দ (কি/কী, কোন/কোনো, পরা/পড়া, ভাসা/ভাষা)। আশপাশের শব্দ দেখে বিচার করা হয়।',
  },
  examples: [
    { wrong: 'আমার হাতে কোন টাকা নেই।', right: 'আমার হাতে কোনো টাকা নেই।' },
    { wrong: 'বইটি পরে আমার খুব ভালো লেগেছে।', right: 'বইটি পড়ে আমার খুব ভালো লেগেছে।' },
  ],
  check(sentence, reporter) {
    const settled = questionWordsAndPairs(sentence).filter(word => checkQuestionWord(sentence, word, reporter));
    checkRanked(sentence, settled, reporter);
    checkHomophones(sentence, reporter);
  },
};
