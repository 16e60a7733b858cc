import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Comparer, PairReader } from '../../../server/src/comparison';
import { Aligner, type Outline } from '../../../server/src/comparison/pairing/align';
import { EntryReader } from '../../../server/src/formats/entries';
import type { EntryFormat } from '../../../server/src/formats/entries/formats';
import { DEFAULT_OPTIONS as options } from '../../../server/src/linter/options';
import { runToEnd } from '../../../server/src/text/steps';
import { findingsIn } from '../../../server/tools/comparison/catalogue';
import { WRITERS } from '../../../server/tools/comparison/writers';
import { json, po } from './support';

/** Each text in turn has the findings of a fresh check, also after a check that was given up. */
async function assertAsFresh(format: EntryFormat, texts: string[], source?: string) {
  const comparer = new Comparer(await PairReader.for(format));
  for (const [at, text] of texts.entries()) {
    const abandoned = comparer.compare(texts[texts.length - 1 - at], { source, options });
    for (let step = 0; step < at * 2; step++) abandoned.next();
    const { findings } = runToEnd(comparer.compare(text, { source, options }));
    assert.deepEqual(findings, await findingsIn(format, text, source));
  }
}

const SOURCES = [
  'Save your work',
  'Save your work',
  'Save your work',
  'Turn left',
  'Turn right',
  'Show all',
  'Open %s',
];
const STRING = fc.constantFrom('', 'কাজ রাখুন', 'কাজ রাখো', 'কাজ জমা দিন', 'বাঁয়ে যান', 'সব দেখাও', '%s খুলুন', 'Show all');
const STATES = fc.array(fc.tuple(fc.nat(SOURCES.length - 1), STRING), { minLength: 1, maxLength: 12 }).map(edits => {
  let strings = SOURCES.map(() => 'কাজ রাখুন');
  return edits.map(([at, text]) => (strings = strings.with(at, text)));
});

describe('comparing after an edit', () => {
  for (const [extension, [format, write]] of Object.entries(WRITERS)) {
    const sourceFor = (sources: string[]) => (/po|xlf/.test(extension) ? undefined : write(sources, sources));

    it(`follows what one string changes for the others, in .${extension}`, () =>
      fc.assert(
        fc.asyncProperty(STATES, states =>
          assertAsFresh(
            format,
            states.map(strings => write(strings, SOURCES)),
            sourceFor(SOURCES),
          ),
        ),
        { seed: 1, numRuns: 25 },
      ));

    it(`reads and pairs only the strings near it, in .${extension}`, async () => {
      const sources = Array.from({ length: 400 }, (_, at) => `Page ${at}`);
      const text = write(
        sources.map(each => each.replace('Page', 'পাতা')),
        sources,
      );
      const reader = await PairReader.for(format),
        source = sourceFor(sources);
      const [before, after] = [text, text.replace('পাতা 277', 'পাতায় 277')].map(
        state => runToEnd(reader.read(state, source)).pairing.byEntry,
      );
      const changed = after.filter((pair, at) => pair !== before[at]).map(pair => pair?.value.text);
      assert.ok(changed.includes('পাতায় 277') && changed.length <= 25, changed.join());
    });
  }

  it('follows plural forms as they come and go', async () => {
    const source = json({ a_one: 'A file', b: 'Home', a_other: '%d files' });
    const [one, other, between] = [{ a_one: 'একটি ফাইল' }, { a_other: '%dটি ফাইল' }, { b: 'বাড়ি' }];
    const states = [[one, between], [one, between, other], [between, other], [between], [other, between, one]];
    await assertAsFresh(
      'json',
      states.map(parts => json(Object.assign({}, ...parts))),
      source,
    );
    const entry = 'msgid "A file"\nmsgid_plural "%d files"\nmsgstr[0] "%dটি ফাইল"';
    await assertAsFresh('po', [po(entry), po(entry, 'nplurals=1; plural=0;'), po(entry)]);
  });

  it('moves the comments that turn rules off', async () => {
    const reader = await EntryReader.for('properties');
    const text = '# bangla-lint-disable\na=এক\nb=দুই\n# bangla-lint-enable\nc=তিন\n';
    for (const state of [text, text.replace('এক', 'একটি'), `z=শেষ\n${text}`]) {
      const { comments } = runToEnd(reader.read(state));
      assert.deepEqual(
        comments.map(({ start, end }) => state.slice(start, end)),
        ['# bangla-lint-disable', '# bangla-lint-enable'],
      );
    }
  });

  it('aligns a long document as afresh, with less work', () => {
    const outline = fc
      .tuple(fc.constantFrom('paragraph', 'paragraph', 'code'), fc.nat(300), fc.nat(40))
      .map(([kind, length, mark]): Outline => {
        const marks = mark < 20 ? [String(mark)] : [];
        return { kind, family: kind, length, marks, words: new Set(), print: `${kind} ${length} ${marks}` };
      });
    const sources = fc.sample(outline, { seed: 1, numRuns: 600 });
    let targets = sources.toSpliced(100, 3).toSpliced(400, 0, ...sources.slice(0, 5));
    const aligner = new Aligner();
    runToEnd(aligner.align(sources, targets));
    for (const [at, block] of fc.sample(fc.tuple(fc.nat(599), outline), { seed: 2, numRuns: 8 })) {
      targets = targets.with(at, block);
      assert.ok([...aligner.align(sources, targets)].length < sources.length / 2);
      assert.deepEqual(runToEnd(aligner.align(sources, targets)), runToEnd(new Aligner().align(sources, targets)));
    }
  });
});
