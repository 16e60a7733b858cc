import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Comparer, PairReader } from '../../../server/src/comparison';
import { Judge } from '../../../server/src/comparison/judge';
import { EntryReader } from '../../../server/src/formats/entries';
import { ENTRY_FORMATS, type EntryFormat } from '../../../server/src/formats/entries/formats';
import { DEFAULT_OPTIONS as options } from '../../../server/src/linter/options';
import { applyFix } from '../../../server/src/text/span';
import { runToEnd } from '../../../server/src/text/steps';
import { findingsIn } from '../../../server/tools/comparison/catalogue';
import { found, json, rulesOf } from './support';

async function entriesOf(format: EntryFormat, text: string) {
  const { entries } = runToEnd((await EntryReader.for(format)).read(text));
  return entries.map(({ label, value }) => `${label.key}=${value.text}`);
}

/** A file that holds these strings, given their sources. */
const HOLDERS: Record<EntryFormat, (strings: string[], sources: string[]) => string> = {
  json: strings => json({ menu: strings.map(text => ({ label: text })) }),
  yaml: strings => `menu:\n${strings.map((text, at) => `  k${at}: "${text}"\n`).join('')}`,
  properties: strings => strings.map((text, at) => `k${at} = ${text}\n`).join(''),
  strings: strings => strings.map((text, at) => `"k${at}" = "${text}";\n`).join(''),
  fluent: strings => strings.map((text, at) => `k${at} = ${text}\n`).join(''),
  xml: strings =>
    `<resources>\n${strings.map((text, at) => `<string name="k${at}">${text}</string>\n`).join('')}</resources>`,
  po: (strings, sources) => strings.map((text, at) => `msgid "${sources[at]}"\nmsgstr "${text}"\n\n`).join(''),
  markdown: strings => strings.join('\n\n'),
  mdx: strings => strings.join('\n\n'),
};

