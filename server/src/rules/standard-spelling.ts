import { isInflectedLoanword } from '../lexicon/listed';

import { type AcademyChoice, academyChoice } from '../lexicon/variants';
import { inCholito, replacements, spanning } from '../rule-kit/proposals';
import { certaintyOfListed } from './spelling/certainty';
import { LISTED_CONFIDENCE, listedAt } from './spelling/listed';
import { describeMisspelling } from './spelling/messages';
import { proposalFor, suspectsOf, unlessOldUsage } from '../rule-kit/ranked';
import { type Message, type Reporter, type Rule, type Sentence } from '../rule-kit/rule';
import { checkVerbs } from './verb-spelling';
import { tokensThat } from '../rule-kit/sieve';

const REASONS: Readonly<Partial<Record<AcademyChoice | 'other', Message>>> = {
  finalSign: { en: 'Standard spelling drops a final ঃ or hasanta', bn: 'প্রমিত বানানে শব্দের শেষে বিসর্গ বা হসন্ত বসে না' },
  finalO: {
    en: 'Standard spelling settles which words end in ো',
    bn: 'কোন শব্দের শেষে ো বসবে, প্রমিত বানানে তা নির্দিষ্ট',
  },
  nasal: {
    en: 'Standard spelling settles where ং, ঙ and ঙ্গ stand',
    bn: 'কোথায় ং, ঙ বা ঙ্গ বসবে, প্রমিত বানানে তা নির্দিষ্ট',
  },
  openE: { en: 'Loanwords take অ্যা for this sound', bn: 'বিদেশি শব্দে এই ধ্বনির জন্য অ্যা লেখা হয়' },
  reph: { en: 'A consonant is not doubled after reph', bn: 'রেফের পর ব্যঞ্জনের দ্বিত্ব হয় না' },
};
const REPLACED: Message = {
  en: 'Standard spelling writes this word another way',
  bn: 'প্রমিত বানানে শব্দটি অন্যভাবে লেখা হয়',
};

/** Whether a word comes from Sanskrit cannot be told from its letters, so the rules that hang on that are not named. */
function reasonFor(written: string, right: string): Message {
  const choice = academyChoice(written, right);
  if (choice === 'finalSign' && written.slice(0, -1) !== right) return REPLACED;
  return REASONS[choice ?? 'other'] ?? REPLACED;
}

function messageFor(reason: Message, right: string): Message {
  return { en: `${reason.en}: “${right}”.`, bn: `${reason.bn}: “${right}”।` };
}

const oldSpellings = tokensThat(({ misspelling }) => misspelling?.isOld === true);

function checkListed(sentence: Sentence, reporter: Reporter): void {
  for (const token of oldSpellings(sentence)) {
    const { at } = token;
    const listed = token.kind === 'word' ? listedAt(sentence, at) : undefined;
    if (!listed) continue;
    const [right] = listed.rights;
    const message = listed.reason
      ? describeMisspelling(token.key, listed)
      : messageFor(reasonFor(token.key, right), right);
    reporter.propose({
      ...spanning(token),
      confidence: LISTED_CONFIDENCE,
      message,
      fixes: replacements(token, listed.rights),
      ...certaintyOfListed(sentence, at, listed),
      // Old prose has no claim to a spelling of a loanword that it never used.
      holds: isInflectedLoanword(right)
        ? unlessOldUsage(sentence, { from: at, replacements: listed.rights })
        : inCholito,
    });
  }
}

export const standardSpelling: Rule = {
  id: 'standard-spelling',
  severity: 'information',
  lexical: true,
  summary: {
    en: 'A spelling that the Bangla Academy’s rules have replaced (বেশী, পোষ্ট, মূলতঃ, ছিলো). Where edited text prints both forms (এখনো, এখনও), both are right, and sadhu prose may keep the old ones.',
    bn: 'বাংলা একাডেমির প্রমিত নিয়মে বদলে যাওয়া বানান (বেশী, পোষ্ট, মূলতঃ, ছিলো)। সম্পাদিত লেখায় দুটি রূপই চললে (এখনো, এখনও) দুটিই শুদ্ধ।',
  },
  examples: [
    { wrong: 'এবার গরম অনেক বেশী পড়েছে।', right: 'এবার গরম অনেক বেশি পড়েছে।' },
    { wrong: 'ঘরে তখন কেউ ছিলো না।', right: 'ঘরে তখন কেউ ছিল না।' },
    { wrong: 'ট্রেনটি ষ্টেশনে এসে থামল।', right: 'ট্রেনটি স্টেশনে এসে থামল।' },
  ],
  check(sentence, reporter) {
    checkVerbs(sentence, reporter);
    checkListed(sentence, reporter);
    for (const suspect of suspectsOf(sentence, 'non-standard')) {
      const [right] = suspect.replacements;
      const reason = reasonFor(sentence.tokens[suspect.from].key, right);
      reporter.propose({ ...proposalFor(sentence, suspect, messageFor(reason, right)), holds: inCholito });
    }
  },
};
