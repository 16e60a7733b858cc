import { MAX_VOCABULARY } from '../ngram/buckets';
import { packVocabulary, RESERVED_WORDS, UNKNOWN, Vocabulary } from '../ngram/vocabulary';
import { type CorpusPart, cutIntoParts } from './corpus-parts';
import type { EncodedPart } from './corpus-reader';
import type { Crew } from './crew';
import { commonEndings, compareText } from './endings';

export interface CorpusDocument {
  readonly path: string;
  readonly start: number;
  readonly end: number;
}

export interface Corpus {
  /** Framed sentences end to end, in memory that all threads share. */
  readonly tokens: Uint32Array;
  readonly documents: readonly CorpusDocument[];
  /** By id: the reserved words, the endings of unknown words, then the words from the commonest down. */
  readonly keys: readonly string[];
  readonly firstWord: number;
  readonly frequencies: Uint32Array;
  /** By id: the id that stands for the word where it is unknown. */
  readonly endings: Uint16Array;
  /** The number of Bangla words. */
  readonly words: number;
}

export function sharedTokens(length: number): Uint32Array {
  return new Uint32Array(new SharedArrayBuffer(length * Uint32Array.BYTES_PER_ELEMENT));
}

/** With `lines`, each line is a paragraph and a blank line ends a document; otherwise each file is one document of prose. */
export async function readCorpus(files: readonly string[], lines: boolean, crew: Crew, onProgress?: (fraction: number) => void): Promise<Corpus> {
  const parts = await cutIntoParts(files, lines);
  const ids = new Map<string, number>(RESERVED_WORDS.map((word, id) => [word, id]));
  const idsByReader = new Map<object, number[]>();
  const counts: number[] = RESERVED_WORDS.map(() => 0);
  const encoded = await crew.map(parts, async (hand, part) => {
    const result = await hand.read(part);
    const shared = idsByReader.get(hand) ?? RESERVED_WORDS.map((_, id) => id);
    idsByReader.set(hand, shared);
    for (const key of result.newKeys) {
      if (!ids.has(key)) ids.set(key, counts.push(0) - 1);
      shared.push(ids.get(key) as number);
    }
    const { tokens } = result;
    for (let at = 0; at < tokens.length; at++) counts[(tokens[at] = shared[tokens[at]])]++;
    return { ...result, newKeys: [] };
  }, onProgress);
  await crew.each(hand => hand.endReading());

  const { finalIds, ...vocabulary } = numberByFrequency([...ids.keys()], counts);
  const tokens = sharedTokens(encoded.reduce((sum, part) => sum + part.tokens.length, 0));
  let end = 0;
  for (const part of encoded) {
    for (let at = 0; at < part.tokens.length; at++) tokens[end++] = finalIds[part.tokens[at]];
  }
  return { ...vocabulary, tokens, documents: findDocuments(parts, encoded), words: encoded.reduce((sum, part) => sum + part.words, 0) };
}

/** The number of ids that a model with this least count keeps. */
export function keptSymbols({ frequencies, firstWord }: Pick<Corpus, 'frequencies' | 'firstWord'>, minCount: number): number {
  let kept = firstWord;
  while (kept < frequencies.length && frequencies[kept] >= minCount) kept++;
  if (kept > MAX_VOCABULARY) throw new Error(`The model would hold ${kept} words, and the limit is ${MAX_VOCABULARY}. Raise --min-count.`);
  return kept;
}

/** Ties go by spelling, so the ids do not depend on which thread met a word first. */
function numberByFrequency(met: readonly string[], counts: readonly number[]): Pick<Corpus, 'keys' | 'firstWord' | 'frequencies' | 'endings'> & { finalIds: Uint32Array } {
  const sorted = met
    .map((_, id) => id)
    .filter(id => id > UNKNOWN && counts[id] > 0)
    .sort((a, b) => counts[b] - counts[a] || compareText(met[a], met[b]));
  const rare = sorted.filter(id => counts[id] === 1).map(id => met[id]);
  const unknown = [...RESERVED_WORDS, ...commonEndings(rare).map(ending => RESERVED_WORDS[UNKNOWN] + ending)];
  const keys = unknown.concat(sorted.map(id => met[id]));

  const finalIds = Uint32Array.from(met, (_, id) => Math.min(id, UNKNOWN));
  sorted.forEach((id, rank) => (finalIds[id] = unknown.length + rank));
  const frequencies = new Uint32Array(keys.length);
  counts.forEach((count, id) => (frequencies[finalIds[id]] += count));
  const byEnding = new Vocabulary(packVocabulary(unknown));
  const endings = Uint16Array.from(keys, (key, id) => (id < unknown.length ? id : byEnding.endingId(key)));
  return { keys, firstWord: unknown.length, frequencies, endings, finalIds };
}

function findDocuments(parts: readonly CorpusPart[], encoded: readonly EncodedPart[]): CorpusDocument[] {
  const documents: CorpusDocument[] = [];
  let start = 0;
  let offset = 0;
  parts.forEach(({ path }, index) => {
    const { breaks, tokens } = encoded[index];
    const endsFile = parts[index + 1]?.path !== path;
    for (const at of endsFile ? [...breaks, tokens.length] : breaks) {
      if (offset + at > start) documents.push({ path, start, end: offset + at });
      start = offset + at;
    }
    offset += tokens.length;
  });
  return documents;
}
