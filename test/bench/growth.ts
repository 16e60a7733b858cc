// Times the commands for text and models, and every format, at a usual size and at ten times that.
import { CASES } from '../unit/translation/cases';
import { LanguageClient } from '../support/language-client';
import type { Files } from '../support/project';
import { time, type Row } from './cost';
import { labelOf, runJobs, SCALE } from './jobs';
import { inFolder, type Sample } from './sample';
import { WRITERS } from './writers';

export function benchFormats(sample: Sample): Promise<Row[]> {
  return runJobs(
    Object.entries(WRITERS).map(([name, write]) => ({
      name: `\`check ${name}\``,
      size: 5000,
      unit: 'words',
      files: size => ({ [name]: write(sample.paragraphs(size)) }),
      commands: [`check ${name}`],
    })),
  );
}

/** A sentence to a file, so that the cost of a file shows. */
function manyFiles(sample: Sample, count: number): Files {
  return Object.fromEntries(
    sample.sentences(count).map((sentence, index) => [`docs/${Math.floor(index / 100)}/${index}.md`, sentence]),
  );
}

export async function benchCommands(sample: Sample): Promise<Row[]> {
  const english = Object.values(CASES)
    .flat()
    .map(([sentence]) => sentence);
  const prose = { unit: 'words', files: (size: number) => sample.documents(size, 20) };
  const lines = { unit: 'sentences', files: (size: number) => ({ 'a.txt': sample.sentences(size).join('\n') }) };
  const workspace = { size: 1000, unit: 'files', files: (size: number) => manyFiles(sample, size) };
  const train = 'train --from-scratch --folds 0 --out a.bin docs',
    exportModel = 'export --model a.bin';
  const rows = await runJobs([
    {
      name: '`check --fix`, with a slip in every sentence',
      size: 10_000,
      unit: 'words',
      files: size => ({ 'a.md': sample.text(size).replaceAll('।', ' ।') }),
      commands: ['check --fix a.md'],
    },
    { name: '`check`', ...workspace, commands: ['check docs'] },
    { name: '`train`, adapting', ...prose, size: 20_000, commands: ['train docs'] },
    { name: '`evaluate`', ...prose, size: 25_000, commands: ['evaluate --sentences 500 docs'] },
    { name: '`export`, a model', ...prose, size: 50_000, commands: [train, exportModel] },
    {
      name: '`import`, a model',
      ...prose,
      size: 50_000,
      commands: [train, exportModel, 'import --out b.bin prepared.txt'],
    },
    { name: '`tag`', ...lines, size: 1000, commands: ['tag a.txt'] },
    { name: '`parse`', ...lines, size: 200, commands: ['parse a.txt'] },
    {
      name: '`translate`',
      ...lines,
      size: 200,
      files: size => ({
        'a.txt': Array.from({ length: size }, (_, index) => english[index % english.length]).join('\n'),
      }),
      commands: ['translate a.txt'],
    },
  ]);
  const checkWorkspace = (size: number): Promise<string> =>
    inFolder(workspace.files(size), async root => {
      const client = await LanguageClient.start({ root });
      return `${((await time(() => client.execute('checkWorkspace')).finally(() => client.stop())) / 1000).toFixed(1)} s`;
    });
  return [
    ...rows,
    [
      labelOf({ name: 'Check Workspace', ...workspace }),
      `${await checkWorkspace(workspace.size)} → ${await checkWorkspace(SCALE * workspace.size)}`,
    ],
  ];
}
