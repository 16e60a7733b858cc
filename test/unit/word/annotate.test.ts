import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { Finding } from '../../../server/src/linter/finding';
import { applyFixes } from '../../../server/src/linter/fix-all';
import type { Fix } from '../../../server/src/text/span';
import { annotateDocument } from '../../../server/src/word/annotate';
import { lint } from '../../support/lint';
import {
  BOLD,
  bookmark,
  deleted,
  docx,
  everyKindOfPlace,
  field,
  inserted,
  link,
  noteMark,
  paragraph,
  partsOf,
  resolve,
  run,
  SUTONNY,
  textOf,
  unzip,
  zip,
} from '../../support/word';
import { open } from './support';

const BODY = 'word/document.xml';

const findingWith = (fix: Fix, message = 'Wrong.'): Finding => ({
  ...fix,
  rule: 'spelling',
  severity: 'warning',
  message,
  confidence: 1,
  fixes: [fix],
  certain: false,
});
const replacing = (old: string, text: string, message?: string) => (read: string) => [
  findingWith({ start: read.indexOf(old), end: read.indexOf(old) + old.length, text }, message),
];

async function annotate(
  bytes: Uint8Array,
  find: (text: string) => readonly Finding[] = text => lint(text, {}, 'docx'),
) {
  const { document, read } = await open(bytes);
  const findings = find(read.text);
  const copy = await annotateDocument(document, read, findings, 'en');
  return { ...copy, findings, text: read.text, parts: await unzip(copy.bytes) };
}

const idsOf = (xml: string, tag: string) =>
  [...xml.matchAll(new RegExp(`<w:(?:${tag}) w:id="(\\d+)"`, 'g'))].map(([, id]) => id);

/** What Word insists on, and LibreOffice lets pass. */
function assertSound({ [BODY]: body, 'word/comments.xml': comments = '' }: Record<string, string>) {
  const ids = idsOf(comments, 'comment').sort();
  for (const tag of ['commentRangeStart', 'commentRangeEnd', 'commentReference'])
    assert.deepEqual(idsOf(body, tag).sort(), ids);
  for (const id of ids) assert.ok(body.indexOf(`Start w:id="${id}"`) < body.indexOf(`commentRangeEnd w:id="${id}"`));
  const all = [...ids, ...idsOf(body, 'ins|del|rPrChange')];
  assert.equal(new Set(all).size, all.length);
  assert.doesNotMatch(body, /<w:del [^>]*[^/]>(?:(?!<\/w:del>).)*<w:t[ >]|<w:ins [^>]*[^/]>(?:(?!<\/w:ins>).)*<w:ins /);
}

