const MAX_ENTRIES = 50_000;

/** Remembers results by word. When full it starts again, and the common words are back within a page of text. */
export function memoise<Result extends NonNullable<unknown>>(compute: (word: string) => Result): (word: string) => Result {
  const results = new Map<string, Result>();
  return word => {
    let result = results.get(word);
    if (result === undefined) {
      if (results.size >= MAX_ENTRIES) results.clear();
      results.set(word, (result = compute(word)));
    }
    return result;
  };
}

/** Builds a table on first use, so that loading a module costs nothing. */
export function lazy<Value extends NonNullable<unknown>>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}
