import { differingMiddles } from '../lexicon/slips';
import { soundKey } from '../lexicon/sound';
import { analyseNoun } from '../morphology/nouns';
import { proposalFor, suspectsOf, unlessOldUsage } from './ranked';
import type { DocumentFacts, Message, Rule } from './rule';

/** A word rarer than this in edited text (per million) may be a name or a term of the document's own. */
const RARE = 1;
/** A document that uses an unfamiliar word this often means it. */
const USES_OF_A_TERM = 3;
/** A repeated word is still wrong if it sounds like one that edited text prints at least this often (per million). */
const WELL_KNOWN = 1;

const tagOf = (word: string): string => `word:${analyseNoun(word).findLast(({ stem }) => stem.length > 3)?.stem ?? word}`;

/** Shows a lone sign on a dotted circle, as grammars do. */
const shown = (letters: string): string => letters.replace(/^\p{M}/u, '◌$&');

function messageFor(written: string, right: string): Message {
  const [wrongLetters, rightLetters] = differingMiddles(written, right).map(shown);
  const small = wrongLetters.length <= 3 && rightLetters.length <= 3;
  if (small && wrongLetters && rightLetters) {
    return { en: `“${right}” is spelt with ${rightLetters}, not ${wrongLetters}.`, bn: `“${right}” বানানে ${wrongLetters} নয়, ${rightLetters} হয়।` };
  }
  if (small && rightLetters) return { en: `${rightLetters} is missing: the word is “${right}”.`, bn: `${rightLetters} বাদ পড়েছে: শব্দটি “${right}”।` };
  if (small) return { en: `${wrongLetters} is extra: the word is “${right}”.`, bn: `${wrongLetters} বাড়তি: শব্দটি “${right}”।` };
  return { en: `This looks like a misspelling of “${right}”.`, bn: `এটি সম্ভবত “${right}” শব্দের ভুল বানান।` };
}

export const spelling: Rule = {
  id: 'spelling',
  severity: 'warning',
  lexical: true,
  summary: {
    en: 'A misspelt word: letters that sound alike (ি/ী, ণ/ন, শ/ষ/স, র/ড়, ঁ, conjuncts) or a slip on the keyboard. A word is flagged only when a correction fits clearly better, never for being unknown.',
    bn: 'ভুল বানান: একই রকম শোনায় এমন বর্ণের গোলমাল (ি/ী, ণ/ন, শ/ষ/স, র/ড়, ঁ, যুক্তবর্ণ) বা টাইপের ভুল। শুধু অচেনা বলে কোনো শব্দ ধরা হয় না।',
  },
  examples: [
    { wrong: 'কাল থেকে আমাদের পরিক্ষা শুরু হবে।', right: 'কাল থেকে আমাদের পরীক্ষা শুরু হবে।' },
    { wrong: 'সাধারন মানুষ এতে খুশি হয়নি।', right: 'সাধারণ মানুষ এতে খুশি হয়নি।' },
    { wrong: 'মেলায় অনেক প্রতিষ্ঠন অংশ নিয়েছে।', right: 'মেলায় অনেক প্রতিষ্ঠান অংশ নিয়েছে।' },
  ],
  check(sentence, reporter) {
    for (const { kind, key } of sentence.tokens) if (kind === 'word' && sentence.facts(key).edited < RARE) reporter.tally(tagOf(key));
    for (const suspect of suspectsOf(sentence, 'misspelt')) {
      const written = sentence.tokens[suspect.from].key;
      const [right] = suspect.replacements;
      const knownWord = soundKey(written) === soundKey(right) && sentence.facts(right).edited >= WELL_KNOWN;
      const isCurrent = unlessOldUsage(sentence, suspect);
      const holds = (document: DocumentFacts): boolean => {
        const uses = document.count(tagOf(written));
        return isCurrent(document) && (knownWord || uses < USES_OF_A_TERM || uses < document.count(tagOf(right)));
      };
      reporter.propose({ ...proposalFor(sentence, suspect, messageFor(written, right)), holds });
    }
  },
};
