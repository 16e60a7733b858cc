import { wordClass } from '../../knowledge/word-classes';
import type { Suspect } from '../../ranking/detector';
import { inCholito, replacements, spanning } from '../../rule-kit/proposals';
import { type Cursor, wordsOf } from '../../syntax/cursor';

import { certaintyOfEnding } from '../spelling/certainty';
import { isOwnWord, possibleEndings, withEndingJoined, withHyphenIfMistakable } from './detached-endings';
import { followsClosedWord, isEndingIn, PLAIN_ENDING_TAG } from './ending-or-word';
import { mayJoinLatinEndings, tallyLatinEndings } from './latin-habit';
import { proposalFor, suspectsOf } from '../../rule-kit/ranked';
import type { Message, Proposal, Rule } from '../../rule-kit/rule';
import { NOT } from '../../syntax/words';

/** Above that of a listed misspelling, which the fix mends too. */
const DETACHED_CONFIDENCE = 0.985;

/** Where an ending may stand apart by custom. Laws, which are in sadhu, write ধারা ১৪ এর. */
const CUSTOMS: Readonly<Partial<Record<Cursor['kind'], Proposal['holds']>>> = {
  foreign: mayJoinLatinEndings,
  number: inCholito,
};

function messageFor({ kind, replacements: [right] }: Pick<Suspect, 'kind' | 'replacements'>, last: string): Message {
  if (kind === 'run-together') {
    return right.endsWith(` ${NOT}`)
      ? { en: `না is a word of its own: “${right}”.`, bn: `“না” আলাদা বসে: “${right}”।` }
      : { en: `These are two words: “${right}”.`, bn: `এখানে দুটি আলাদা শব্দ: “${right}”।` };
  }
  if (wordClass('not-yet').has(last))
    return { en: `নি joins its verb: “${right}”.`, bn: `“নি” ক্রিয়ার সঙ্গে জুড়ে বসে: “${right}”।` };
  return {
    en: `“${last}” joins the word before it: “${right}”.`,
    bn: `“${last}” আগের শব্দের সঙ্গে জুড়ে বসে: “${right}”।`,
  };
}

export const spacing: Rule = {
  id: 'spacing',
  severity: 'warning',
  lexical: true,
  summary: {
    en: 'A space too many or too few. না stands apart and নি joins its verb; endings such as -গুলো, -টি, -কে and -এর join their word.',
    bn: 'ফাঁকের ভুল। “না” আলাদা বসে, “নি” ক্রিয়ার সঙ্গে জুড়ে বসে; -গুলো, -টি, -কে, -এর শব্দের সঙ্গে জুড়ে বসে।',
  },
  examples: [
    { wrong: 'আমি সাঁতার কাটতে পারিনা।', right: 'আমি সাঁতার কাটতে পারি না।' },
    { wrong: 'সে আজ ভাত খায় নি।', right: 'সে আজ ভাত খায়নি।' },
    { wrong: 'ছবি গুলো খুব সুন্দর হয়েছে।', right: 'ছবিগুলো খুব সুন্দর হয়েছে।' },
  ],
  check(sentence, reporter) {
    tallyLatinEndings(sentence.text, reporter);
    for (const { previous: word } of possibleEndings(sentence)) {
      const joined = withEndingJoined(sentence, word);
      if (joined === undefined) continue;
      reporter.tally(PLAIN_ENDING_TAG);
      const span = spanning(word, word.next);
      const message = messageFor({ kind: 'detached', replacements: [joined] }, word.next.key);
      reporter.propose({
        ...span,
        confidence: DETACHED_CONFIDENCE,
        message,
        fixes: replacements(span, [joined]),
        ...certaintyOfEnding(sentence, word, joined, reporter),
        holds: CUSTOMS[word.kind],
      });
    }
    for (const suspect of suspectsOf(sentence, 'run-together', 'detached')) {
      const last = wordsOf(sentence.tokens)[suspect.to - 1];
      if (suspect.kind !== 'detached') {
        reporter.propose(proposalFor(sentence, suspect, messageFor(suspect, last.key)));
        continue;
      }
      if (isOwnWord(last) || followsClosedWord(sentence, last)) continue;
      const joined = suspect.replacements.map(text => withHyphenIfMistakable(sentence, last.previous, text));
      const mended = { ...suspect, replacements: joined };
      reporter.propose({
        ...proposalFor(sentence, mended, messageFor(mended, last.key)),
        holds: CUSTOMS[last.previous.kind] ?? isEndingIn(last, suspect.confidence),
      });
    }
  },
};
