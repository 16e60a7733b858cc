import {
  encodeCount,
  LETTER_SYMBOLS,
  letterSymbol,
  type LexiconData,
  LISTED,
  NAME,
  NEIGHBOURS,
  PART_OF_SPEECH_BITS,
} from '../../src/lexicon/lexicon-data';
import { MIN_LENGTH_FOR_TWO_SLIPS } from '../../src/lexicon/corrections';
import { buildJoints } from '../../src/lexicon/joints';
import { letterMask } from '../../src/lexicon/near-words';
import { slipCost, type Slips } from '../../src/lexicon/slips';
import { soundKey } from '../../src/lexicon/sound';
import { buildSoundIndex, soundHash, wordsWithSound } from '../../src/lexicon/sound-index';

import { buildWordFilter } from '../../src/lexicon/word-filter';
import { analyseNoun } from '../../src/morphology/nouns';
import { analyseVerb } from '../../src/morphology/verbs';
import { type Counts, symbolFrequencies } from '../../src/ngram/counter';
import type { LanguageModel } from '../../src/ngram/language-model';
import { wittenBellBackoff } from '../../src/ngram/smoothing/wbb';
import type { Level } from '../../src/ngram/table';
import { SENTENCE_END, SENTENCE_START } from '../../src/ngram/vocabulary';
import { isBanglaWord } from '../../src/text/script';
import type { Corpus } from '../../src/training/corpus';
import type { CorpusPool } from '../../src/training/corpus-jobs';
import { rangesOf } from '../../src/training/folds';
import { buildLevels, countRanges, wordRecipe } from '../../src/training/tables';
import { countClasses } from '../counts';
import { type Source, sourceOf } from './prepare-corpus';
import { type CountedWord, learnSlips } from './slip-rates';

const WORDS_WITH_NEIGHBOURS = 16_000;
const MIN_SLIP_TARGET_COUNT = 30;
const MIN_LONG_TARGET_COUNT = 5;
/** A rare word that is one cheap slip from a much commoner sound-alike is never offered as a fix. */
const MAX_OUTSPELT_COUNT = 30;
const MAX_OUTSPELT_COST = 7;

function rangesFrom({ documents }: Corpus, source: Source): number[] {
  return rangesOf(documents.filter(({ path }) => sourceOf(path) === source));
}

/** `listed` holds the flags from the word lists. */
export async function buildLexicon(
  corpus: Corpus,
  language: LanguageModel,
  listed: ReadonlyMap<string, number>,
  phonetic: Slips,
  pool: CorpusPool,
): Promise<LexiconData> {
  const { keys, tokens, frequencies } = corpus;
  const clusters = language.classesOf('clusters');
  const { size } = language.vocabulary;
  const countsIn = (source: Source): Uint32Array => symbolFrequencies(tokens, rangesFrom(corpus, source), keys.length);
  const [edited, technical, informal, classic, sadhu] = [
    countsIn('edited'),
    countsIn('technical'),
    countsIn('informal'),
    countsIn('classic'),
    countsIn('sadhu'),
  ];
  const codes = (counts: Uint32Array): Uint8Array => Uint8Array.from(counts.subarray(0, size), encodeCount);
  const ids = new Map(keys.map((key, id) => [key, id]));
  const words = keys.flatMap((key, id) => (isBanglaWord(key) ? [id] : []));
  const millions = (counts: Uint32Array): number => words.reduce((sum, id) => sum + counts[id], 0) / 1e6;

  const inDictionary = (word: string): boolean => ((listed.get(word) ?? 0) & (PART_OF_SPEECH_BITS | NAME)) !== 0;
  const isVerb = (word: string): boolean =>
    analyseVerb(word).some(({ variety }) => variety === 'cholito' || variety === 'sadhu');
  const editedCount = (word: string): number => edited[ids.get(word) ?? -1] ?? 0;
  const inflectsGoodStem = (word: string): boolean =>
    analyseNoun(word).some(({ stem }) => stem !== word && (inDictionary(stem) || editedCount(stem) >= 20));
  const isOffered = (id: number): boolean =>
    edited[id] + technical[id] >= 2 ||
    sadhu[id] >= 5 ||
    inDictionary(keys[id]) ||
    isVerb(keys[id]) ||
    frequencies[id] >= 15 ||
    (frequencies[id] >= 4 && (edited[id] > 0 || ((listed.get(keys[id]) ?? 0) & LISTED) !== 0));
  const plausible = words.filter(id => id < size && isOffered(id));

  const counted = (id: number): CountedWord => ({ word: keys[id], count: frequencies[id] });
  const slips = learnSlips(
    words.filter(id => edited[id] >= MIN_SLIP_TARGET_COUNT).map(counted),
    words
      .filter(
        id =>
          (edited[id] < 3 || edited[id] * 6 < informal[id]) &&
          !inDictionary(keys[id]) &&
          !isVerb(keys[id]) &&
          !inflectsGoodStem(keys[id]),
      )
      .map(counted),
  );

  const sounds = buildSoundIndex(plausible, keys);
  const isOutspelt = (id: number): boolean =>
    !inDictionary(keys[id]) &&
    !isVerb(keys[id]) &&
    edited[id] + technical[id] < MAX_OUTSPELT_COUNT &&
    wordsWithSound(sounds, soundHash(soundKey(keys[id]))).some(
      other => edited[other] > 6 * (edited[id] + 1) && slipCost(slips, keys[id], keys[other]) < MAX_OUTSPELT_COST,
    );
  const offered = plausible.filter(id => !isOutspelt(id));

  const [, editedPairs] = await countRanges(
    wordRecipe(corpus, [1, 1], wittenBellBackoff),
    rangesFrom(corpus, 'edited'),
    pool,
  );
  const apart = new Uint32Array(keys.length);
  editedPairs.word.forEach(
    (word, i) => (apart[ids.get(keys[editedPairs.context[i]] + keys[word]) ?? SENTENCE_START] += editedPairs.count[i]),
  );
  const [, pairs] = await countRanges(wordRecipe(corpus, [3, 3], wittenBellBackoff), [0, tokens.length], pool);

  return {
    millionsOfWords: { edited: millions(edited), informal: millions(informal), sadhu: millions(sadhu) },
    edited: codes(edited),
    technical: codes(technical),
    informal: codes(informal),
    classic: codes(classic),
    sadhu: codes(sadhu),
    documents: codes(documentCounts(corpus)),
    editedApart: codes(apart),
    flags: Uint8Array.from(keys.slice(0, size), key => listed.get(key) ?? 0),
    sounds: buildSoundIndex(offered, keys),
    filter: buildWordFilter(
      offered.map(id => keys[id]),
      1 << 17,
    ),
    joints: buildJoints(
      offered.map(id => keys[id]),
      1 << 17,
    ),
    rareListed: buildWordFilter(
      [...listed.keys()].filter(word => (ids.get(word) ?? size) >= size),
      1 << 15,
    ),
    unlistedShares: sharesByCluster(
      words.filter(id => id < size && edited[id] >= MIN_SLIP_TARGET_COUNT / 3),
      clusters,
      id =>
        !isVerb(keys[id]) &&
        !analyseNoun(keys[id]).some(
          ({ stem }) => stem.length > 2 && ((listed.get(stem) ?? 0) & PART_OF_SPEECH_BITS) !== 0,
        ),
    ),
    long: indexLongWords(
      offered.filter(id => edited[id] + technical[id] >= MIN_LONG_TARGET_COUNT),
      keys,
    ),
    phonetic,
    slips,
    letters: await letterModel(
      offered.map(id => keys[id]),
      pool,
    ),
    followers: commonestNeighbours(pairs.context, pairs.word, pairs, keys),
    leaders: commonestNeighbours(pairs.word, pairs.context, pairs, keys),
  };
}

