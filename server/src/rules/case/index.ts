import { reportGrammarError } from '../../rule-kit/learner';
import type { Proposal, Rule, Sentence } from '../../rule-kit/rule';
import type { Cursor } from '../../syntax/cursor';
import { asPostposition, isPostpositionWord } from '../../syntax/postpositions';
import { isPronoun, isVerb, readWord } from '../../syntax/words';
import { nounBeforePostposition, nounBeforeVerb } from './nouns';
import { falseSubjects, pronounBeforePostposition } from './pronouns';
import { tokensThat } from '../../rule-kit/sieve';

const TAG = 'case:error';
/** In tokens. */
const LONGEST_SIMPLE = 7;

/** Anyone drops the র of ের, or an ending before a postposition that is hardly ever anything else. */
const isCommonSlip = (word: Cursor): boolean =>
  isPostpositionWord(word.next) &&
  (word.next.isIn('plain-postposition') || (word.isIn('looks-locative') && !isPronoun(word)));

const governors = tokensThat(({ key }) => {
  const word = readWord(key);
  return word.postposition !== undefined || isVerb(word);
});

/** What the next word asks of this one. */
function governed(sentence: Sentence, word: Cursor): Proposal | undefined {
  const kind = asPostposition(word.next);
  if (!kind) return isVerb(word.next) ? nounBeforeVerb(sentence, word) : undefined;
  return isPronoun(word) ? pronounBeforePostposition(sentence, word) : nounBeforePostposition(sentence, word, kind);
}

export const caseRule: Rule = {
  id: 'case',
  severity: 'warning',
  summary: {
    en: 'Postpositions and set phrases decide a word’s case ending: দেশের জন্য, কাজে লাগা, আমার খিদে পেয়েছে, আমাকে যেতে হবে.',
    bn: 'অনুসর্গ ও বাঁধা গড়ন অনুযায়ী শব্দে বিভক্তি বসে: দেশের জন্য, কাজে লাগা, আমার খিদে পেয়েছে, আমাকে যেতে হবে।',
  },
  examples: [
    { wrong: 'মা আমি জন্য পিঠা বানিয়েছেন।', right: 'মা আমার জন্য পিঠা বানিয়েছেন।' },
    { wrong: 'তারা দুর্নীতি বিরুদ্ধে কথা বলেছে।', right: 'তারা দুর্নীতির বিরুদ্ধে কথা বলেছে।' },
    { wrong: 'আমি আজ ঢাকায় যেতে হবে।', right: 'আমাকে আজ ঢাকায় যেতে হবে।' },
  ],
  check(sentence, reporter) {
    const isSimple = sentence.tokens.length <= LONGEST_SIMPLE;
    for (const { previous: word } of governors(sentence)) {
      const proposal = word.kind === 'word' && governed(sentence, word);
      if (proposal) reportGrammarError(TAG, { ...proposal, standsInAnyText: isSimple || isCommonSlip(word) }, reporter);
    }
    for (const proposal of falseSubjects(sentence))
      reportGrammarError(TAG, { ...proposal, standsInAnyText: isSimple }, reporter);
  },
};
