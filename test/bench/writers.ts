const quoted = (text: string): string => JSON.stringify(text);
const each =
  (write: (paragraph: string, index: number) => string) =>
  (paragraphs: readonly string[]): string =>
    paragraphs.map(write).join('');

/** By file name: paragraphs as that format holds them. */
export const WRITERS: Readonly<Record<string, (paragraphs: readonly string[]) => string>> = {
  'a.txt': each(text => `${text}\n\n`),
  'a.md': each((text, index) => `${['', '- ', '> '][index % 3]}${text} [link](a.md)\n\n`),
  'a.mdx': each(text => `<Note>\n${text}\n</Note>\n\n`),
  'a.html': each(text => `<p class="a">${text} <b>b</b></p>\n`),
  'a.xml': each((text, index) => `<string name="a${index}">${text}</string>\n`),
  'a.tex': each(text => `${text} $x$ \\cite{a}\n\n`),
  'a.rst': each((text, index) => `${['', '- ', '.. note:: '][index % 3]}${text} \`link <a.html>\`_\n\n`),
  'a.adoc': each((text, index) => `${['', '* ', 'NOTE: '][index % 3]}${text} link:a.html[link]\n\n`),
  'a.typ': each((text, index) => `${['', '- '][index % 2]}${text.replace(/[#$*_`[\]\\]/g, '\\$&')} $x$ @a\n\n`),
  'a.org': each((text, index) => `${['', '- '][index % 2]}${text} [[file:a.org][link]]\n\n`),
  'a.csv': each((text, index) => `${index},"${text.replaceAll('"', '""')}"\n`),
  'a.tsv': each((text, index) => `${index}\t${text}\n`),
  'a.po': each((text, index) => `msgid "a${index}"\nmsgstr ${quoted(text)}\n\n`),
  'a.json': paragraphs => JSON.stringify({ ...paragraphs }, undefined, 2),
  'a.yaml': each((text, index) => `a${index}: ${quoted(text)}\n`),
  'a.srt': each((text, index) => `${index + 1}\n00:00:01,000 --> 00:00:02,000\n${text}\n\n`),
  'a.ipynb': paragraphs =>
    JSON.stringify({ cells: paragraphs.map(text => ({ cell_type: 'markdown', source: [text] })) }),
  COMMIT_EDITMSG: each(text => `${text}\n\n`),
  'a.ts': each((text, index) => `// ${text}\nconst a${index} = ${index};\n\n`),
  'a.jsx': paragraphs => `const a = (\n<div>\n${each(text => `<p>\n${text}\n</p>\n`)(paragraphs)}</div>\n);\n`,
  'a.py': each((text, index) => `a${index} = ${quoted(text)}\n`),
};

const PARAGRAPHS_PER_CELL = 10;
const PICTURE = 'A'.repeat(10_000);

/** As Jupyter saves one: a line of JSON for each line of text, long cells, and code with its output between them. */
export function notebookWithPictures(paragraphs: readonly string[]): string {
  const cells = Array.from({ length: Math.ceil(paragraphs.length / PARAGRAPHS_PER_CELL) }, (_, index) => [
    { cell_type: 'code', outputs: [{ data: { 'image/png': PICTURE } }], source: ['plot()'] },
    {
      cell_type: 'markdown',
      source: paragraphs
        .slice(index * PARAGRAPHS_PER_CELL)
        .slice(0, PARAGRAPHS_PER_CELL)
        .flatMap(text => [`${text}\n`, '\n']),
    },
  ]);
  return JSON.stringify({ cells: cells.flat() }, undefined, 1);
}
