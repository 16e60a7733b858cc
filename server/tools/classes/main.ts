// Lists candidates for the word classes and tables in server/data, for a maintainer to review. See docs/patterns.md.
import { Argument, Command } from 'commander';
import { CurrentSentence } from '../../src/linter/current-sentence';
import { DEFAULT_OPTIONS } from '../../src/linter/options';
import { openInstalledModels } from '../../src/model-store/folder';
import { loadModels } from '../../src/model-store/model-files';
import { readingsOf } from '../../src/patterns/readings';
import { memoise } from '../../src/text/memo';
import { hasBangla } from '../../src/text/script';
import { corpusSentences } from '../syntax/corpus-sentences';
import { frameCandidates } from './frames';
import { nounCandidates } from './nouns';
import { pairCandidates } from './pairs';

const LISTS = { nouns: nounCandidates, pairs: pairCandidates, frames: frameCandidates };
/** Fewer sightings are mostly chance. */
const LEAST_COUNT = 3;

function printCandidates(list: keyof typeof LISTS, folder: string): void {
  const lexicon = new CurrentSentence(loadModels(openInstalledModels()).models, DEFAULT_OPTIONS);
  const readings = memoise((word: string) => (hasBangla(word) ? readingsOf(lexicon, word) : []));
  const candidates = LISTS[list]({ sentences: corpusSentences(folder), readings })
    .filter(({ count }) => count >= LEAST_COUNT)
    .sort((a, b) => a.kind.localeCompare(b.kind) || b.count - a.count);
  for (const { kind, word, count, detail } of candidates) console.log([kind, word, count, detail].join('\t'));
}

new Command('npx tsx server/tools/classes/main.ts')
  .addArgument(new Argument('<list>', 'which candidates to print').choices(Object.keys(LISTS)))
  .argument('<corpus>', 'folder that holds edited/, informal/, classic/ and sadhu/')
  .action(printCandidates)
  .parse();
