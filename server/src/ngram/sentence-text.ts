/** A sentence as people would write it, from its tokens' keys. */
export function sentenceText(keys: readonly string[]): string {
  return keys.join(' ').replace(/ (?=[।?!,;:)%…/-])|(?<=[(/-]) /g, '');
}
