import { wordClass } from '../../knowledge/word-classes';
import { wordTable } from '../../knowledge/word-tables';
import type { Tense } from '../../morphology/features';
import { conjugate, type VerbAnalysis } from '../../morphology/verbs';
import { DOUBTFUL, replacing, spanning } from '../../rule-kit/proposals';
import type { Message, Proposal, Rule, Sentence } from '../../rule-kit/rule';
import { isHeadword } from '../../rule-kit/word-classes';
import { clausesOf, type Clause } from '../../syntax/clauses';
import { between } from '../../syntax/cursor';
import { agrees } from '../../syntax/subjects';
import { hasForm } from '../../syntax/words';
import { mayNameTime, type Time, timeOf } from './time-phrase';

/** How sure it is that a verb in this form clashes with a time. */
const CLASHES: Readonly<Record<Time, Partial<Record<VerbAnalysis['form'], number>>>> = {
  past: { future: 0.9, presentContinuous: 0.6 },
  future: { past: 0.85, pastPerfect: 0.88, pastContinuous: 0.7, habitualPast: 0.4, presentPerfect: 0.6 },
};
const FITTING: Readonly<Record<Time, readonly Tense[]>> = {
  past: ['pastPerfect', 'past', 'presentPerfect'],
  future: ['future', 'presentContinuous'],
};

/** A weaker clash needs a subject that agrees with the verb. */
const STRONG_CLASH = 0.8;
/** The most tokens between a time and its verb. */
const REACH = { withSubject: 9, without: 5 };

const MESSAGES: Readonly<Record<Time, (phrase: string) => Message>> = {
  past: phrase => ({
    en: `“${phrase}” is in the past, so the verb needs a past tense.`,
    bn: `“${phrase}” অতীত বোঝায়, তাই ক্রিয়াও অতীত কালের হবে।`,
  }),
  future: phrase => ({
    en: `“${phrase}” is yet to come, so the verb needs the future tense.`,
    bn: `“${phrase}” ভবিষ্যৎ বোঝায়, তাই ক্রিয়াও ভবিষ্যৎ কালের হবে।`,
  }),
};

/** এসে থাকবে guesses at the past, and আগামীকাল সভা ডাকল sets something for the future. */
function fitsEitherTime({ verb, last }: Clause, { lemma }: VerbAnalysis, time: Time): boolean {
  return time === 'past'
    ? wordClass('verb-stay').has(lemma) && hasForm(verb.previous.nonFinite, 'conjunctive')
    : wordClass('verb-of-scheduling').has(lemma) && !(wordClass('verb-exist').has(lemma) && last);
}

const partnerOf = (lemma: string): string | undefined => wordTable('partner-verbs').get(lemma)?.[0];

function fittingForms(readings: readonly VerbAnalysis[], time: Time, negated: boolean): (string | undefined)[] {
  const [reading] = readings;
  const register = readings.every(({ variety }) => variety === 'sadhu') ? 'sadhu' : 'cholito';
  const lemma = wordClass('verb-exist').has(reading.lemma)
    ? (partnerOf(reading.lemma) ?? reading.lemma)
    : reading.lemma;
  const forms = FITTING[time].map(form =>
    conjugate(lemma, { ...reading, form, negative: negated || reading.negative }, register),
  );
  const partner = time === 'past' ? partnerOf(lemma) : undefined;
  return partner ? [conjugate(partner, { ...reading, form: 'past', negative: negated }), ...forms] : forms;
}

function clashIn(sentence: Sentence, clause: Clause): Proposal | undefined {
  const { verb, subject } = clause;
  const phrase = verb.surelyFinite ? timeOf(clause) : undefined;
  if (!phrase) return undefined;
  const persons = subject && agrees(verb, subject.persons) ? subject.persons : undefined;
  // With no pronoun to go by, করবে is "he will" sooner than "you will".
  const readings = verb.finite.filter(({ person }) =>
    persons && person ? persons.includes(person) : person !== 'familiar' || verb.finite.length === 1,
  );
  const clash = Math.min(...readings.map(({ form }) => CLASHES[phrase.time][form] ?? 0));
  if (readings.length === 0 || clash === 0 || fitsEitherTime(clause, readings[0], phrase.time)) return undefined;
  // With no subject, the "verb" may be a noun: নিলাম is also an auction.
  const isUnsupported = !persons && (clash < STRONG_CLASH || isHeadword(sentence, verb.key));
  const isFar = between(phrase.last, verb).length > (persons ? REACH.withSubject : REACH.without);
  const negated = verb.next.isIn('not');
  return {
    ...replacing(spanning(verb, negated ? verb.next : verb), fittingForms(readings, phrase.time, negated)),
    confidence: isUnsupported || isFar ? DOUBTFUL : clash,
    message: MESSAGES[phrase.time](phrase.text),
  };
}

export const tense: Rule = {
  id: 'tense',
  severity: 'warning',
  summary: {
    en: 'A word for past time (গতকাল, গত বছর) needs a past verb, and a word for future time (আগামীকাল) a future one.',
    bn: 'অতীতবাচক শব্দের (গতকাল, গত বছর) সঙ্গে অতীত কালের ক্রিয়া বসে, আর ভবিষ্যৎবাচক শব্দের (আগামীকাল) সঙ্গে ভবিষ্যৎ কালের।',
  },
  examples: [
    { wrong: 'আমরা গত সপ্তাহে একটি নাটক দেখব।', right: 'আমরা গত সপ্তাহে একটি নাটক দেখেছিলাম।' },
    { wrong: 'সে আগামী মাসে দেশে ফিরেছিল।', right: 'সে আগামী মাসে দেশে ফিরবে।' },
  ],
  check(sentence, reporter) {
    const { tokens, text } = sentence;
    if (!mayNameTime(text)) return;
    for (const clause of clausesOf(tokens)) {
      const proposal = clashIn(sentence, clause);
      if (proposal) reporter.propose(proposal);
    }
  },
};
