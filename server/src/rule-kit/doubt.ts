import { isInflectedLoanword } from '../lexicon/listed';
import { soundKey } from '../lexicon/sound';
import type { Suspect } from '../ranking/detector';
import { LONG_WORD } from '../ranking/habits';
import { type Cursor, wordsOf } from '../syntax/cursor';
import { isInDialectSpeech } from './dialect-speech';
import { type DocumentFacts, type Reporter, type Sentence, WORDS_TAG } from './rule';
import { isDialogue, isNarration } from './speech';
import { looksTransliterated } from './transliteration';

// The ranker sees one sentence. Whether a doubtful word is a slip also depends on the kind of text around it.

const SLIP_TAG = 'sure-slip';

/** From this confidence on, a finding stands in any document. */
const SURE = 0.85;

/** Sure slips per word, in text that nobody has proofread. A document is taken for such text until `PRIOR_WORDS` say otherwise. */
const USUAL_SLIP_RATE = 0.008;
const PRIOR_WORDS = 400;
/** The most by which a careful document lowers the odds of a slip. */
const LEAST_CARE_FACTOR = 0.3;

const oddsOf = (chance: number): number => chance / (1 - chance);

export function tallySlip(confidence: number, reporter: Reporter): void {
  if (confidence >= SURE) reporter.tally(SLIP_TAG);
}

/** A document's sure slips per word, as a multiple of the usual rate. */
export const carelessness = (document: DocumentFacts): number =>
  (document.count(SLIP_TAG) / USUAL_SLIP_RATE + PRIOR_WORDS) / (document.count(WORDS_TAG) + PRIOR_WORDS);

const careFactor = (document: DocumentFacts): number =>
  Math.min(1, Math.max(LEAST_CARE_FACTOR, carelessness(document)));

/** Among the words within reach, so many strangers, and such a share, make a passage of another language. */
const FOREIGN = { reach: 8, leastStrangers: 3, share: 0.35 };

/** So many strangers within reach excuse a doubtful word, and a sure one. */
const STRANGERS = { reach: 2, forDoubtful: 2, forSure: 3 };
/** As a log count, by how much blogs use a colloquial word more than editors. */
const COLLOQUIAL = 1;

const around = (word: Cursor, reach: number): Cursor[] => [...word.earlier(reach), ...word.later(reach)];

function isUnfamiliar(sentence: Sentence, { key }: Cursor): boolean {
  const word = sentence.word(key);
  return word.isBangla && word.edited < 1 && !word.isInDictionary;
}

/** A shorter word is one slip from some loanword by chance. */
const LONG_LOANWORD = 6;

function isMisspelt(sentence: Sentence, key: string): boolean {
  const { isSoundAlikeMisspelling, corrections } = sentence.word(key),
    likeliest = corrections.at(0);
  return (
    isSoundAlikeMisspelling ||
    (key.length >= LONG_LOANWORD &&
      likeliest !== undefined &&
      likeliest.slip !== 'double' &&
      isInflectedLoanword(likeliest.key))
  );
}

/** Among words that Bangla lacks, and that are no misspellings either, a word is part of a name or of a line of Sanskrit, Hindi or Arabic. */
function holdStrangers(sentence: Sentence, words: readonly Cursor[], least: number): boolean {
  const unfamiliar = words.filter(word => isUnfamiliar(sentence, word));
  // Telling a misspelling takes a search.
  return unfamiliar.length >= least && unfamiliar.filter(({ key }) => !isMisspelt(sentence, key)).length >= least;
}

function isTransliterated(sentence: Sentence, word: Cursor): boolean {
  const words = around(word, FOREIGN.reach).filter(({ kind }) => kind === 'word');
  return holdStrangers(sentence, words, Math.max(FOREIGN.leastStrangers, FOREIGN.share * words.length));
}

const isArabicName = ({ previous, next }: Cursor): boolean =>
  previous.isIn('links-names') ||
  next.isIn('links-names') ||
  (next.key === '(' && next.next.isIn('blessing-after-name'));

/** Whether a word belongs to another language, whose spelling in Bangla letters nothing settles. */
export function isForeign(sentence: Sentence, at: number): boolean {
  const word = wordsOf(sentence.tokens)[at];
  return isArabicName(word) || isTransliterated(sentence, word);
}

/** Whether a suspect is likely enough, given how much speech and how many sure slips its document holds. */
export function isLikelyIn(
  sentence: Sentence,
  { from, confidence, cutoff, replacements: [right] }: Suspect,
): (document: DocumentFacts) => boolean {
  const word = wordsOf(sentence.tokens)[from],
    near = around(word, STRANGERS.reach),
    least = confidence >= SURE ? STRANGERS.forSure : STRANGERS.forDoubtful;
  if (holdStrangers(sentence, near, least) || isForeign(sentence, from)) return () => false;
  const isDialect = isInDialectSpeech(sentence, from);
  if (confidence >= SURE) return document => !isDialect(document);
  if (looksTransliterated(word) && soundKey(word.key) !== soundKey(right)) return () => false;
  const { key, quoted } = word,
    { entry, edited, informal } = sentence.word(key);
  const isColloquial = entry >= 0 && informal > edited + COLLOQUIAL;
  if (isColloquial && quoted) return () => false;
  const isTold = isNarration(sentence);
  const mayBeSpoken = (document: DocumentFacts): boolean =>
    key.length < LONG_WORD ? !isTold(document) || isDialogue(document) : isColloquial && !isTold(document);
  return document =>
    !isDialect(document) && !mayBeSpoken(document) && oddsOf(confidence) * careFactor(document) >= oddsOf(cutoff);
}
