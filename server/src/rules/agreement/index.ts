import type { Rule } from '../../rule-kit/rule';
import { constructionOf, genitiveBeforePostposition } from '../../rule-kit/subject-case';
import { clausesOf } from '../../syntax/clauses';
import { wordsOf } from '../../syntax/cursor';
import { agrees, personalNominative } from '../../syntax/subjects';

import { confidenceInDistant, confidenceOf } from './confidence';
import { distantSubject } from './parsed-subjects';
import { report } from './report';

export const agreement: Rule = {
  id: 'agreement',
  severity: 'warning',
  summary: {
    en: 'A verb agrees with its subject in person and in honour: আমি করি, তুই করিস, তুমি করো, সে করে, আপনি and তিনি করেন.',
    bn: 'কর্তার পুরুষ ও মর্যাদা অনুযায়ী ক্রিয়ার রূপ বদলায়: আমি করি, তুই করিস, তুমি করো, সে করে, আপনি বা তিনি করেন।',
  },
  examples: [
    { wrong: 'আমি রোজ বিকেলে নদীর ধারে হাঁটে।', right: 'আমি রোজ বিকেলে নদীর ধারে হাঁটি।' },
    { wrong: 'তিনি আমাদের একটি গল্প শুনিয়েছিল।', right: 'তিনি আমাদের একটি গল্প শুনিয়েছিলেন।' },
    { wrong: 'তুমি আর আমি কাল মেলায় যাবে।', right: 'তুমি আর আমি কাল মেলায় যাব।' },
  ],
  check(sentence, reporter) {
    if (!wordsOf(sentence.tokens).some(personalNominative)) return;
    for (const clause of clausesOf(sentence.tokens)) {
      const { subject, verb } = clause;
      if (!subject) {
        const parsed = distantSubject(sentence, clause);
        if (parsed) report(sentence, verb, parsed, confidenceInDistant(parsed.word, verb), reporter);
      } else if (!agrees(verb, subject.persons)) {
        const isCaseWrong = genitiveBeforePostposition(sentence, subject.word) ?? constructionOf(sentence, clause);
        const confidence = isCaseWrong ? 0 : confidenceOf(sentence, clause, subject);
        if (confidence > 0) report(sentence, verb, subject, confidence, reporter);
      }
    }
  },
};
