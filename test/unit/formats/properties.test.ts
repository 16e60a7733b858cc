import assert from 'node:assert/strict';
import fc from 'fast-check';
import { type Format, formatOf, FORMATS, ProseReader, readProse } from '../../../server/src/formats';
import { isCode } from '../../../server/src/formats/detect';
import type { Prose } from '../../../server/src/formats/prose';
import { applyFix } from '../../../server/src/text/span';
import { runToEnd } from '../../../server/src/text/steps';
import { WRITERS } from '../../bench/writers';
import { HOLDERS, read } from './support';

const RUNS = { seed: 1, numRuns: 150 };

const PIECES = [
  'আমি',
  'ভাত খাই।',
  ' ',
  ' ',
  '\n',
  '\n',
  '\n\n',
  '\r\n',
  '\r',
  '\t',
  '    ',
  '😀',
  '\ud800',
  '\ufeff',
  '\0',
  '\x1f',
  '\x02',
  'a',
  ...'*_`$#>|-=:,"\'\\%&{}[]()<~!/',
  '**',
  '```',
  '---',
  '$$',
  '- ',
  '1. ',
  '> ',
  '|-|-|',
  '[^1]: ',
  '](a)',
  '![',
  ':::',
  '<p>',
  '</p>',
  '<code>',
  '<a alt="',
  '<!--',
  '-->',
  '&amp;',
  '&#2453;',
  '<![CDATA[',
  '\\u0995',
  '\\n',
  '\\footnote{',
  '\\begin{a}',
  '// ',
  '/*',
  '*/',
  '"""',
  ': ',
  'msgid "a"\nmsgstr "',
  '0:1 --> 0:2\n',
  '{n, plural, one {',
  'https://a.org',
  ',\n',
  '\n----\n',
  '\n|===\n',
  '[source]\n',
  '::\n\n',
  '.. note:: ',
  '\n== ==\n',
  '+--+\n',
  '\n#+begin_src\n',
  '\n#+end_src\n',
  '#f(',
  '#f[',
  '],\n',
  '\\begin{itemize}\\item ',
  '<pre>',
  '</pre>',
  '<<A\n',
  '\n  a: ',
  '!!! note\n    ',
  '"]},\n{"cell_type": "markdown", "source": ["',
  '\na = ',
  '";\n',
  '"খাই"',
  `${'আমি '.repeat(80)}।\n`,
];
const soup = (maxLength: number) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength, size: 'max' }).map(pieces => pieces.join(''));

const holderOf = (format: Format) => HOLDERS.find(([held]) => held === format)?.[1] ?? ((text: string) => text);

function placed({ blocks, comments = [] }: Prose) {
  return [
    blocks.map(block => ({
      kind: block.kind,
      text: block.text,
      isValue: block.isValue,
      isRunningText: block.isRunningText({ start: 0, end: 1 }),
      ...block.locate({ start: 0, end: block.text.length }),
    })),
    comments,
  ];
}

describe('every reader', () => {
  for (const format of FORMATS) {
    it(`survives any string, and finds each word where it says, in ${format}`, () => {
      fc.assert(
        fc.property(soup(40), fc.boolean(), (text, held) => {
          const source = held ? holderOf(format)(text) : text;
          for (const block of readProse(source, format).blocks) {
            const whole = block.locate({ start: 0, end: block.text.length });
            assert.ok(whole.start >= 0 && whole.start < whole.end && whole.end <= source.length);
            for (const { index: start } of block.text.matchAll(/আমি/g)) {
              const span = { start, end: start + 'আমি'.length },
                place = block.locate(span);
              assert.equal(source.slice(place.start, place.end), 'আমি');
              const edit = block.edit({ ...span, text: 'তুই' });
              // There a word may be a label, which no fix changes.
              if (!edit && ['rst', 'org'].includes(format)) continue;
              assert.equal(edit && applyFix(source, edit), applyFix(source, { ...place, text: 'তুই' }));
            }
          }
        }),
        RUNS,
      );
    });
  }

  it('reads or refuses deep nesting and endless lines', () => {
    const extremes = ['[', '{', '> ', '<b>', '"', '*', 'ক'].map(opener => `${opener.repeat(3000)} আমি`);
    for (const [format] of HOLDERS) {
      for (const source of extremes) {
        try {
          assert.ok(read(format, source).length <= 1);
        } catch (error) {
          assert.match(String(error), /too deeply nested/);
        }
      }
    }
  });
});

describe('reading a document again', () => {
  const edit = fc.tuple(fc.nat(), fc.nat(6), soup(3));
  const filler = 'আমি ভাত খাই। সে বই পড়ে।\n\n';

  for (const format of FORMATS) {
    it(`gives after each edit what a fresh reading gives, in ${format}`, () => {
      fc.assert(
        fc.property(
          fc.array(soup(25), { minLength: 3, maxLength: 12 }),
          fc.nat(4),
          fc.array(edit, { minLength: 1, maxLength: 5 }),
          (parts, gap, edits) => {
            const reader = new ProseReader(format);
            let source = holderOf(format)(parts.join(`\n${filler.repeat(gap)}`));
            runToEnd(reader.read(source));
            for (const [place, length, text] of edits) {
              const start = place % (source.length + 1);
              source = applyFix(source, { start, end: start + length, text });
              assert.deepEqual(placed(runToEnd(reader.read(source))), placed(readProse(source, format)));
            }
          },
        ),
        isCode(format) ? { ...RUNS, numRuns: 25 } : RUNS,
      );
    });
  }

  for (const [name, write] of Object.entries(WRITERS)) {
    it(`reads only the place of a keystroke in ${name}`, () => {
      const source = write(Array.from({ length: 300 }, (_, index) => `${'আমি ভাত খাই। '.repeat(5)}${index} বার খাই।`));
      const reader = new ProseReader(formatOf({ path: name }) as Format);
      const origins = (text: string) => runToEnd(reader.read(text)).blocks.map(block => block.moved?.block);
      const before = new Set(origins(source));
      const after = origins(source.replace('150 বার', '150 বারই'));
      const readAgain = after.filter(block => !before.has(block)).length;
      assert.equal(after.length, 300);
      assert.ok(readAgain > 0 && readAgain <= 6, `${readAgain} blocks were read again`);
    });
  }

  it('gives each of two overlapping readings of a long text its own prose', () => {
    const texts = [
      filler.repeat(2000),
      `${filler.repeat(100)}\`\`\`\n${filler.repeat(1000)}\`\`\`\n${filler.repeat(700)}`,
    ];
    const reader = new ProseReader('markdown');
    const paused = reader.read(texts[0]);
    assert.equal(paused.next().done, false);
    assert.equal(runToEnd(reader.read(texts[1])).blocks.length, 800);
    assert.deepEqual(placed(runToEnd(paused)), placed(readProse(texts[0], 'markdown')));
  });
});
