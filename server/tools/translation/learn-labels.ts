import { append } from '../../src/text/append';
import { LEARNED_NOTICE } from './notice';
import type { Pair } from './parallel';

const STOCK_LABEL = /^[A-Za-z]{2,}(?: [A-Za-z]+){0,2}$/,
  PLAIN_BANGLA = /^[\u0985-\u09df]+(?: [\u0981-\u09df]+)*$/;
const LEAST_TEAMS = 2;

/** The labels of up to three words that separate teams translate alike, and no more teams in any other way. */
export function learnLabels(pairs: readonly Pair[]): string {
  const votes = new Map<string, Map<string, (string | undefined)[]>>();
  for (const { source, references, team } of pairs.filter(pair => STOCK_LABEL.test(pair.source))) {
    const english = source.toLowerCase(),
      teams = votes.get(english) ?? new Map<string, (string | undefined)[]>();
    votes.set(english, teams);
    for (const bangla of references.map(text => text.normalize('NFC').trim()))
      if (PLAIN_BANGLA.test(bangla.replace(/[ঁংঃ]/g, ''))) append(teams, bangla, team);
  }
  const lines = [...votes].flatMap(([english, byBangla]) => {
    const [best, second] = Array.from(byBangla, ([bangla, teams]) => ({ bangla, count: new Set(teams).size })).sort(
      (a, b) => b.count - a.count,
    );
    return best && best.count >= LEAST_TEAMS && best.count > (second?.count ?? 0) ? `${english}\t${best.bangla}` : [];
  });
  return `${LEARNED_NOTICE}\n[Label]\n${lines.sort().join('\n')}\n`;
}
