import { buildEndings } from '../morphology/verb-endings';
import { analyseVerb, conjugate } from '../morphology/verbs';
import { replacing } from '../rule-kit/proposals';
import type { Proposal, Rule, Sentence } from '../rule-kit/rule';
import { modernRate } from '../rule-kit/word-classes';
import type { Cursor } from '../syntax/cursor';
import { readWord, VERBAL_NOUN_ENDING } from '../syntax/words';
import { lazy } from '../text/memo';
import { tokensThat } from '../rule-kit/sieve';

const CONFIDENCE = 0.995;
const ENDINGS_AFTER_VOWEL = ['ওয়া', 'নো'];
const FINAL_GLIDE = /য়$/;
/** Shorter endings end too many names, and shorter roots are no verb's. */
const SHORTEST = { ending: 3, root: 2 };

/** What turns a root into its verbal noun: থাক-া, যা-ওয়া, and যায়- less its glide. */
const lemmasOf = (root: string): string[] => [
  root + VERBAL_NOUN_ENDING,
  ...ENDINGS_AFTER_VOWEL.map(ending => root.replace(FINAL_GLIDE, '') + ending),
];

/** The endings before which a root changes its vowel. */
const endings = lazy(() =>
  buildEndings().filter(
    ({ variety, slot, text }) =>
      variety === 'cholito' && (slot === 'perfect' || slot === 'past') && text.length >= SHORTEST.ending,
  ),
);

/** For a word that joins an ending to the unchanged root (থাকেছি, যায়েছিলাম), the form that the verb really has. */
function intendedForm(key: string): string | undefined {
  return endings()
    .filter(({ text }) => key.endsWith(text) && key.length >= text.length + SHORTEST.root)
    .flatMap(ending => lemmasOf(key.slice(0, -ending.text.length)).flatMap(lemma => conjugate(lemma, ending) ?? []))
    .at(0);
}

function withChangedRoot(sentence: Sentence, word: Cursor): Proposal | undefined {
  const right = intendedForm(word.key);
  if (!right || modernRate(sentence, right) <= modernRate(sentence, word.key)) return undefined;
  return {
    ...replacing(word, [right]),
    confidence: CONFIDENCE,
    message: {
      en: `This verb changes its root before this ending: “${right}”.`,
      bn: `এই বিভক্তির আগে ধাতুটির রূপ বদলে যায়: “${right}”।`,
    },
  };
}

const NI = 'নি';

/** নি on a form that does not take it: যাবনি, খেয়েছিনি. */
function withRightNegative(word: Cursor): Proposal | undefined {
  const verb = word.key.endsWith(NI) ? readWord(word.key.slice(0, -NI.length)) : undefined;
  const reading = verb?.surelyFinite ? verb.finite.find(({ variety }) => variety === 'cholito') : undefined;
  const right = reading && conjugate(reading.lemma, { ...reading, negative: true });
  if (!right || word.next.key === '?') return undefined;
  return {
    ...replacing(word, [right]),
    confidence: CONFIDENCE,
    message: {
      en: `নি joins only the simple present. The negative of this form is “${right}”.`,
      bn: `“নি” যোগ হয় শুধু সাধারণ বর্তমানের রূপে। এই রূপটির না-বোধক হলো “${right}”।`,
    },
  };
}

/** Neither a verb nor a word that edited text prints. */
const strangeWords = tokensThat(({ key, edited }) => edited === 0 && analyseVerb(key).length === 0);

export const verbForm: Rule = {
  id: 'verb-form',
  severity: 'warning',
  summary: {
    en: 'A verb in a form that it does not have, or that the next word does not take: গিয়েছিলাম, not যায়েছিলাম; শিখতে চাই, not শিখি চাই.',
    bn: 'ক্রিয়ার যে রূপ নেই, বা পরের শব্দের সঙ্গে যে রূপ বসে না। যায়েছিলাম নয়, গিয়েছিলাম; শিখি চাই নয়, শিখতে চাই।',
  },
  examples: [{ wrong: 'আমি চাবিটা টেবিলে রাখেছিলাম।', right: 'আমি চাবিটা টেবিলে রেখেছিলাম।' }],
  check(sentence, reporter) {
    for (const word of strangeWords(sentence)) {
      const { kind, next } = word;
      if (kind !== 'word' || !(next.isEnd || next.isPunctuation || (next.canEndClause && next.isIn('not')))) continue;
      const proposal = withChangedRoot(sentence, word) ?? withRightNegative(word);
      if (proposal) reporter.propose(proposal);
    }
  },
};
