/** A map from words to text, as the build stores it. Unlike a `Map`, it is ready as soon as it has been read. */
export interface PackedMap {
  /** A line for each word: the word, a tab and its value. The first line is empty. */
  readonly rows: string;
  /** An open-addressed hash table of where the lines start; 0 is a free slot. Its size is a power of two. */
  readonly slots: readonly number[];
}

/** Most words that are looked up are absent, and a free slot says so at once. */
const SLOTS_PER_WORD = 2;
const TAB = 9;

const extend = (hash: number, letter: number): number => Math.imul(hash ^ letter, 0x9e3779b1);

function hashOf(word: string, length: number): number {
  let hash = 0;
  for (let at = 0; at < length; at++) hash = extend(hash, word.charCodeAt(at));
  return hash;
}

const firstSlot = (slots: readonly number[], hash: number): number => hash >>> Math.clz32(slots.length - 1);

/** No word holds a tab, and neither a word nor a value a line break. */
export function pack(map: ReadonlyMap<string, string>): PackedMap {
  const slots = new Array<number>(2 ** Math.ceil(Math.log2(SLOTS_PER_WORD * (map.size + 1)))).fill(0);
  let rows = '\n';
  for (const [word, value] of map) {
    let slot = firstSlot(slots, hashOf(word, word.length));
    while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = rows.length;
    rows += `${word}\t${value}\n`;
  }
  return { rows, slots };
}

/** Where the value of a word's first so many letters starts, or 0. */
function find({ rows, slots }: PackedMap, word: string, length: number, hash: number): number {
  for (let slot = firstSlot(slots, hash); slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
    const start = slots[slot];
    let same = 0;
    while (same < length && rows.charCodeAt(start + same) === word.charCodeAt(same)) same++;
    if (same === length && rows.charCodeAt(start + same) === TAB) return start + length + 1;
  }
  return 0;
}

/** The value of a word, or of its first so many letters. */
export function lookUp(map: PackedMap, word: string, length = word.length): string | undefined {
  const start = find(map, word, length, hashOf(word, length));
  return start === 0 ? undefined : map.rows.slice(start, map.rows.indexOf('\n', start));
}

/** Whether the map holds the word, or any beginning of it. */
export function holdsBeginning(map: PackedMap, word: string): boolean {
  for (let length = 1, hash = 0; length <= word.length; length++)
    if (find(map, word, length, (hash = extend(hash, word.charCodeAt(length - 1)))) !== 0) return true;
  return false;
}

export function wordsIn({ rows }: PackedMap): string[] {
  return rows.match(/^[^\t\n]*(?=\t)/gm) ?? [];
}
