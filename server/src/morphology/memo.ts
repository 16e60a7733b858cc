const GENERATION = 20_000;

/** Remembers results by word. Those not asked for during a whole generation of new words are forgotten. */
export function memoise<Result extends NonNullable<unknown>>(compute: (word: string) => Result): (word: string) => Result {
  let recent = new Map<string, Result>();
  let older = recent;
  return word => {
    let result = recent.get(word);
    if (result === undefined) {
      result = older.get(word) ?? compute(word);
      if (recent.size >= GENERATION) [older, recent] = [recent, new Map()];
      recent.set(word, result);
    }
    return result;
  };
}

/** Builds a table on first use, so that loading a module costs nothing. */
export function lazy<Value extends NonNullable<unknown>>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}
