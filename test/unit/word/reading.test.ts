import assert from 'node:assert/strict';
import { readProse } from '../../../server/src/formats';
import { OPAQUE } from '../../../server/src/text/script';
import { describePlace } from '../../../server/src/word/place';
import { Part } from '../../../server/src/word/xml';
import {
  BOLD,
  deleted,
  docx,
  everyKindOfPlace,
  field,
  font,
  inserted,
  paragraph,
  partsOf,
  run,
  SUTONNY,
  table,
  zip,
} from '../../support/word';
import { open, textIn } from './support';

const style = (type: string, id: string, content: string, isDefault = false) =>
  `<w:style w:type="${type}" w:styleId="${id}"${isDefault ? ' w:default="1"' : ''}>${content}</w:style>`;
const properties = (content: string) => `<w:rPr>${content}</w:rPr>`;
const defaults = (content: string) =>
  `<w:docDefaults><w:rPrDefault>${properties(content)}</w:rPrDefault></w:docDefaults>`;

describe('reading a Word document', () => {
  it('reads each kind of place once, and names it', async () => {
    const { text, lines } = (await open(await zip(everyKindOfPlace()))).read;
    assert.deepEqual(
      lines.map(line => `${describePlace(line)}: ${text.slice(line.start, line.end).split(' ').slice(0, 2).join(' ')}`),
      [
        'paragraph 1: আগামীকাল আমাদের',
        'paragraph 2: আজ তোমাদের',
        'paragraph 3 (table 1): সোমবার পরিক্ষা',
        'paragraph 4 (table 1): মঙ্গলবার পরিক্ষা',
        'paragraph 5: বুধবার ছুটি',
        'paragraph 6 (text box 1): শনিবার পরিক্ষা',
        'paragraph 7 (footnote 1): সকালে পরিক্ষা',
        'paragraph 8 (endnote 1): বিকেলে পরিক্ষা',
        'paragraph 9 (header 1): জুনে পরিক্ষা',
        'paragraph 10 (footer 1): জুলাইয়ে পরিক্ষা',
      ],
    );
    assert.equal(describePlace(lines[9], 'bn'), 'অনুচ্ছেদ ১০ (ফুটার ১)');
  });

  it('reads the text as it would be with all changes accepted', async () => {
    const markDeleted = '<w:pPr><w:rPr><w:del w:id="90" w:author="Rina"/></w:rPr></w:pPr>';
    const body =
      paragraph(markDeleted, 'আ', run('মি', BOLD), deleted(' কাল'), inserted(run(' আজ'), deleted('ই'))) +
      paragraph(
        `<w:moveFrom>${run(' পরে')}</w:moveFrom><w:moveTo>${run(' যাব')}</w:moveTo>`,
        run('গোপন', '<w:vanish/>'),
      );
    assert.equal(await textIn(body), 'আমি আজ যাব\n');
  });

  it('reads the results of fields, but no code, nor a result within a code', async () => {
    const nested = field('IF', run('ফল')).replace('IF</w:instrText></w:r>', `$&${field('REF', run('ভেতরে'))}`);
    assert.equal(await textIn(paragraph(nested, `<w:fldSimple w:instr="কোড">${run(' দুই')}</w:fldSimple>`)), 'ফল দুই\n');
  });

  it('reads pictures and formulas as unchecked words, and passes over empty paragraphs', async () => {
    const picture = '<w:r><w:drawing><wp:inline/></w:drawing><w:tab/><w:t>খ</w:t><w:br/><w:t>গ</w:t></w:r>';
    const body = `<w:p/>${paragraph(' ')}${paragraph('ক ', '<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>', picture)}`;
    assert.equal(await textIn(body), `ক ${OPAQUE}${OPAQUE}\tখ\u2028গ\n`);
  });

  it('asks for an end mark only of a long paragraph, and parts the text at tabs', () => {
    const long = 'আমরা কাল সকালে গ্রামের বাড়িতে যাব '.repeat(6).trim();
    const { blocks } = readProse(`আমরা কাল যাব\nনাম\tআমি যাব।\n${long}\n`, 'docx');
    assert.deepEqual(
      blocks.map(({ kind }) => kind),
      ['fragment', 'fragment', 'paragraph', 'paragraph'],
    );
  });

  it('takes any prefix, the strict namespaces, any name for the body, and UTF-16', async () => {
    const { 'word/document.xml': body, '_rels/.rels': links, ...rest } = partsOf(paragraph('আমি যাব।'));
    const strict = body
      .replace('schemas.openxmlformats.org/wordprocessingml/2006/main', 'purl.oclc.org/ooxml/wordprocessingml/main')
      .replace(/\bw(?=[:=])/g, 'ns0');
    const parts = {
      ...rest,
      '_rels/.rels': links.replace('word/document', '/Text/main'),
      'text/Main.xml': Buffer.from(`\ufeff${strict}`, 'utf16le'),
    };
    assert.equal((await open(await zip(parts))).read.text, 'আমি যাব।\n');
  });

  describe('in Bijoy', () => {
    const inStyle = (id: string) => `<w:pPr><w:pStyle w:val="${id}"/></w:pPr>`;
    const theme =
      '<a:themeElements><a:fontScheme><a:minorFont><a:latin typeface="SutonnyMJ"/></a:minorFont></a:fontScheme></a:themeElements>';
    const ways: Record<string, Parameters<typeof textIn>> = {
      'the run': [paragraph(run('†', SUTONNY), run('`k 12', SUTONNY + BOLD))],
      'the defaults': [paragraph('†`k 12'), { styles: defaults(SUTONNY) }],
      'the default style': [paragraph('†`k 12'), { styles: style('paragraph', 'Normal', properties(SUTONNY), true) }],
      'a style’s base': [
        paragraph(inStyle('A'), '†`k 12'),
        {
          styles:
            style('paragraph', 'A', '<w:basedOn w:val="B"/>') +
            style('paragraph', 'B', `<w:basedOn w:val="A"/>${properties(SUTONNY)}`),
        },
      ],
      'a character style': [
        paragraph(run('†`k 12', '<w:rStyle w:val="A"/>')),
        { styles: style('character', 'A', properties(SUTONNY)) },
      ],
      'a table’s style': [table(paragraph('†`k 12')), { styles: style('table', 'A', properties(SUTONNY), true) }],
      'the theme': [paragraph('†`k 12'), { styles: defaults('<w:rFonts w:asciiTheme="minorHAnsi"/>'), theme }],
      'the font for complex scripts': [paragraph(run('†`k 12', '<w:rFonts w:ascii="Arial" w:cs="SutonnyMJ"/><w:cs/>'))],
    };
    for (const [way, document] of Object.entries(ways))
      it(`finds the font in ${way}`, async () => assert.equal(await textIn(...document), 'দেশ ১২\n'));

    it('leaves other fonts, Unicode and plain English alone', async () => {
      const body = paragraph(
        'Avwg ',
        run('me 12', font('Calibri')),
        run(' দেশ 12 I', font('SutonnyOMJ')),
        ' আমি computer wKbe',
      );
      assert.equal(await textIn(body, { styles: defaults(SUTONNY) }), 'আমি me 12 দেশ 12 I আমি computer কিনব\n');
    });
  });

  describe('refusing', () => {
    const BODY = 'word/document.xml';
    const withBody = (change: (xml: string) => string) => {
      const parts = partsOf(paragraph('আমি'));
      return zip({ ...parts, [BODY]: change(parts[BODY]) });
    };
    /** The size that the archive's directory declares for its last part. */
    const declaring = async (size: number) => {
      const bytes = await docx(paragraph('আমি '.repeat(5000)));
      bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
      return bytes;
    };
    const cases: [string, () => Promise<Uint8Array>, RegExp][] = [
      ['text', async () => Buffer.from('আমি'), /no whole zip/],
      ['a cut file', async () => (await docx('')).subarray(0, 400), /no whole zip/],
      ['another archive', () => zip({ 'a.txt': 'a' }), /no body/],
      ['a password', () => zip(partsOf(''), { password: 'a' }), /encrypted/],
      ['too much to unpack', () => declaring(2 ** 28), /more than 256 MB/],
      ['a size that is understated', () => declaring(100), /cannot be unpacked/],
      [
        'a garbled part',
        async () =>
          Buffer.from(
            (await zip(partsOf(paragraph('abc')), { level: 0 })).toString('latin1').replace('abc', 'abd'),
            'latin1',
          ),
        /cannot be unpacked/,
      ],
      ['broken XML', () => withBody(xml => xml.replace('</w:p>', '')), /not well-formed/],
      [
        'entities',
        () => withBody(xml => xml.replace('<w:document', '<!DOCTYPE a [<!ENTITY b "c">]>$&')),
        /document type/,
      ],
      ['deep nesting', () => docx('<w:sdt>'.repeat(600) + '</w:sdt>'.repeat(600)), /too deeply nested/],
    ];
    for (const [title, make, reason] of cases) it(title, async () => assert.rejects(open(await make()), reason));
  });
});

describe('a long Word document', () => {
  it('lets other work run while it is parsed', async () => {
    let turns = 0;
    const parsing = Part.read('a.xml', `<a>${'<b c="d"/>'.repeat(200_000)}</a>`);
    const count = () => (timer = setImmediate(() => (turns++, count())));
    let timer = setImmediate(count);
    assert.equal((await parsing).root.children.length, 200_000);
    clearImmediate(timer);
    assert.ok(turns > 0);
  });

  it('may have an attribute of any length', async () => {
    const drawing = 'A'.repeat(200_000);
    const { root } = await Part.read('a.xml', `<a><b data="${drawing}"/><b/></a>`);
    assert.equal(root.children[0].attributes.data, drawing);
  });
});
