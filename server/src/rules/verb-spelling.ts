// The part of `standard-spelling` that knows verbs: করবো for করব, বুঝা for বোঝা.
import { analyseNoun } from '../morphology/nouns';
import { analyseVerb, standardVerbSpelling } from '../morphology/verbs';
import { O_SIGN } from '../rule-kit/commands';
import { replacing } from '../rule-kit/proposals';
import { type Message, type Reporter, type Sentence, USES_OF_A_TERM } from '../rule-kit/rule';
import { gainWith, isListedNoun } from '../rule-kit/word-classes';
import type { Cursor } from '../syntax/cursor';
import { usesOf } from './spelling/own-terms';
import { tokensThat } from '../rule-kit/sieve';

/** A verb spelling that edited text prints at least this often, beside the standard one, is standard too. */
const ACCEPTED_SHARE = 0.6;
const CONFIDENCE = 0.97;
/** A shorter noun is too often a verb's stem by chance. */
const SHORTEST_NOUN = 4;
/** In a million words. */
const RARE_IN_BLOGS = 1;
/** Blogs print a misspelt verb at least so many times as often as editors do. */
const BLOG_HABIT = 2;

function messageFor(written: string, right: string): Message {
  if (written === right + O_SIGN)
    return {
      en: `Standard spelling writes this verb ending without ো: “${right}”.`,
      bn: `প্রমিত বানানে ক্রিয়ার এই বিভক্তির শেষে ও-কার বসে না: “${right}”।`,
    };
  return {
    en: `The standard form of this verb is “${right}”.`,
    bn: `ক্রিয়াটির প্রমিত রূপ “${right}”।`,
  };
}

const isNoun = (sentence: Sentence, key: string): boolean =>
  analyseNoun(key).some(({ stem }) => stem.length >= SHORTEST_NOUN && isListedNoun(sentence, stem));

/** A name may read as a misspelt verb (মিলার, গুলাবো), but editors print it as often as bloggers do, or its "verb" never. */
function isName(sentence: Sentence, { key, next }: Cursor, right: string): boolean {
  const { edited, informal } = sentence.facts(key);
  const isVerbUnseen = sentence.facts(right).edited === 0;
  if (!key.endsWith(O_SIGN)) return informal < BLOG_HABIT * edited || isVerbUnseen;
  // The corpus knows গুলাব, but as a noun.
  if (informal === 0 && isListedNoun(sentence, right)) return true;
  const endsClause = next.isEnd || next.isPunctuation || next.isIn('clause-tail');
  return isVerbUnseen && !endsClause;
}

/** বুঝাতে is বোঝাতে, "to explain", or বোঝায়, "by understanding": the sentence decides. */
function standardForms(sentence: Sentence, word: Cursor, usual: string): string[] {
  const infinitive = analyseVerb(word.key).find(({ form, standard }) => form === 'infinitive' && standard !== word.key);
  if (!infinitive || infinitive.standard === usual) return [usual];
  return [infinitive.standard, usual].sort((a, b) => gainWith(sentence, word, b) - gainWith(sentence, word, a));
}

const oddVerbs = tokensThat(({ key }) => standardVerbSpelling(key) !== undefined);

export function checkVerbs(sentence: Sentence, reporter: Reporter): void {
  for (const word of oddVerbs(sentence)) {
    const { kind, key } = word;
    const right = kind === 'word' ? standardVerbSpelling(key) : undefined;
    if (right === undefined) continue;
    const facts = sentence.facts(key);
    if (
      facts.partsOfSpeech !== 0 ||
      sentence.word(key).isListedAsRight ||
      isNoun(sentence, key) ||
      isName(sentence, word, right) ||
      facts.edited > ACCEPTED_SHARE * sentence.facts(right).edited
    )
      continue;
    const forms = standardForms(sentence, word, right);
    reporter.propose({
      ...replacing(word, forms),
      message: messageFor(key, forms[0]),
      confidence: CONFIDENCE,
      // A name recurs, and blogs seldom have it.
      holds: document =>
        key.endsWith(O_SIGN) || facts.informal > RARE_IN_BLOGS || usesOf(document, key) < USES_OF_A_TERM,
    });
  }
}