describe('annotating a Word document', () => {
  it('tracks a change in every kind of place, and keeps all else', async () => {
    const original = {
      ...everyKindOfPlace(),
      'word/media/a.bin': 'x'.repeat(999),
      'customXml/item.xml': '<a  b="c" />',
    };
    const { parts, findings, changes } = await annotate(await zip(original));
    assert.deepEqual([findings.length, changes], [9, 9]);
    assertSound(parts);
    assert.deepEqual(Object.keys(parts), Object.keys(original));
    for (const [name, xml] of Object.entries(original)) {
      if (name === 'word/comments.xml') assert.ok(parts[name].startsWith(xml.replace('</w:comments>', '')));
      else if (!/document\.xml$|notes|header|footer/.test(name)) assert.equal(parts[name], xml);
      else {
        assert.deepEqual(resolve(parts[name], 'reject', ['0']), resolve(xml, 'accept', ['0']));
        assert.equal(textOf(parts[name]), textOf(xml).replaceAll(' পরিক্ষা', ' পরীক্ষা'));
      }
    }
  });

  it('anchors in the body the comments that Word ignores elsewhere, and says where they belong', async () => {
    const { parts } = await annotate(await zip(everyKindOfPlace()));
    for (const name of ['header', 'footer', 'footnotes', 'endnotes'])
      assert.doesNotMatch(parts[`word/${name}.xml`], /comment/);
    assert.doesNotMatch(/<w:txbxContent>.*<\/w:txbxContent>/s.exec(parts[BODY])?.[0] ?? 'comment', /comment/);
    assert.match(parts[BODY], /<w:footnoteReference w:id="2"\/><\/w:r><w:commentRangeStart/);
    assert.match(
      textOf(parts['word/comments.xml']),
      /paragraph 9 \(header 1\): জুনে ⟦পরিক্ষা⟧ শুরু হবে।\n.*\[spelling\]\n→ পরীক্ষা/,
    );
  });

  it('has a place for such a comment even in an empty body', async () => {
    for (const body of ['', '<w:p/>'])
      assertSound((await annotate(await docx(body, { header: paragraph('জুনে পরিক্ষা শুরু হবে।') }))).parts);
  });

  it('adds a part for comments, and writes their text as text', async () => {
    const message = '</w:t> & "<b>" \u0001 $&';
    const { parts } = await annotate(await docx(paragraph('ক <&> খ')), replacing('<&>', '<w:p/>', message));
    assert.equal(textOf(parts['word/comments.xml']), '</w:t> & "<b>" \ufffd $& [spelling]\n→ <w:p/>\n');
    assert.equal(textOf(parts[BODY]), 'ক <w:p/> খ\n');
    assert.match(parts['[Content_Types].xml'], /PartName="\/word\/comments.xml"/);
    assert.match(parts['word/_rels/document.xml.rels'], /relationships\/comments" Target="comments.xml"/);
  });

  it('replaces a whole word, unless that would lose the formatting within it', async () => {
    const mended = async (...runs: string[]) =>
      (await annotate(await docx(paragraph(...runs)), replacing('পরিক্ষা', 'পরীক্ষা'))).parts[BODY];
    assert.match(await mended('প', '<w:proofErr/>', 'রিক্ষা'), />পরীক্ষা</);
    const bold = resolve(await mended('পরি', run('ক্ষা', BOLD))).filter(({ look }) => look !== '');
    assert.equal(bold.map(({ text }) => text).join(''), 'ক্ষা');
  });

  it('writes a fix among Bijoy in Bijoy, and otherwise in a Unicode font', async () => {
    const bytes = await docx(paragraph(run('Avgv‡`i cwiÿv n‡e|', SUTONNY)));
    const inBijoy = await annotate(bytes, replacing('পরিক্ষা', 'পরীক্ষা'));
    assert.equal(textOf(inBijoy.parts[BODY]), 'Avgv‡`i cixÿv n‡e|\n');
    const mixed = await annotate(bytes, replacing('পরিক্ষা', 'SSC পরীক্ষা'));
    assert.match(resolve(mixed.parts[BODY]).find(({ text }) => text === 'S')?.look ?? '', /Nirmala UI/);
  });

  it('only comments where a change would touch more than text', async () => {
    const title = `<w:sdt><w:sdtPr><w:text/></w:sdtPr><w:sdtContent>${run('ক খ')}</w:sdtContent></w:sdt>`;
    for (const content of [
      title,
      '<w:r><w:t>ক</w:t><w:sym/><w:t>খ</w:t></w:r>',
      '<w:r><w:t>ক</w:t><w:br/><w:t>খ</w:t></w:r>',
    ]) {
      const { parts, changes } = await annotate(await docx(paragraph(content)), () => [
        findingWith({ start: 0, end: 3, text: 'কখ' }),
      ]);
      assertSound(parts);
      assert.equal(changes, 0);
      assert.doesNotMatch(parts[BODY], /<w:(?:ins|del) |<w:sdtContent>.*comment.*<\/w:sdtContent>/);
    }
  });

  it('writes into a document that has another prefix', async () => {
    const parts = partsOf(paragraph('আমাদের পরিক্ষা হবে।'));
    const { bytes } = await annotate(await zip({ ...parts, [BODY]: parts[BODY].replace(/\bw(?=[:=])/g, 'ns0') }));
    assert.equal((await open(bytes)).read.text, 'আমাদের পরীক্ষা হবে।\n');
  });

  it('keeps its place after a byte order mark, emoji and a very long attribute', async () => {
    const parts = partsOf(
      paragraph(`<w:r><w:pict><v:rect data="${'a'.repeat(99_000)}"/></w:pict></w:r>`, '😀 আমাদের পরিক্ষা হবে।'),
    );
    const copy = await annotate(await zip({ ...parts, [BODY]: `\ufeff${parts[BODY]}` }));
    assert.deepEqual(resolve(copy.parts[BODY], 'reject'), resolve(parts[BODY]));
    assert.equal(textOf(copy.parts[BODY]), '😀 আমাদের পরীক্ষা হবে।\n');
  });

  it('converts a Bijoy paragraph that has lost its font, as a tracked change', async () => {
    const { parts, findings } = await annotate(
      await docx(paragraph('আমি যাব।') + paragraph('Avgiv Kvj ', run('MÖv‡g', BOLD), ' hve|')),
    );
    assert.deepEqual([findings.length, textOf(parts[BODY])], [1, 'আমি যাব।\nআমরা কাল গ্রামে যাব।\n']);
    assert.match(resolve(parts[BODY]).find(({ text }) => text === 'গ')?.look ?? '', /Nirmala UI.*<w:b>/);
  });

  it('gives the original when all is rejected, and the fixed text when all is accepted', async () => {
    const letters = fc.string({ unit: fc.constantFrom(...'কখি্ া।<&'), minLength: 1, maxLength: 6 });
    const plain = fc.tuple(letters, fc.constantFrom('', '', BOLD)).map(([text, look]) => run(text, look));
    const content = fc.oneof(
      { arbitrary: plain, weight: 5 },
      fc
        .array(plain, { minLength: 1, maxLength: 2 })
        .chain(runs => fc.constantFrom(link(...runs), inserted(...runs), field('REF', runs.join('')))),
      letters.map(text => deleted(text)),
      fc
        .tuple(plain, plain)
        .map(([first, second]) => first.replace('</w:r>', `<w:lastRenderedPageBreak/>${/<w:t .*/.exec(second)?.[0]}`)),
      fc.constantFrom(noteMark('footnote', 2), '<w:proofErr/>', '<w:r><w:noBreakHyphen/></w:r>'),
      fc.nat(9).map(number => bookmark(`b${number}`)),
    );
    const steps = fc.array(fc.tuple(fc.nat(4), fc.nat(6), fc.oneof(letters, fc.constant(''))), {
      minLength: 1,
      maxLength: 5,
    });
    await fc.assert(
      fc.asyncProperty(fc.array(content, { maxLength: 8 }), steps, async (contents, edits) => {
        const original = partsOf(paragraph(...contents, 'শেষ'));
        const { parts, bytes, text, findings } = await annotate(await zip(original, { level: 0 }), read => {
          let end = -1;
          return edits
            .map(([gap, length, text]) => ({ start: (end += gap + 1), end: (end += length), text }))
            .filter(fix => fix.end < read.length - 1)
            .map(fix => findingWith(fix));
        });
        assertSound(parts);
        assert.deepEqual(resolve(parts[BODY], 'reject'), resolve(original[BODY]));
        assert.equal(
          (await open(bytes)).read.text,
          applyFixes(
            text,
            findings.flatMap(({ fixes }) => fixes),
          ),
        );
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
