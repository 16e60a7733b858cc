import { reportGrammarError } from '../../rule-kit/learner';
import type { Proposal, Reporter, Rule, Sentence } from '../../rule-kit/rule';
import { constructionOf, genitiveBeforePostposition, personalNominatives } from '../../rule-kit/subject-case';
import { type Clause, clausesOf } from '../../syntax/clauses';
import { between } from '../../syntax/cursor';
import { agrees, type Subject } from '../../syntax/subjects';
import { standsInAnyText } from './clash';
import { confidenceInDistant, confidenceOf } from './confidence';

import { distantSubject } from './parsed-subjects';
import { proposalFor } from './proposal';

function report(proposal: Proposal | undefined, standsAnywhere: boolean, reporter: Reporter): void {
  reportGrammarError('agreement:error', proposal && { ...proposal, standsInAnyText: standsAnywhere }, reporter);
}

function checkNearSubject(sentence: Sentence, clause: Clause, subject: Subject, reporter: Reporter): void {
  const { verb } = clause;
  if (agrees(verb, subject.persons)) return;
  const isCaseWrong = genitiveBeforePostposition(sentence, subject.word) ?? constructionOf(sentence, clause);
  if (isCaseWrong) return;
  const clash = { ...clause, sentence, subject, gap: between(subject.word, verb) };
  const confidence = confidenceOf(clash);
  if (confidence > 0) report(proposalFor(sentence, verb, subject, confidence), standsInAnyText(clash), reporter);
}

function checkDistantSubject(sentence: Sentence, clause: Clause, reporter: Reporter): void {
  const { verb } = clause;
  const subject = distantSubject(sentence, clause);
  if (subject) report(proposalFor(sentence, verb, subject, confidenceInDistant(subject.word, verb)), false, reporter);
}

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
    if (personalNominatives(sentence).length === 0) return;
    for (const clause of clausesOf(sentence.tokens)) {
      if (clause.subject) checkNearSubject(sentence, clause, clause.subject, reporter);
      else checkDistantSubject(sentence, clause, reporter);
    }
  },
};
