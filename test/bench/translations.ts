// Times the commands that take English with Bangla.
import type { Row } from './cost';
import { runJobs } from './jobs';
import type { Pairs } from './pairs';

export function benchTranslations(pairs: Pairs): Promise<Row[]> {
  const catalogue = { size: 2000, unit: 'strings', files: (size: number) => pairs.catalogues(size) };
  const document = { size: 500, unit: 'paragraphs', files: (size: number) => pairs.documents(size) };
  const lines = (side: number) => ({
    size: 100,
    unit: 'lines',
    files: (size: number) => ({
      'a.txt': pairs
        .some(size)
        .map(pair => `${pair[side]}\n`)
        .join(''),
    }),
  });
  return runJobs([
    { name: '`compare`, a catalogue', ...catalogue, commands: ['compare en/0.json bn/0.json'] },
    { name: '`compare`, a document', ...document, commands: ['compare en/a.md bn/a.md'] },
    { name: '`check`, a catalogue with its source', ...catalogue, commands: ['check bn'] },
    {
      name: 'The same in files of 200 strings',
      ...catalogue,
      files: size => pairs.catalogues(size, size / 200),
      commands: ['check bn'],
    },
    { name: '`check`, a document with its source', ...document, commands: ['check bn'] },
    { name: '`translate`', ...lines(0), commands: ['translate a.txt'] },
    { name: '`translate --to en`', ...lines(1), commands: ['translate --to en a.txt'] },
  ]);
}
