// Times the built product on inputs made from a folder of Bangla prose, and the model commands on a corpus file.
import { cpus } from 'node:os';
import { Option, program } from 'commander';
import { benchBulk } from './bulk';
import type { Row } from './cost';
import { benchDocuments } from './documents';
import { benchCommands, benchFormats } from './growth';
import { benchModels } from './models';
import { Pairs } from './pairs';
import { benchPeers } from './peers';
import { benchRequests } from './requests';
import { Sample } from './sample';
import { benchBusy, benchFixOnSave, benchSession, benchStart, benchTyping, benchTypingInFormats } from './server';
import { benchTranslations } from './translations';

/** The paths of further text, which only some groups need. */
interface More {
  readonly corpus?: string;
  readonly pairs?: string;
  readonly sadhu?: string;
}

const lacking = (input: string): Row[] => [['Skipped', `no ${input} given`]];

const GROUPS: Readonly<Record<string, (sample: Sample, more: More) => Row[] | Promise<Row[]>>> = {
  start: benchStart,
  typing: benchTyping,
  'typing-formats': benchTypingInFormats,
  busy: benchBusy,
  'fix-on-save': benchFixOnSave,
  session: benchSession,
  peers: benchPeers,
  commands: benchCommands,
  formats: benchFormats,
  bulk: (sample, { pairs }) => benchBulk(sample, pairs ? Pairs.read(pairs) : undefined),
  documents: async (sample, { sadhu }) => benchDocuments(sample, sadhu ? await Sample.read(sadhu) : undefined),
  translations: (_, { pairs }) => (pairs ? benchTranslations(Pairs.read(pairs)) : lacking('--pairs')),
  requests: (sample, { pairs }) => (pairs ? benchRequests(sample, Pairs.read(pairs)) : lacking('--pairs')),
  models: (_, { corpus }) => (corpus ? benchModels(corpus) : lacking('corpus')),
};

async function main(
  folder: string,
  corpus: string | undefined,
  { only = Object.keys(GROUPS), ...more }: More & { only?: string[] },
): Promise<void> {
  const sample = await Sample.read(folder);
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  for (const group of only) {
    const rows = await GROUPS[group](sample, { ...more, corpus });
    console.log(
      [
        `\n### ${group}\n`,
        '| Job | Figure |',
        '| --- | --- |',
        ...rows.map(([job, figure]) => `| ${job} | ${figure} |`),
      ].join('\n'),
    );
  }
}

void program
  .name('npm run bench --')
  .argument('<folder>', 'Bangla documents, with a million words for the full sizes')
  .argument('[corpus]', 'a file with a paragraph a line')
  .option('--pairs <file>', 'English, a tab and its Bangla on each line, with 20,000 lines for the full sizes')
  .option('--sadhu <folder>', 'documents in sadhu, with 100,000 words for the full sizes')
  .addOption(new Option('--only <groups...>', 'run just these').choices(Object.keys(GROUPS)))
  .action(main)
  .parseAsync();
