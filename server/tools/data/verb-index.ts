import { pack, type PackedMap } from '../../src/knowledge/packed-map';
import { buildVerb, verbNames } from '../../src/morphology/verb-stems';
import { append } from '../../src/text/append';

const packNames = (names: Map<string, string[]>): PackedMap =>
  pack(new Map(Array.from(names, ([word, list]) => [word, list.join('/')])));

/** The names of the verbs with each lemma and each stem, so that a check builds only the verbs that it meets. */
export function compileVerbIndex(): Record<'byLemma' | 'byStem', PackedMap> {
  const byLemma = new Map<string, string[]>(),
    byStem = new Map<string, string[]>();
  for (const name of verbNames()) {
    const { lemma, stems, unharmonised = {} } = buildVerb(name);
    append(byLemma, lemma, name);
    for (const stem of new Set([stems, unharmonised].flatMap(slots => Object.values(slots)).flat()))
      append(byStem, stem, name);
  }
  return { byLemma: packNames(byLemma), byStem: packNames(byStem) };
}
