import type { Rule } from '../rule-kit/rule';
import { clausesOf } from '../syntax/clauses';
import { CONFIDENCE_IN_PARSER, fitsNoNoun, nounSubject } from './agreement/parsed-subjects';
import { proposalFor } from './agreement/proposal';
import { tokensThat } from '../rule-kit/sieve';
import { readWord } from '../syntax/words';

const verbsForNoNoun = tokensThat(({ key }) => fitsNoNoun(readWord(key)));

/** A noun may also be an object or someone spoken to, so these findings are less sure than those of `agreement`. */
export const nounAgreement: Rule = {
  id: 'noun-agreement',
  severity: 'warning',
  summary: {
    en: 'A name, a relative or a thing takes a verb in the third person, and a thing never the honorific: রহিম যায়, মা রাঁধছেন, গাড়িটি চলছে.',
    bn: 'নাম, আত্মীয় বা বস্তু কর্তা হলে ক্রিয়া নাম পুরুষের হয়, আর বস্তুর ক্রিয়া সম্ভ্রমার্থক হয় না: রহিম যায়, মা রাঁধছেন, গাড়িটি চলছে।',
  },
  examples: [{ wrong: 'ছাত্ররা সকালে স্কুলে এসেছি।', right: 'ছাত্ররা সকালে স্কুলে এসেছে।' }],
  check(sentence, reporter) {
    if (verbsForNoNoun(sentence).length === 0) return;
    const clause = clausesOf(sentence.tokens).at(0);
    if (!clause || clause.subject || !clause.start.previous.isEdge) return;
    const subject = nounSubject(sentence, clause);
    const proposal = subject && proposalFor(sentence, clause.verb, subject, CONFIDENCE_IN_PARSER);
    if (proposal) reporter.propose(proposal);
  },
};
