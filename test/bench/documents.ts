// Times conversions, and the commands for Word documents.
import { toBijoy } from '../../server/src/bijoy/write';
import { docx, paragraph, run, SUTONNY } from '../support/word';
import type { Row } from './cost';
import { type Job, runJobs } from './jobs';
import type { Sample } from './sample';

/** A word that Bijoy cannot write is left out. */
const inBijoy = (text: string): string[] => text.split(' ').flatMap(word => toBijoy(word) ?? []);

/** As Word stores it: it takes each word for misspelt English, and marks it so in a run of its own. */
export function bijoyDocument(paragraphs: readonly string[]): Promise<Buffer> {
  const properties = `${SUTONNY}<w:sz w:val="28"/><w:szCs w:val="28"/>`;
  const marked = (word: string): string =>
    `<w:proofErr w:type="spellStart"/>${run(word, properties)}<w:proofErr w:type="spellEnd"/>${run(' ', properties)}`;
  return docx(paragraphs.map(text => paragraph(...inBijoy(text).map(marked))).join(''));
}

export const unicodeDocument = (paragraphs: readonly string[]): Promise<Buffer> =>
  docx(paragraphs.map(text => paragraph(run(text))).join(''));

export function benchDocuments(sample: Sample, sadhu?: Sample): Promise<Row[]> {
  const size = { size: 10_000, unit: 'words' };
  const inWord = (write: typeof bijoyDocument) => ({
    ...size,
    files: async (words: number) => ({ 'a.docx': await write(sample.paragraphs(words)) }),
  });
  const toCholito = (text: Sample): Job => ({
    name: '`convert --to cholito`',
    ...size,
    files: words => ({ 'a.md': text.text(words) }),
    commands: ['convert --to cholito a.md'],
  });
  return runJobs([
    ...(sadhu ? [toCholito(sadhu)] : []),
    {
      name: '`convert --from bijoy`, text',
      ...size,
      files: words => ({
        'a.txt': sample
          .paragraphs(words)
          .map(text => `${inBijoy(text).join(' ')}\n\n`)
          .join(''),
      }),
      commands: ['convert --from bijoy a.txt'],
    },
    { name: '`convert --from bijoy`, .docx', ...inWord(bijoyDocument), commands: ['convert --from bijoy a.docx'] },
    { name: '`check`, .docx in Unicode', ...inWord(unicodeDocument), commands: ['check a.docx'] },
    { name: '`check`, .docx in Bijoy', ...inWord(bijoyDocument), commands: ['check a.docx'] },
    { name: '`annotate`, .docx in Unicode', ...inWord(unicodeDocument), commands: ['annotate a.docx'] },
    { name: '`annotate`, .docx in Bijoy', ...inWord(bijoyDocument), commands: ['annotate a.docx'] },
  ]);
}
