// Opens the copies in real LibreOffice, which saves what it made of them as flat OpenDocument.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runCli, temporaryFolder } from '../support/project';
import { docx, everyKindOfPlace, font, paragraph, run, SUTONNY, zip } from '../support/word';

const elements = (xml: string, name: string) => xml.match(new RegExp(`<${name}[ >].*?</${name}>`, 'gs')) ?? [];
const plain = (xml: string) => xml.replace(/<[^>]*>/g, '');
const ours = (xml: string, name: string) => elements(xml, name).filter(each => each.includes('>Bangla Lint<'));

/** With all changes of one kind taken out. */
function paragraphsOf(xml: string, without: 'deletion' | 'insertion' = 'deletion'): string[] {
  for (const region of elements(xml, 'text:changed-region').filter(each => ours(each, `text:${without}`).length > 0)) {
    const id = /text:id="(\w+)"/.exec(region)?.[1];
    xml = xml.replace(
      new RegExp(`<text:change-start text:change-id="${id}"/>.*?<text:change-end text:change-id="${id}"/>`, 's'),
      '',
    );
  }
  const shown = xml.replace(
    /<(office:meta|office:settings|text:tracked-changes|office:annotation|text:note-citation)[ >].*?<\/\1>/gs,
    '',
  );
  return shown
    .split(/<\/?text:p\b[^>]*>/)
    .map(each => plain(each).trim())
    .filter(Boolean);
}

describe('LibreOffice', () => {
  let folder: string;
  const opened = (name: string) => readFileSync(join(folder, `${name}.fodt`), 'utf8');

  before(async () => {
    const bijoy = paragraph(
      run('AvMvgxKvj ', `${SUTONNY}<w:b/>`),
      run('SSC', font('Calibri')),
      run(' cwiÿv ïiæ n‡e|', SUTONNY),
    );
    folder = temporaryFolder({ 'places.docx': await zip(everyKindOfPlace()), 'bijoy.docx': await docx(bijoy) });
    assert.equal(runCli(folder, ['annotate', '.']).status, 0);
    assert.equal(runCli(folder, ['convert', '--from', 'bijoy', 'bijoy.docx']).status, 0);
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    const copies = ['places.docx', 'places.annotated.docx', 'bijoy.annotated.docx', 'bijoy.unicode.docx'];
    execFileSync(process.env.SOFFICE_PROGRAM ?? 'soffice', [profile, '--headless', '--convert-to', 'fodt', ...copies], {
      cwd: folder,
      stdio: 'pipe',
    });
  });
  after(() => rmSync(folder, { recursive: true, force: true }));

  it('shows a comment for each finding, beside the author’s own', () => {
    const comments = ours(opened('places.annotated'), 'office:annotation');
    assert.equal(comments.filter(comment => plain(comment).includes('→ পরীক্ষা')).length, 9);
    assert.equal(
      elements(opened('places.annotated'), 'office:annotation').filter(each => each.includes('>Rina<')).length,
      1,
    );
  });

  it('takes each fix for a tracked change, and keeps the author’s own', () => {
    const xml = opened('places.annotated');
    assert.deepEqual([ours(xml, 'text:insertion').length, ours(xml, 'text:deletion').length], [9, 9]);
    assert.ok(elements(xml, 'text:deletion').some(each => each.includes('>Rina<')));
    const original = paragraphsOf(opened('places'));
    assert.deepEqual(paragraphsOf(xml, 'insertion'), original);
    assert.deepEqual(
      paragraphsOf(xml),
      original.map(text => text.replace(' পরিক্ষা শুরু', ' পরীক্ষা শুরু')),
    );
  });

  it('reads a comments part that was added, and a change in Bijoy', () => {
    const xml = opened('bijoy.annotated');
    assert.equal(ours(xml, 'office:annotation').length, 1);
    assert.equal(paragraphsOf(xml).at(-1), 'AvMvgxKvj SSC cixÿv ïiæ n‡e|');
  });

  it('reads the converted text, and sets its Bangla in bold where the Bijoy was', () => {
    const xml = opened('bijoy.unicode');
    assert.equal(paragraphsOf(xml).at(-1), 'আগামীকাল SSC পরিক্ষা শুরু হবে।');
    const name = /style-name="(\w+)">আগামীকাল/.exec(xml)?.[1];
    assert.match(
      elements(xml.slice(xml.indexOf(`<style:style style:name="${name}"`)), 'style:style')[0] ?? '',
      /font-weight-complex="bold"/,
    );
  });
});
