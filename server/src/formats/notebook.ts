import type { Span } from '../text/span';
import { nested } from './block-views';
import { scanJson } from './json';
import { readMarkdown } from './markdown';
import { inParts, type Reading } from './parts';
import type { Block, ReadingOptions } from './prose';
import { unquote } from './quoted';
import type { Syntax } from './sections';

/** What stands for the text before a part that starts between two cells. */
const AMONG_CELLS = '{"cells":[';
/** Read after a part, to learn where in the notebook that stops. */
const PROBE = '"probe"';
const BOUNDARY = /\},(?=\s{0,40}\{\s{0,40}"(?:attachments|cell_type|execution_count|id|metadata|source)")/g;

function readCells(source: string, before: string, options: ReadingOptions): Reading {
  const strings = scanJson(before + source + PROBE).strings.map(({ start, end, path }) => ({
    start: start - before.length,
    end: Math.min(source.length, end - before.length),
    path,
  }));
  const probe = strings.at(-1)?.start === source.length + 1 ? strings.pop() : undefined;
  const cells = new Map<string | number, { isMarkdown: boolean; lines: Span[] }>();
  for (const string of strings) {
    const [list, index, field] = string.path;
    if (list !== 'cells') continue;
    const cell = cells.get(index) ?? { isMarkdown: false, lines: [] };
    cells.set(index, cell);
    if (field === 'source') cell.lines.push(string);
    else if (field === 'cell_type') cell.isMarkdown = source.slice(string.start, string.end) === 'markdown';
  }
  const blocks: Block[] = [],
    comments: Span[] = [];
  for (const { lines } of [...cells.values()].filter(cell => cell.isMarkdown)) {
    const cell = unquote(source, lines);
    const prose = readMarkdown(cell.text, options);
    for (const block of prose.blocks) blocks.push(nested(cell, block));
    for (const comment of prose.comments ?? []) comments.push(cell.locate(comment));
  }
  const isAmongCells = probe?.path.length === 2 && probe.path[0] === 'cells';
  return { blocks, comments, state: AMONG_CELLS, awaits: isAmongCells ? undefined : '' };
}

/** The Markdown cells of a Jupyter notebook. */
export function notebookSyntax(options: ReadingOptions): Syntax {
  return inParts(BOUNDARY, (source, before) => readCells(source, before, options));
}
