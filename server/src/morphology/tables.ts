/** The items of a list written with spaces and line breaks between them. */
export function words(list: string): string[] {
  return list.trim().split(/\s+/);
}

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(words(list));
}

/** Reads `key:value` items. An underscore stands for a space. */
export function wordMap(list: string): ReadonlyMap<string, string> {
  return new Map(words(list).map(pair => pair.replaceAll('_', ' ').split(':') as [string, string]));
}
