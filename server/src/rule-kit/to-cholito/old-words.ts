// Words that are no mistake in cholito, but that a conversion replaces: নূতন, নিকট, বৎসর.
import { wordTable, type WordTableName } from '../../knowledge/word-tables';
import { finalEmphatic } from '../../morphology/features';
import { analyseNoun, inflectNoun } from '../../morphology/nouns';
import type { Cursor } from '../../syntax/cursor';
import { PLURAL_OF_PEOPLE, SADHU_PLURAL } from '../../syntax/words';

/** The second alternative in old-postpositions.tsv is for use before "from". */
const BEFORE_FROM = 1;

/** `choice` picks among the alternatives, if there are so many. */
function lookUp(name: WordTableName, key: string, choice = 0): string | undefined {
  const table = wordTable(name);
  const emphatic = table.has(key) ? '' : (finalEmphatic(key) ?? '');
  const alternatives = table.get(key.slice(0, key.length - emphatic.length));
  const plain = alternatives?.at(choice) ?? alternatives?.at(0);
  return plain === undefined || plain.endsWith(emphatic) ? plain : plain + emphatic;
}

function noun(key: string): string | undefined {
  for (const { stem, features } of analyseNoun(key)) {
    const plain = wordTable('old-nouns').get(stem)?.[0];
    if (!plain) continue;
    return inflectNoun(
      plain,
      features.marker === SADHU_PLURAL ? { ...features, marker: PLURAL_OF_PEOPLE, case: 'genitive' } : features,
    );
  }
  return undefined;
}

export function oldWord({ key, previous, next }: Cursor): string | undefined {
  // Half of a compound keeps its form: দিবা-রাত্রি, চক্ষু চিকিৎসক.
  if (previous.key === '-' && previous.start === previous.previous.end) return undefined;
  if (next.key === '-' && next.end === next.next.start && next.next.kind === 'word') return undefined;
  if (next.isIn('after-learned-word') || previous.isIn('before-learned-word')) return undefined;
  const followsGenitive = previous.isIn('ends-as-genitive') && !next.isIn('after-adjective-not-postposition');
  // A lone letter that opens a line or stands in brackets numbers an item: (ত).
  if (key.length === 1 && previous.kind !== 'word') return undefined;
  const postposition = followsGenitive
    ? lookUp('old-postpositions', key, next.isIn('from-in-any-register') ? BEFORE_FROM : 0)
    : undefined;
  return lookUp('old-words', key) ?? postposition ?? noun(key);
}
