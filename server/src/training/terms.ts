import { differInTone } from '../lexicon/right-words';
import { soundKey } from '../lexicon/sound';
import type { Word, Words } from '../lexicon/word';
import { MAX_SEARCHED_LENGTH } from '../lexicon/word-filter';
import { analyseNoun } from '../morphology/nouns';
import { analyseVerb } from '../morphology/verbs';
import { SENTENCE_END, SENTENCE_START } from '../ngram/vocabulary';
import { Evidence, type Knowledge } from '../ranking/evidence';
import { fitOf, fitThatConvicts } from '../ranking/habits';
import { append } from '../text/append';
import { LETTERS } from '../text/script';
import type { Corpus } from './corpus';

/** A word or phrase is learned from its third use: a slip stands once, or twice if its file was copied. */
export const USES_TO_LEARN = 3;
/** A neighbour is much commoner if edited text, or the workspace itself, has it this many times as often. */
const DOMINANCE = 8;
/** As a log count. Edited text has settled the spelling of such a word, and the rules judge each use of it. */
const ESTABLISHED = Math.log(500);
/** Among the workspace's own terms, only long ones are seldom neighbours by chance. */
const LONG_TERM = 6;
/** A shorter word may sound like another by chance. */
const MIN_RESPELT_LENGTH = 5;
const PLACES_JUDGED = 30;

/** A word that the workspace repeats. */
export interface Term {
  readonly word: string;
  readonly uses: number;
  /** The commoner word that it looks like a misspelling of. */
  readonly nearWord?: string;
}

export interface Terms {
  /** Those that the checker does not know or might flag, commonest first, and dictionary words after the others. */
  readonly accepted: Term[];
  readonly doubted: Term[];
}

function* oneSlipFrom(key: string): Generator<string> {
  for (let at = 0; at <= key.length; at++) {
    const head = key.slice(0, at);
    yield head + key.slice(at + 1);
    yield head + key.charAt(at + 1) + key.charAt(at) + key.slice(at + 2);
    for (const letter of LETTERS) yield* [head + letter + key.slice(at), head + letter + key.slice(at + 1)];
  }
}

/** Another way to spell the sounds of a dictionary word: কিভাবে for কীভাবে. */
const isRespelling = (word: Word, other: Word): boolean =>
  word.key.length >= MIN_RESPELT_LENGTH &&
  !word.isInDictionary &&
  other.isInDictionary &&
  soundKey(word.key) === soundKey(other.key);

/** যাব is no slip for যান, however much commoner news makes that. */
function areFormsOfOneVerb(word: Word, other: Word): boolean {
  const forms = analyseVerb(other.key);
  return analyseVerb(word.key).some(
    ({ lemma, standard }) => standard === word.key && forms.some(form => form.lemma === lemma),
  );
}

/** Learning such a word can take findings away, so the user is told of it. */
const mightBeFlagged = (word: Word, neighbours: readonly Word[]): boolean =>
  word.entry < 0 ||
  neighbours.length > 0 ||
  (!word.isInDictionary && word.corrections.some(({ slip }) => slip === 'sound'));

/** Sorts the words that a corpus repeats into terms and likely misspellings. */
class TermJudge {
  private readonly uses: ReadonlyMap<string, number>;
  private readonly evidence: Evidence;
  private readonly words: Words;

  constructor(
    private readonly corpus: Corpus,
    knowledge: Knowledge,
  ) {
    this.uses = new Map(corpus.keys.map((key, id) => [key, corpus.frequencies[id]]));
    this.evidence = new Evidence(knowledge);
    this.words = knowledge.words;
  }

  /** The much commoner words that are one slip away. */
  neighboursOf(word: Word): Word[] {
    const near = new Set(word.corrections.map(({ key }) => key));
    if (!word.isInDictionary && word.key.length <= MAX_SEARCHED_LENGTH) {
      const { vocabulary } = this.words.lexicon;
      for (const key of oneSlipFrom(word.key)) if (this.uses.has(key) || vocabulary.find(key) >= 0) near.add(key);
    }
    const isCommoner = (other: Word): boolean =>
      other.edited - word.edited >= Math.log(DOMINANCE) ||
      other.key === word.dominantSoundAlike?.key ||
      this.isOwnTermFor(word, other);
    return [...near]
      .map(this.words.get)
      .filter(other => other.isBangla && isCommoner(other) && !this.areFormsOfOneWord(word, other));
  }

