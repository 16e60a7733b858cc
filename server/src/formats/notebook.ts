import type { Span } from '../text/span';
import { runToEnd } from '../text/steps';
import { nested } from './block-views';
import { scanJson } from './json';
import { markdownSyntax } from './markdown';
import { inParts, type Reading } from './parts';
import type { Block, ReadingOptions } from './prose';
import { unquote } from './quoted';
import { Sections, type Syntax } from './sections';

/** What stands for the text before a part that starts between two cells. */
const AMONG_CELLS = '{"cells":[';
/** Read after a part, to learn where in the notebook that stops. */
const PROBE = '"probe"';
/** A keystroke has its own cell read again, and those just before it, which may hold pictures. */
const REMEMBERED_PARTS = 8;
const BOUNDARY = /\},(?=\s{0,40}\{\s{0,40}"(?:attachments|cell_type|execution_count|id|metadata|source)")/g;

function readCells(source: string, before: string, markdown: Sections): Reading {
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
    const prose = runToEnd(markdown.read(cell.text));
    for (const block of prose.blocks) blocks.push(nested(cell, block));
    for (const comment of prose.comments ?? []) comments.push(cell.locate(comment));
  }
  const isAmongCells = probe?.path.length === 2 && probe.path[0] === 'cells';
  return { blocks, comments, state: AMONG_CELLS, awaits: isAmongCells ? undefined : '' };
}

/** The Markdown cells of a Jupyter notebook. */
export function notebookSyntax(options: ReadingOptions): Syntax {
  // One for all cells: from keystroke to keystroke it gets the same cell, and reads only what changed in it.
  const markdown = new Sections(markdownSyntax(options));
  /** The latest last. */
  const recent = new Map<string, { before: string; reading: Reading }>();
  return inParts(BOUNDARY, (source, before) => {
    const known = recent.get(source);
    const reading = known?.before === before ? known.reading : readCells(source, before, markdown);
    recent.delete(source);
    recent.set(source, { before, reading });
    if (recent.size > REMEMBERED_PARTS) recent.delete(recent.keys().next().value as string);
    return reading;
  });
}
