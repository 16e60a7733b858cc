import { append } from '../../src/text/append';
import { tally } from '../../src/training/counts';
import { banglaWordsOf } from '../../src/translation/bangla-words';
import { englishTokens } from '../../src/translation/english/tokens';
import { LEARNED_NOTICE } from './notice';
import type { Pair } from './parallel';

const LEAST_COUNT = 8,
  LEAST_ODDS = 1,
  MOST_ODDS = 4;

const wordsOf = ({ source, references }: Pair): string[] => [
  ...englishTokens(source).flatMap(({ kind, key }) => (kind === 'word' ? key : [])),
  ...banglaWordsOf(references[0]),
];

/** For each word of either language that leans one way, its log odds for software, as a whole number. */
export function learnDomains(software: readonly Pair[], everyday: readonly Pair[]): string {
  const [inSoftware, inEveryday] = [software, everyday].map(pairs => pairs.flatMap(wordsOf));
  const [softwareCounts, everydayCounts] = [tally(inSoftware), tally(inEveryday)],
    scale = inEveryday.length / inSoftware.length;
  const byOdds = new Map<number, string[]>();
  for (const [word, count] of tally([...inSoftware, ...inEveryday])) {
    const odds = Math.log(((softwareCounts.get(word) ?? 0) * scale + 1) / ((everydayCounts.get(word) ?? 0) + 1));
    if (count >= LEAST_COUNT && Math.abs(odds) >= LEAST_ODDS)
      append(byOdds, Math.max(-MOST_ODDS, Math.min(MOST_ODDS, Math.round(odds))), word);
  }
  const lines = [...byOdds].sort(([a], [b]) => a - b).map(([odds, words]) => `${odds}\t${words.sort().join(' ')}\n`);
  return LEARNED_NOTICE + lines.join('');
}
