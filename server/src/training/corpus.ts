import { MAX_VOCABULARY } from '../ngram/buckets';
import { GrowingArray } from '../ngram/growing-array';
import { SharedArray } from '../ngram/shared-array';
import { packVocabulary, renumber, RESERVED_WORDS, UNKNOWN, Vocabulary } from '../ngram/vocabulary';
import { type CorpusPart, cutIntoParts } from './corpus-parts';
import type { EncodedPart } from './corpus-reader';
import type { CorpusPool } from './corpus-jobs';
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

interface PartLayout extends Pick<EncodedPart, 'breaks' | 'words'> {
  readonly length: number;
}

const MAX_TOKENS = 2 ** 29;
/** For a file that is saved again while it is read. */
const SPARE_TOKENS = 1 << 20;

export function sharedTokens(length: number): Uint32Array {
  return new Uint32Array(new SharedArrayBuffer(length * Uint32Array.BYTES_PER_ELEMENT));
}

/** With `lines`, each line is a paragraph and a blank line ends a document; otherwise each file is one document of prose. */
export async function readCorpus(
  files: readonly string[],
  lines: boolean,
  pool: CorpusPool,
  onProgress?: (fraction: number) => void,
  proseFences?: readonly string[],
): Promise<Corpus> {
  const parts = await cutIntoParts(files, lines, proseFences);
  // No text has two tokens to a byte.
  const capacity = Math.min(
    MAX_TOKENS,
    parts.reduce((sum, { size }) => sum + 2 * size, SPARE_TOKENS),
  );
  const store = new SharedArray(capacity);
  const ids = new Map<string, number>(RESERVED_WORDS.map((word, id) => [word, id]));
  const idsByReader = new Map<object, GrowingArray>();
  const counts = new GrowingArray();
  RESERVED_WORDS.forEach(() => counts.push(0));
  const layouts: PartLayout[] = [];
  const results = pool.results(parts, async (worker, part) => ({ worker, ...(await worker.read(part)) }));
  for await (const { worker, tokens, newKeys, breaks, words } of results) {
    const shared = idsByReader.get(worker) ?? new GrowingArray();
    for (const key of idsByReader.has(worker) ? newKeys : [...RESERVED_WORDS, ...newKeys]) {
      const id = ids.get(key) ?? counts.length;
      if (id === counts.length) {
        ids.set(key, id);
        counts.push(0);
      }
      shared.push(id);
    }
    idsByReader.set(worker, shared);
    renumberAndCount(tokens, shared.values, counts.values);
    if (store.length + tokens.length > capacity)
      throw new Error(
        capacity === MAX_TOKENS
          ? `The corpus has more than ${MAX_TOKENS} tokens.`
          : 'A file grew while it was being read.',
      );
    store.append(tokens);
    layouts.push({ breaks, words, length: tokens.length });
    onProgress?.(layouts.length / parts.length);
  }
  await pool.each(worker => worker.endReading());

  const { finalIds, ...vocabulary } = numberByFrequency([...ids.keys()], counts.toArray());
  const tokens = store.values;
  renumber(tokens, finalIds);
  return {
    ...vocabulary,
    tokens,
    documents: findDocuments(parts, layouts),
    words: layouts.reduce((sum, part) => sum + part.words, 0),
  };
}

function renumberAndCount(tokens: Uint32Array, newIds: Uint32Array, counts: Uint32Array): void {
  for (let at = 0; at < tokens.length; at++) counts[(tokens[at] = newIds[tokens[at]])]++;
}

/** The number of ids that a model with this least count keeps. */
export function keptSymbols(
  { frequencies, firstWord }: Pick<Corpus, 'frequencies' | 'firstWord'>,
  minCount: number,
): number {
  let kept = firstWord;
  while (kept < frequencies.length && frequencies[kept] >= minCount) kept++;
  if (kept > MAX_VOCABULARY)
    throw new Error(`The model would hold ${kept} words, and the limit is ${MAX_VOCABULARY}. Raise --min-count.`);
  return kept;
}

/** Ties go by spelling, so the ids do not depend on which thread met a word first. */
function numberByFrequency(
  met: readonly string[],
  counts: Uint32Array,
): Pick<Corpus, 'keys' | 'firstWord' | 'frequencies' | 'endings'> & { finalIds: Uint32Array } {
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

function findDocuments(parts: readonly CorpusPart[], layouts: readonly PartLayout[]): CorpusDocument[] {
  const documents: CorpusDocument[] = [];
  let start = 0;
  let offset = 0;
  parts.forEach(({ path }, index) => {
    const { breaks, length } = layouts[index];
    const endsFile = parts[index + 1]?.path !== path;
    for (const at of endsFile ? [...breaks, length] : breaks) {
      if (offset + at > start) documents.push({ path, start, end: offset + at });
      start = offset + at;
    }
    offset += length;
  });
  return documents;
}
