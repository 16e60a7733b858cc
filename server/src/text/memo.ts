/** In words. */
let generation = 50_000;

/*
 * All memos share one table, with a record for each word and a slot in it for each memo. A sentence's words are asked
 * about by one memo after another, so all but the first find the record already in the processor's cache.
 */
let recent = new Map<string, unknown[]>();
let older = recent;
let slots = 0;

function recordOf(word: string): unknown[] {
  let record = recent.get(word);
  if (record === undefined) {
    record = older.get(word) ?? new Array<unknown>(slots);
    if (recent.size >= generation) [older, recent] = [recent, new Map()];
    recent.set(word, record);
  }
  return record;
}

/** A smaller table makes a long check a little slower, and every later garbage collection shorter. */
export function limitMemos(words: number): void {
  generation = words;
}

/** Remembers results by word. A word that is not asked about during a whole generation of new words is forgotten. */
export function memoise<Result extends NonNullable<unknown>>(
  compute: (word: string) => Result,
): (word: string) => Result {
  const slot = slots++;
  return word => (recordOf(word)[slot] ??= compute(word)) as Result;
}

/** Remembers results for objects that never change, for as long as they live. */
export function memoiseByObject<Input extends object, Result extends NonNullable<unknown>>(
  compute: (input: Input) => Result,
): (input: Input) => Result {
  const results = new WeakMap<Input, Result>();
  return input => {
    const result = results.get(input) ?? compute(input);
    results.set(input, result);
    return result;
  };
}

/** Builds a table on first use, so that loading a module costs nothing. */
export function lazy<Value extends NonNullable<unknown>>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}

/** Every rule asks about the same sentence in turn, so the answer for the last one is kept. */
export function rememberLast<Input, Result>(
  compute: (input: Input) => Result,
  keyOf: (input: Input) => unknown = input => input,
): (input: Input) => Result {
  let lastKey: unknown, last: Result;
  return input => {
    if (keyOf(input) !== lastKey) {
      last = compute(input);
      lastKey = keyOf(input);
    }
    return last;
  };
}
