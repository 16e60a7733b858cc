import { wordClass } from '../knowledge/word-classes';
import type { Person } from '../morphology/features';
import { conjugate } from '../morphology/verbs';
import { isOwnLine, tallyOwnLine } from '../rule-kit/own-line';
import { asDoubtful, inCholito, proposeIf, replacing } from '../rule-kit/proposals';
import type { Proposal, Rule, Sentence } from '../rule-kit/rule';
import { gainWith, isAdjective, isAttested } from '../rule-kit/word-classes';
import { phraseAround } from '../syntax/clauses';
import { type Cursor, wordsOf } from '../syntax/cursor';
import { isPostpositionWord } from '../syntax/postpositions';
import { liesInVerblessClause } from '../syntax/second-opinion';
import { asSubjectPronoun, NOUN_PERSONS, personsOf } from '../syntax/subjects';
import { hasForm, isVerb } from '../syntax/words';
import { memoise } from '../text/memo';

const TENSES = ['present', 'presentPerfect', 'past', 'future'] as const;

/** By the form that a clause ends in, the class of verbs that complete it. */
const COMPLETERS = {
  verbalNoun: 'completes-verbal-noun',
  infinitive: 'completes-infinitive',
  conjunctive: 'completes-participle',
  noun: 'completes-noun',
} as const;
type Ending = keyof typeof COMPLETERS;

const finiteForms = memoise((lemmaAndPerson: string): string[] => {
  const [lemma, person] = lemmaAndPerson.split(' ') as [string, Person];
  return TENSES.flatMap(form => conjugate(lemma, { form, person }) ?? []);
});

const LEAST_WORDS = 4;
/** In tokens. */
const LONGEST_PLAIN = 9;
const CONFIDENCE = 0.7;

/**
 * How much likelier the language model must find the sentence with a verb, by the form that it ends in. No sentence ends in a
 * participle, but an infinitive may trail, and a noun may say what something is: লক্ষ্য হলো নদী রক্ষা করা.
 */
const LEAST_GAINS: Readonly<Record<Ending, number>> = { conjunctive: 2, infinitive: 3.2, verbalNoun: 4.5, noun: 4.5 };

function endingOf({ nonFinite }: Cursor): Ending {
  return (['verbalNoun', 'infinitive', 'conjunctive'] as const).find(form => hasForm(nonFinite, form)) ?? 'noun';
}

/** A verbal noun also reads as an order to তুই, but seldom is one. */
function mayBeFinite(word: Cursor): boolean {
  const isOrder = word.bareStem && endingOf(word) !== 'infinitive' && endingOf(word) !== 'verbalNoun';
  return word.canEndClause || isOrder || word.isIn('participle-used-as-finite');
}

/** An earlier verb, a তুমি that makes the infinitive finite, or an এটি that the noun explains. */
function excusesEnding(word: Cursor, last: Cursor): boolean {
  return (
    word.surelyFinite ||
    (word.pronouns[0]?.person === 'familiar' && last.finite.length > 0) ||
    (word.isIn('this-or-that') && endingOf(last) === 'noun')
  );
}

/** What could stand for the last word, likeliest first: itself and a finite verb, or if it is a participle its own finite form. */
function completions(sentence: Sentence, last: Cursor): { text: string; gain: number }[] {
  const ending = endingOf(last);
  const pronoun = wordsOf(sentence.tokens).map(asSubjectPronoun).findLast(Boolean);
  const persons = pronoun && ending !== 'verbalNoun' ? personsOf(pronoun) : NOUN_PERSONS;
  const formsOf = (lemma: string): string[] => persons.flatMap(person => finiteForms(`${lemma} ${person}`));
  const added = [...wordClass(COMPLETERS[ending])].flatMap(formsOf).map(verb => ({
    text: `${sentence.text.slice(last.start, last.end)} ${verb}`,
    gain: sentence.gain(last.next.at, last.next.at, [verb]),
  }));
  const own = ending === 'conjunctive' ? formsOf(last.nonFinite[0].lemma) : [];
  return [...added, ...own.map(text => ({ text, gain: gainWith(sentence, last, text) }))].sort(
    (a, b) => b.gain - a.gain,
  );
}

