import { analyseNoun, inflectNoun } from '../../morphology/nouns';
import { memoise } from '../../text/memo';
import type { Token } from '../../text/sentences';
import { replacements } from '../../rule-kit/proposals';
import {
  type DocumentFacts,
  type Message,
  PROJECT_TERM_TAG,
  type Proposal,
  type Sentence,
  TERM_TAG,
  USES_OF_A_TERM,
  type WordFacts,
  WORDS_TAG,
} from '../../rule-kit/rule';
import { describeOwnTerm } from './messages';

// The terms and names of a document, and of its project, are no misspellings, and are what its slips were meant as.

/** A word rarer than this in edited text (per million) may be a name or a term of the document's own. */
const RARE = 4;
const MIN_STEM_LENGTH = 4;
/** Shorter names differ by a letter and are both right (রহিম, রহিমা). */
const MIN_LENGTH = 6;
const CONFIDENCE = 0.8;
/** A project's term counts as so many uses in each document: enough to outweigh a slip that stands twice. */
const USES_OF_A_PROJECT_TERM = 2 * USES_OF_A_TERM;

const describeProjectTerm = (term: string): Message => ({
  en: `This project writes “${term}”.`,
  bn: `এই প্রকল্পে “${term}” লেখা হয়।`,
});

const NO_TERM_YET = describeOwnTerm('');

export const isRare = ({ edited }: WordFacts): boolean => edited < RARE;
export const mayBeTerm = (sentence: Sentence, key: string): boolean => isRare(sentence.facts(key));

/** A word counts as it is written, and as its shortest stem. */
export const tagsOf = memoise(word => {
  const stem = analyseNoun(word).findLast(({ stem }) => stem.length >= MIN_STEM_LENGTH)?.stem ?? word;
  return (stem === word ? [word] : [word, stem]).map(form => TERM_TAG + form);
});

const usesInProject = (document: DocumentFacts, term: string): number =>
  USES_OF_A_PROJECT_TERM * document.count(PROJECT_TERM_TAG + term);

/** How often the document uses a word, in any of its forms, with what the project adds to that. */
export const usesOf = (document: DocumentFacts, word: string): number =>
  Math.max(...tagsOf(word).map(tag => document.count(tag))) +
  Math.max(
    0,
    ...analyseNoun(word).map(({ stem }) =>
      stem === word || stem.length >= MIN_STEM_LENGTH ? usesInProject(document, stem) : 0,
    ),
  );

/** A book has so many rare words that stand three times, that any new one is a slip from some. */
const WORDS_PER_USE = 20_000;

const isFrequent = (document: DocumentFacts, term: string): boolean =>
  document.count(TERM_TAG + term) * WORDS_PER_USE >= document.count(WORDS_TAG);

/** A last vowel makes an adjective or another name (কাবুল, কাবুলি), and a last visarga is a colon. */
const ADDED_AT_END = /^[ািীঃ]$/;

const isDerived = (word: string, term: string): boolean =>
  word.startsWith(term) && ADDED_AT_END.test(word.slice(term.length));

function termMeant(document: DocumentFacts, written: string): { form: string; message: Message } | undefined {
  const uses = usesOf(document, written),
    stems = analyseNoun(written).map(({ stem }) => stem);
  if (uses >= USES_OF_A_TERM) return undefined;
  for (const { stem, features } of analyseNoun(written)) {
    const near = stem.length >= MIN_LENGTH ? document.termsNear(stem) : [];
    // Another form of the same word is no slip.
    const term = near.find(
      term =>
        (usesInProject(document, term) > 0 || isFrequent(document, term)) &&
        document.count(TERM_TAG + term) + usesInProject(document, term) >= USES_OF_A_TERM * uses &&
        !analyseNoun(term).some(form => stems.includes(form.stem)),
    );
    if (term === undefined) continue;
    if (isDerived(stem, term)) return undefined;
    const form = inflectNoun(term, features);
    return { form, message: (document.count(TERM_TAG + term) > 0 ? describeOwnTerm : describeProjectTerm)(form) };
  }
  return undefined;
}

/** For a word that nothing vouches for: a proposal that stands if the document or the project has a term one slip away. */
export function proposalFromOwnTerms(sentence: Sentence, token: Token): Proposal | undefined {
  const word = sentence.word(token.key);
  if (token.key.length < MIN_LENGTH || word.entry >= 0 || word.isInDictionary || word.misspelling) return undefined;
  const { start, end } = token;
  const revise = (document: DocumentFacts): Proposal | undefined => {
    const meant = termMeant(document, token.key);
    return (
      meant && { start, end, confidence: CONFIDENCE, message: meant.message, fixes: replacements(token, [meant.form]) }
    );
  };
  return { start, end, confidence: CONFIDENCE, message: NO_TERM_YET, fixes: [], revise };
}