function indexLongWords(words: readonly number[], keys: readonly string[]): LexiconData['long'] {
  const symbolOf = (id: number): number => letterSymbol(keys[id].charCodeAt(0));
  const ids = Uint32Array.from(words.filter(id => keys[id].length >= MIN_LENGTH_FOR_TWO_SLIPS)).sort(
    (a, b) => symbolOf(a) - symbolOf(b) || a - b,
  );
  const starts = new Uint32Array(LETTER_SYMBOLS + 1);
  for (const id of ids) starts[symbolOf(id) + 1]++;
  for (let symbol = 1; symbol < starts.length; symbol++) starts[symbol] += starts[symbol - 1];
  return { ids, masks: Int32Array.from(ids, id => letterMask(keys[id])), starts };
}

function sharesByCluster(ids: readonly number[], clusters: Uint16Array, counts: (id: number) => boolean): Float32Array {
  const members = new Float32Array(countClasses(clusters));
  const counted = new Float32Array(members.length);
  for (const id of ids) {
    members[clusters[id]]++;
    counted[clusters[id]] += Number(counts(id));
  }
  return counted.map((count, cluster) => count / (members[cluster] + 2));
}

function documentCounts({ documents, tokens, keys }: Corpus): Uint32Array {
  const counts = new Uint32Array(keys.length);
  const lastSeen = new Int32Array(keys.length).fill(-1);
  documents.forEach(({ start, end }, document) => {
    for (let at = start; at < end; at++) {
      if (lastSeen[tokens[at]] !== document) counts[tokens[at]]++;
      lastSeen[tokens[at]] = document;
    }
  });
  return counts;
}

function letterModel(words: readonly string[], pool: CorpusPool): Promise<Level[]> {
  const tokens = Uint32Array.from(
    words.flatMap(word => [
      SENTENCE_START,
      ...[...word].map(letter => letterSymbol(letter.charCodeAt(0))),
      SENTENCE_END,
    ]),
  );
  const recipe = {
    tokens,
    symbols: LETTER_SYMBOLS,
    keptSymbols: LETTER_SYMBOLS,
    minCounts: [1, 2, 3, 5],
    smoothing: wittenBellBackoff,
    unknownShares: [0.01],
  };
  return buildLevels(recipe, pool, false);
}

/** A row is padded with 0, the sentence start, which is no one's neighbour here. */
function commonestNeighbours(
  words: Uint32Array,
  neighbours: Uint32Array,
  { count }: Counts,
  keys: readonly string[],
): Uint16Array {
  const rows = new Uint16Array(WORDS_WITH_NEIGHBOURS * NEIGHBOURS);
  const filled = new Uint8Array(WORDS_WITH_NEIGHBOURS);
  const byCount = [...words.keys()]
    .filter(i => words[i] < WORDS_WITH_NEIGHBOURS && neighbours[i] <= 0xffff && isBanglaWord(keys[neighbours[i]]))
    .sort((a, b) => count[b] - count[a] || neighbours[a] - neighbours[b]);
  for (const i of byCount) {
    if (filled[words[i]] < NEIGHBOURS) rows[words[i] * NEIGHBOURS + filled[words[i]]++] = neighbours[i];
  }
  return rows;
}
