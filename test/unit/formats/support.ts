import assert from 'node:assert/strict';
import { readProse, type Format } from '../../../server/src/formats';
import type { ReadingOptions } from '../../../server/src/formats/prose';
import { OPAQUE } from '../../../server/src/text/script';
import { applyFix } from '../../../server/src/text/span';
import '../../../server/src/formats/all';

/** Each block's text, with □ for what is opaque and a leading ~ for a fragment. */
export function read(format: Format, source: string, options?: ReadingOptions): string[] {
  return readProse(source, format, options).blocks.map(
    ({ kind, text }) => (kind === 'fragment' ? '~' : '') + text.replaceAll(OPAQUE, '□'),
  );
}

function find(format: Format, source: string, shown: string) {
  const prose = shown.replaceAll('□', OPAQUE);
  const block = readProse(source, format).blocks.find(({ text }) => text.includes(prose));
  assert.ok(block, `${shown} is not among ${JSON.stringify(read(format, source))}`);
  const start = block.text.indexOf(prose);
  return { block, start, end: start + prose.length };
}

/** The source with ⟦⟧ around the place where this prose lies. */
export function marked(format: Format, source: string, prose: string): string {
  const { block, ...span } = find(format, source, prose);
  const { start, end } = block.locate(span);
  return `${source.slice(0, start)}⟦${source.slice(start, end)}⟧${source.slice(end)}`;
}

/** The source after a fix to its prose, or undefined if the format declines the fix. */
export function fixed(format: Format, source: string, prose: string, replacement: string): string | undefined {
  const { block, ...span } = find(format, source, prose);
  const edit = block.edit({ ...span, text: replacement.replaceAll('□', OPAQUE) });
  return edit && applyFix(source, edit);
}

export const onWindows = (source: string): string => `\ufeff${source.replaceAll('\n', '\r\n')}`;

export type Case = readonly [what: string, source: string, blocks: readonly string[]];

/** Tests that each source reads as its blocks, also as Windows saves it. */
export function describeReaders(all: Partial<Record<Format, readonly Case[]>>, options?: ReadingOptions): void {
  for (const [format, cases] of Object.entries(all) as [Format, readonly Case[]][]) {
    describe(`the ${format} reader`, () => {
      for (const [what, source, blocks] of cases) {
        it(what, () => {
          assert.deepEqual(read(format, source, options), blocks);
          assert.deepEqual(read(format, onWindows(source), options), blocks, 'as saved on Windows');
        });
      }
    });
  }
}

/** One paragraph, as each format would hold it. */
export const HOLDERS: readonly (readonly [Format, (prose: string) => string])[] = [
  ['plaintext', prose => `Title\n\n${prose}\n`],
  ['markdown', prose => `---\ntitle: x\n---\n\n> ${prose}\n`],
  ['mdx', prose => `import A from './a'\n\n<A b={{ c: 1 }}>\n    ${prose}\n</A>\n`],
  ['html', prose => `<!doctype html>\n<p>\n  ${prose}\n</p>\n`],
  ['xml', prose => `<?xml version="1.0"?>\n<resources><string name="a">${prose}</string></resources>\n`],
  ['latex', prose => `\\documentclass{article}\n\\begin{document}\n${prose}\n\\end{document}\n`],
  ['rst', prose => `Title\n=====\n\n.. note::\n\n   ${prose}\n`],
  ['asciidoc', prose => `= Title\n:a: b\n\n====\n${prose}\n====\n`],
  ['typst', prose => `#set text(lang: "bn")\n= Title\n${prose}\n`],
  ['org', prose => `#+title: Title\n* Heading\n${prose}\n`],
  ['csv', prose => `id,text\n1,"${prose}"\n`],
  ['tsv', prose => `id\ttext\n1\t${prose}\n`],
  ['po', prose => `msgid "a"\nmsgstr ""\n"${prose}"\n`],
  ['json', prose => `{\n  "a": "${prose}"\n}\n`],
  ['yaml', prose => `bn:\n  a: ${prose}\n`],
  ['fluent', prose => `# Title\na =\n    ${prose}\n`],
  ['strings', prose => `/* Title */\n"a" = "${prose}";\n`],
  ['subtitles', prose => `1\n00:00:01,000 --> 00:00:02,000\n${prose}\n`],
  ['git-commit', prose => `Subject\n\n${prose}\n# comment\n`],
  ['notebook', prose => `{"cells": [\n{"cell_type": "markdown", "source": ["# Title\\n", "${prose}"]}]}\n`],
  ['typescript', prose => `//\n// ${prose}\n//\nconst a = 1;\n`],
  ['javascript', prose => `const a = <p>\n  ${prose}\n</p>;\n`],
  ['python', prose => `def f():\n    """${prose}"""\n`],
  ['java', prose => `/**\n *\n * ${prose}\n */\n`],
];