/**
 * Headlines, captions and list items end in a noun or an adjective on purpose: হামলায় ৮০ জন আহত, উদ্বেগ প্রকাশ. They seldom hold
 * what only a verb can govern: an object with কে, or an infinitive right before the noun.
 */
function needsVerb(sentence: Sentence, last: Cursor, phrase: readonly Cursor[]): boolean {
  const isObject = (word: Cursor): boolean =>
    word.isIn('looks-objective') && !isVerb(word) && !isPostpositionWord(word);
  return !isAdjective(sentence, last.key) && (hasForm(last.previous.nonFinite, 'infinitive') || phrase.some(isObject));
}

/** Whether the parser finds no finite verb for this word's clause. Where it can read a participle as something else, that stands. */
function lacksVerb(sentence: Sentence, last: Cursor): boolean {
  const parse = sentence.parse();
  return (
    parse !== undefined && !(parse.complete && endingOf(last) === 'conjunctive') && liesInVerblessClause(parse, last)
  );
}

export const missingVerb: Rule = {
  id: 'missing-verb',
  severity: 'warning',
  summary: {
    en: 'A clause ends in a finite verb, unless it only says what something is (বইটি নতুন).',
    bn: 'বাক্য শেষ হয় সমাপিকা ক্রিয়ায়। শুধু পরিচয় বা গুণ বোঝালে (বইটি নতুন) ক্রিয়া উহ্য থাকতে পারে।',
  },
  examples: [
    { wrong: 'আহত শ্রমিককে রাতেই সদর হাসপাতালে ভর্তি করা।', right: 'আহত শ্রমিককে রাতেই সদর হাসপাতালে ভর্তি করা হয়েছে।' },
  ],
  checkBlock: tallyOwnLine,
  check(sentence, reporter) {
    const end = wordsOf(sentence.tokens).at(-1);
    if (sentence.kind !== 'paragraph' || end?.key !== '।') return;
    const last = end.previous;
    if (last.kind !== 'word' || mayBeFinite(last)) return;
    const phrase = phraseAround(last);
    if (phrase.length < LEAST_WORDS || phrase.some(word => word !== last && excusesEnding(word, last))) return;
    const ending = endingOf(last);
    // Verse ends its lines in participles, and a long line that ends in a verbal noun is an item of a list.
    const isDoubtful =
      ending === 'noun'
        ? !needsVerb(sentence, last, phrase)
        : ending === 'conjunctive' || sentence.tokens.length > LONGEST_PLAIN;
    if (isDoubtful && !sentence.showsDoubts) return;
    // Trying verbs is costly, and most nouns that end a sentence do so in the corpus too.
    if (ending === 'noun' && isAttested(sentence, last.previous.key, last.key, end.key)) return;
    const verbs = completions(sentence, last);
    if (verbs.length === 0 || verbs[0].gain < LEAST_GAINS[ending] || !lacksVerb(sentence, last)) return;
    const proposal: Proposal = {
      ...replacing(
        last,
        verbs.map(({ text }) => text),
      ),
      confidence: CONFIDENCE,
      holds: inCholito,
      message: {
        en: 'This clause seems to stop before its finite verb.',
        bn: 'বাক্যটির শেষে সম্ভবত সমাপিকা ক্রিয়া বাদ পড়েছে।',
      },
    };
    if (isDoubtful) return reporter.propose(asDoubtful(proposal));
    if (ending === 'noun') return reporter.propose(proposal);
    // In running prose a form that is not finite may go on with the sentence before: সে ঢাকায় গেল। চাকরি খুঁজতে।
    proposeIf(isOwnLine(sentence), proposal, reporter);
  },
};