  /** The neighbour that fits the word's places well enough to be what was meant. `places` are offsets into the corpus. */
  meantBy(word: Word, neighbours: readonly Word[], places: readonly number[]): Word | undefined {
    const fits = neighbours.map(() => 0);
    for (const place of places) {
      const { tokens, keys } = this.corpus;
      const start = tokens.lastIndexOf(SENTENCE_START, place) + 1;
      this.evidence.readKeys(
        Array.from(tokens.subarray(start, tokens.indexOf(SENTENCE_END, place)), id => ({ key: keys[id] })),
      );
      neighbours.forEach((other, index) => (fits[index] += fitOf(other, this.evidence, place - start) / places.length));
    }
    const best = fits.indexOf(Math.max(...fits));
    if (best >= 0 && fits[best] > fitThatConvicts(word, neighbours[best])) return neighbours[best];
    // The bundled models cannot tell where a term fits that they do not know, nor any word among English ones.
    return neighbours.find(other => this.isOwnTermFor(word, other) || isRespelling(word, other));
  }

  private isOwnTermFor(word: Word, other: Word): boolean {
    const usesOf = ({ key }: Word): number => this.uses.get(key) ?? 0;
    return (
      word.key.length >= LONG_TERM &&
      word.edited <= other.edited &&
      !word.isInDictionary &&
      usesOf(other) >= DOMINANCE * usesOf(word)
    );
  }

  /** ক্লাউডে is no slip for ক্লাউড or ক্লাউডের, if ক্লাউড is in use. */
  private areFormsOfOneWord(word: Word, other: Word): boolean {
    const isInUse = (stem: string): boolean =>
      (this.uses.get(stem) ?? 0) >= USES_TO_LEARN || this.words.get(stem).isInDictionary;
    const stems = analyseNoun(other.key).map(({ stem }) => stem);
    return (
      differInTone(word.key, other.key) ||
      areFormsOfOneVerb(word, other) ||
      analyseNoun(word.key).some(({ stem }) => stem !== word.key && stems.includes(stem) && isInUse(stem))
    );
  }
}

/** `isAccepted` tells the words of the user's own lists, which are never doubted. */
export function sortTerms(corpus: Corpus, knowledge: Knowledge, isAccepted: (key: string) => boolean): Terms {
  const { keys, frequencies, firstWord, tokens } = corpus;
  const judge = new TermJudge(corpus, knowledge);
  const judged = new Map<number, Word[]>();
  for (let id = firstWord; frequencies[id] >= USES_TO_LEARN; id++) {
    const word = knowledge.words.get(keys[id]);
    if (
      word.isBangla &&
      (word.edited < ESTABLISHED || word.misspelling) &&
      !word.isListedAsRight &&
      !isAccepted(word.key)
    )
      judged.set(id, judge.neighboursOf(word));
  }
  const places = new Map<number, number[]>();
  tokens.forEach((id, place) => {
    if (judged.get(id)?.length && (places.get(id)?.length ?? 0) < PLACES_JUDGED) append(places, id, place);
  });

  const terms: Terms = { accepted: [], doubted: [] };
  for (const [id, neighbours] of judged) {
    const word = knowledge.words.get(keys[id]),
      term = { word: word.key, uses: frequencies[id] };
    const nearWord = word.misspelling?.rights[0] ?? judge.meantBy(word, neighbours, places.get(id) ?? [])?.key;
    if (nearWord) terms.doubted.push({ ...term, nearWord });
    else if (mightBeFlagged(word, neighbours)) terms.accepted.push(term);
  }
  const rank = ({ word }: Term): number => Number(knowledge.words.get(word).isInDictionary);
  terms.accepted.sort((a, b) => rank(a) - rank(b));
  return terms;
}
