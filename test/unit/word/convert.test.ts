import assert from 'node:assert/strict';
import { convertDocument } from '../../../server/src/word/convert';
import {
  type Contents,
  deleted,
  docx,
  font,
  paragraph,
  resolve,
  run,
  SUTONNY,
  textBox,
  textOf,
  unzip,
} from '../../support/word';
import { converter } from '../bijoy/support';
import { open } from './support';

const BODY = 'word/document.xml';

async function convert(body: string, contents?: Contents) {
  const { document } = await open(await docx(body, contents));
  return unzip((await convertDocument(document, converter, 'Kalpurush')).bytes);
}

describe('converting a Word document from Bijoy', () => {
  it('keeps each syllable’s formatting, in the properties that Bangla goes by', async () => {
    const look = `${SUTONNY}<w:b/><w:color w:val="FF0000"/><w:sz w:val="32"/><w:u w:val="single"/>`;
    const seen = resolve((await convert(paragraph(run('evsjv', SUTONNY), run('‡', look), run('`k', look))))[BODY]);
    const bold = seen.filter(({ look }) => look.includes('<w:b>'));
    assert.equal(bold.map(({ text }) => text).join(''), 'দেশ');
    assert.equal(
      bold[0].look,
      '<w:rFonts Kalpurush Kalpurush Kalpurush><w:b><w:bCs 1><w:color FF0000><w:sz 32><w:szCs 32><w:u single><w:lang bn-BD>',
    );
  });

  it('converts all text that a style’s font reaches, and leaves English runs as they are', async () => {
    const english = run('me I 12', font('Calibri'));
    const parts = await convert(paragraph('Avwg ', english, deleted(' hve'), textBox(paragraph('evwo'))), {
      styles: `<w:docDefaults><w:rPrDefault><w:rPr>${SUTONNY}</w:rPr></w:rPrDefault></w:docDefaults>`,
      header: paragraph('c„ôv 1'),
      comments: `<w:comment w:id="0">${paragraph('†`Lyb')}</w:comment>`,
    });
    assert.ok(parts[BODY].includes(english));
    assert.deepEqual(
      [...parts[BODY].matchAll(/<w:(t|delText) [^>]*>([^<]*)/g)].map(([, tag, text]) => `${tag}:${text}`),
      ['t:আমি ', 't:me I 12', 'delText: যাব', 't:বাড়ি', 't:বাড়ি'],
    );
    assert.deepEqual([textOf(parts['word/header.xml']), textOf(parts['word/comments.xml'])], ['পৃষ্ঠা ১\n', 'দেখুন\n']);
    assert.doesNotMatch(Object.values(parts).join(), /Sutonny/);
  });

  it('converts Bijoy that has lost its font, but nothing in SutonnyOMJ', async () => {
    const unicode = paragraph(run('আমি 12 GB', font('SutonnyOMJ')));
    const { [BODY]: body } = await convert(unicode + paragraph('Avgiv Kvj MÖv‡g hve|') + paragraph('Save me a TV.'));
    assert.ok(body.includes(unicode));
    assert.equal(textOf(body), 'আমি 12 GB\nআমরা কাল গ্রামে যাব।\nSave me a TV.\n');
  });

  it('reads a soft hyphen as the ল that older versions draw with it', async () => {
    const body = paragraph(`<w:r><w:rPr>${SUTONNY}</w:rPr><w:t>Dj</w:t><w:softHyphen/><w:t>vm</w:t></w:r>`);
    assert.equal(textOf((await convert(body))[BODY]), 'উল্লাস\n');
  });
});
