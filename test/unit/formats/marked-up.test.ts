import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parse } from 'yaml';
import { type Format, readProse } from '../../../server/src/formats';
import { DocumentChecker } from '../../../server/src/linter/document-checker';
import { DEFAULT_OPTIONS } from '../../../server/src/linter/options';
import { loadModels } from '../../../server/src/model-store/model-files';
import { applyFix, type Fix } from '../../../server/src/text/span';
import { store } from '../../support/models';
import { documentIn, MARKUP, OPTIONS, paragraph, write } from './marked-up';
import { onWindows } from './support';

const RUNS = { seed: 1, numRuns: 60 };

const checker = new DocumentChecker(loadModels(store).models);
const findingsOf = (source: string, format: Format) =>
  checker.check(source, format, { ...DEFAULT_OPTIONS, ...OPTIONS }).findings;
const messagesOf = (source: string, format: Format) =>
  findingsOf(source, format).map(({ rule, message }) => `${rule}: ${message.replaceAll('\n', ' ')}`);
const textsOf = (source: string, format: Format) =>
  readProse(source, format, OPTIONS).blocks.map(({ text }) => text.replace(/\s+/g, ' '));

/** The kinds of change that rules make, at the space between two words. */
const CHANGES: readonly ((left: string, right: string) => string)[] = [
  (left, right) => `${left}টি ${right}`,
  (_, right) => `কাল ${right}`,
  (left, right) => left + right,
  (left, right) => `${left}-${right}`,
  (left, right) => `${left}, ${right}`,
  (left, right) => `${left}। ${right}`,
  (left, right) => `${left}: ${right}`,
  (left, right) => `"${left}" ${right}`,
  (left, right) => `${right} ${left}`,
  left => left,
];

function fixIn(text: string, place: number, change: (typeof CHANGES)[number]): Fix {
  const pairs = [...text.matchAll(/(?<!\S)(?=(\S+)\s(\S+))/g)];
  const { index: start, 1: left, 2: right } = pairs[place % pairs.length];
  return { start, end: start + left.length + 1 + right.length, text: change(left, right) };
}

const anyFix = fc.tuple(fc.nat(), fc.constantFrom(...CHANGES));

/** Applies a random fix to a block, and gives the source after it. Undefined if the format declines. */
function afterFix(source: string, format: Format, [place, change]: [number, (typeof CHANGES)[number]]) {
  const { blocks } = readProse(source, format, OPTIONS);
  const block = blocks[place % blocks.length];
  const fix = fixIn(block.text, place, change);
  const edit = block.edit(fix);
  const meant = blocks.map(each => (each === block ? applyFix(each.text, fix) : each.text).replace(/\s+/g, ' '));
  return edit && { result: applyFix(source, edit), meant };
}

/** Runs a property of fixes, which must hold for a good share of them and not by their all being declined. */
function forFixes(
  sources: fc.Arbitrary<string>,
  format: Format,
  holds: (source: string, result: string, meant: string[]) => void,
): void {
  let offered = 0;
  fc.assert(
    fc.property(sources, anyFix, (source, fix) => {
      const outcome = afterFix(source, format, fix);
      if (!outcome) return;
      offered++;
      holds(source, outcome.result, outcome.meant);
    }),
    { ...RUNS, numRuns: 300 },
  );
  assert.ok(offered > 30, `only ${offered} fixes were offered`);
}

for (const [format, markup] of Object.entries(MARKUP) as [Format, (typeof MARKUP)[keyof typeof MARKUP]][]) {
  describe(`random prose in ${format}`, () => {
    const documents = fc
      .tuple(documentIn(markup), fc.boolean())
      .map(([{ source, plain }, windows]) => ({ source: windows ? onWindows(source) : source, plain }));
    // In a cell a line break may be meant, so only its layout tells a wrap.
    const isData = markup.inline.length === 0;
    const unwrapped = (source: string): string => (isData ? source.replace(/\r?\n(?=[\u0985-\u09ff])/g, ' ') : source);

    it('gets the findings of plain text', () => {
      fc.assert(
        fc.property(documents, ({ source, plain }) => {
          assert.deepEqual(textsOf(unwrapped(source), format), plain.split('\n\n'));
          assert.deepEqual(messagesOf(unwrapped(source), format), messagesOf(plain, 'plaintext'));
        }),
        RUNS,
      );
    });

    it('reads as a fix meant it to, with its markup as it was', () => {
      const markupOf = (source: string): string => source.replace(/[\u0964-\u09ff\s,:"?>-]/g, '');
      forFixes(
        documents.map(({ source }) => unwrapped(source)),
        format,
        (source, result, meant) => {
          assert.equal(markupOf(result), markupOf(source));
          assert.deepEqual(textsOf(result, format), meant);
        },
      );
    });

    it('obeys comments that turn rules off', () => {
      const [[before, , after]] = markup.blocks;
      const slip = `${before}আমাদের পরিক্ষা কাল শুরু হবে।${after}\n\n`;
      const count = (source: string): number => findingsOf(source, format).length;
      const comment = (directive: string): string => `${markup.comment(`bangla-lint-${directive}`)}\n`;
      assert.equal(count(slip + slip), 2);
      assert.equal(count(`${slip}${comment('disable-file spelling, standard-spelling')}${slip}`), 0);
      assert.equal(count(`${comment('disable')}${slip}${comment('enable')}${slip}`), 1);
      if (!before.includes('\n')) assert.equal(count(`${comment('disable-next-line')}${slip}${slip}`), 1);
    });
  });
}

describe('a fix to random prose', () => {
  const line = paragraph.map(({ words }) => words.slice(0, 3).join(' '));
  const padded = fc.tuple(line, fc.nat(3)).map(([text, room]) => text + ' '.repeat(room));
  const width = (text: string): number => text.replace(/[\u09bc\u09cd]/g, '').length;

  it('keeps a title within its underline', () => {
    forFixes(
      padded.map(title => `${title.trim()}\n${'='.repeat(width(title))}\n`),
      'rst',
      (_, result) => assert.ok(width(result.split('\n')[0]) <= result.split('\n')[1].length),
    );
  });

  it('keeps the columns of a table', () => {
    const bars = (table: string) =>
      table.split('\n').map(row => row.split('|').map(cell => [cell.length, width(cell)]));
    const tables = fc.array(padded, { minLength: 2, maxLength: 2 }).map(cells => {
      const border = `+${cells.map(cell => '-'.repeat(width(cell) + 2)).join('+')}+`;
      return `${border}\n| ${cells.join(' | ')} |\n${border}\n`;
    });
    forFixes(tables, 'rst', (source, result) => assert.deepEqual(bars(result), bars(source)));
  });

  it('keeps the cells of a row without quotes', () => {
    forFixes(
      line.map(text => `a,b\n${text.replaceAll(',', '')},1\n`),
      'csv',
      (_, result) => assert.match(result, /^a,b\n[^,"\n]+,1\n$/),
    );
  });

  it('leaves front matter that a YAML parser reads as meant', () => {
    const style = fc.constantFrom(['', ''], ['"', '"'], ["'", "'"], ['>-\n  ', ''], ['\n  ', '']);
    const pages = fc
      .tuple(paragraph, style)
      .map(([prose, [before, after]]) => `---\ntitle: ${before}${write(prose, [], '  ')}${after}\nid: 1\n---\n`);
    forFixes(pages, 'markdown', (_, result, [title]) => assert.deepEqual(parse(result.slice(4, -4)), { title, id: 1 }));
  });
});