describe('the entries of a file', () => {
  it('have their whole keys in JSON, wherever its sections end', async () => {
    const text = '{"a": {\n"b": "১",\n"c": ["২",\n{"d": "৩"},\n"৪"]},\n"e": "৫"}';
    assert.deepEqual(await entriesOf('json', text), ['a.b=১', 'a.c.0=২', 'a.c.1.d=৩', 'a.c.2=৪', 'e=৫']);
  });

  it('agree with JSON.parse', async () => {
    const flat = (value: unknown, path: string[]): string[] =>
      typeof value === 'string'
        ? [`${path.join('.')}=${value}`]
        : Object.entries(value as object).flatMap(([key, inner]) => flat(inner, [...path, key]));
    const word = fc.constantFrom('a', 'b', 'c', 'নাম');
    const { tree } = fc.letrec(tie => ({
      tree: fc.oneof({ maxDepth: 4 }, word, fc.array(tie('tree'), { maxLength: 3 }), fc.dictionary(word, tie('tree'))),
    }));
    await fc.assert(
      fc.asyncProperty(tree, async value =>
        assert.deepEqual(await entriesOf('json', json({ value })), flat({ value }, [])),
      ),
      { seed: 1 },
    );
  });

  it('have their whole keys in YAML', async () => {
    const text = `bn:\n  a: এক\n  "b":\n  - দুই\n  - c: 'তিন'\n    d: >\n      চার\n      পাঁচ\n  e: {f: ছয়, g: [সাত, আট]}\n  h: |\n    নয়\n    দশ\nতা: শেষ\n`;
    const keys = ['a=এক', 'b.0=দুই', 'b.1.c=তিন', 'b.1.d=চার পাঁচ', 'e.f=ছয়', 'e.g.0=সাত', 'e.g.1=আট', 'h=নয়\nদশ'];
    assert.deepEqual(await entriesOf('yaml', text), [...keys.map(key => `bn.${key}`), 'তা=শেষ']);
    assert.deepEqual(await rulesOf('yaml', 'bn:\n  a: ফাইল\n', 'en:\n  a: "%{count} files"\n'), ['placeholder']);
  });

  it('are read from .properties as Java does', async () => {
    const text = '# a=b\na.b = এক \\\n    দুই\nc:\\u09a4িন\nd চার\n! e=f\n';
    assert.deepEqual(await entriesOf('properties', text), ['a.b=এক দুই', 'c=তিন', 'd=চার']);
  });

  it('are read from Android resources and .resx as their programs do', async () => {
    const android = `<resources>
      <string name="a">  এক\n  <b>দুই</b> &amp; <xliff:g id="n" example="3">%d</xliff:g>\\n\\'<br/></string>
      <string name="b">" তিন "</string><string name="c"><![CDATA[<i>চার</i>]]></string><string name="d"/>
      <plurals name="e"><item quantity="one">পাঁচ</item></plurals>
      <string-array name="f"><item>ছয়</item><item>সাত</item></string-array></resources>`;
    assert.deepEqual(await entriesOf('xml', android), [
      "a=এক <b>দুই</b> & %d\n'<br/>",
      ...['b= তিন ', 'c=<i>চার</i>', 'd=', 'e.one=পাঁচ', 'f.0=ছয়', 'f.1=সাত'],
    ]);
    const resx =
      '<root><resheader name="v"><value>2</value></resheader><data name="a"><value>এক </value></data></root>';
    assert.deepEqual(await entriesOf('xml', resx), ['a=এক ']);
  });

  it('hold their sources in XLIFF 1.2 and 2.0', async () => {
    const unit = (target: string, state = 'translated') =>
      `<xliff><trans-unit id="a"><source>Hi <x id="NAME" equiv-text="{{ name }}"/></source><target state="${state}">${target}</target>
      <alt-trans><target>অন্য</target></alt-trans></trans-unit></xliff>`;
    assert.deepEqual(await rulesOf('xml', unit('<x id="NAME"/>, স্বাগত')), []);
    assert.deepEqual(await rulesOf('xml', unit('স্বাগত')), ['placeholder']);
    assert.deepEqual(await rulesOf('xml', unit('স্বাগত', 'needs-translation')), []);
    const second = (target: string) =>
      `<xliff><unit id="a"><segment><source><pc id="1">Hi</pc> %@</source><target>${target}</target></segment></unit></xliff>`;
    assert.deepEqual(await rulesOf('xml', second('%@, <pc id="1">স্বাগত</pc>')), []);
    assert.deepEqual(await rulesOf('xml', second('%@, স্বাগত')), ['placeholder']);
  });

  it('leave out notes to the translator', async () => {
    const notes = json({
      '@a': { description: 'The title of the page' },
      b: { message: '→', description: 'The next page' },
    });
    assert.deepEqual(await rulesOf('json', notes, notes), []);
  });

  for (const format of ENTRY_FORMATS) {
    const hold = HOLDERS[format];

    it(`give the same finding and fix with a byte order mark and Windows line ends, in ${format}`, async () => {
      const sources = ['Good morning', 'Wait 12 hours'];
      const [text, source] = [['শুভ সকাল', '২৪ ঘণ্টা থাকুন'], sources].map(strings => hold(strings, sources));
      for (const save of [String, (file: string) => `\ufeff${file.replaceAll('\n', '\r\n')}`])
        assert.deepEqual(
          (await found(format, save(text), save(source))).map(({ underlined, fixed }) => [underlined, fixed]),
          [['২৪', save(text.replace('২৪', '১২'))]],
        );
    });

    it(`survive any edit, with the findings of a fresh check, in ${format}`, async () => {
      const sources = ['Open %s now.', 'Wait 12 hours', '<b>{name}</b> is not here', '{n, plural, other {# files}}'];
      const original = hold(['এখন %s খুলুন।', '১২ ঘণ্টা থাকুন', '<b>{name}</b> নেই', '{n, plural, other {#টি}}'], sources);
      const source = hold(sources, sources);
      const piece = fc.constantFrom(...'"{}[]<>%$#\\:=;,.|*` \n\r১ক😀', '\n\n', '",\n', 'msgstr[1] "', '<!--', '');
      await fc.assert(
        fc.asyncProperty(
          fc.array(fc.tuple(fc.nat(), fc.nat(5), piece), { minLength: 1, maxLength: 6 }),
          async edits => {
            const comparer = new Comparer(await PairReader.for(format));
            let text = original;
            for (const [place, length, inserted] of edits) {
              const start = place % (text.length + 1);
              text = applyFix(text, { start, end: start + length, text: inserted });
              const { findings } = runToEnd(comparer.compare(text, { source, options }));
              assert.deepEqual(findings, await findingsIn(format, text, source));
              for (const { start, end } of findings.flatMap(finding => [finding, ...finding.fixes]))
                assert.ok(start >= 0 && start <= end && end <= text.length);
            }
          },
        ),
        { seed: 1, numRuns: 150 },
      );
    });

    it(`are judged again only where they changed, in ${format}`, async () => {
      const sources = Array.from({ length: 200 }, (_, at) => `Page ${at}`);
      const [text, source] = [sources.map(each => each.replace('Page', 'পাতা')), sources].map(all =>
        hold(all, sources),
      );
      const comparer = new Comparer(await PairReader.for(format));
      runToEnd(comparer.compare(text, { source, options }));
      const { verdictOn } = Judge.prototype;
      const judged: string[] = [];
      Judge.prototype.verdictOn = function (pair) {
        judged.push(pair.value.text);
        return verdictOn.call(this, pair);
      };
      try {
        runToEnd(comparer.compare(text.replace('পাতা 77', 'পাতায় 77'), { source, options }));
      } finally {
        Judge.prototype.verdictOn = verdictOn;
      }
      assert.deepEqual(judged, ['পাতায় 77']);
    });
  }
});
