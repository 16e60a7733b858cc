import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { filesToLearnFrom } from '../../server/src/training/sources';
import { CLI, runCli, writeFiles } from '../support/project';
import { docx, everyKindOfPlace, paragraph, run, SUTONNY, textOf, unzip, zip } from '../support/word';
import { useFolders } from '../unit/workspace/support';

const SLIP = 'আগামীকাল আমাদের পরিক্ষা শুরু হবে।';
const compoundFile = (stream: string) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);
const bodyOf = async (folder: string, name: string) =>
  textOf((await unzip(readFileSync(join(folder, name))))['word/document.xml']);

describe('the command line and Word documents', () => {
  const folderWith = useFolders();
  let slip: Buffer;
  before(async () => (slip = await docx(paragraph('শিরোনাম') + paragraph(`সবাই তৈরি থেকো। ${SLIP}`))));

  it('checks those in a folder, names an old one, and takes no lock for one', async () => {
    const folder = folderWith({
      'a.docx': await zip(everyKindOfPlace()),
      '~$a.docx': '\x05Rina',
      'old.doc': compoundFile('WordDocument'),
    });
    const { status, stdout, stderr } = runCli(folder, ['check', '.']);
    assert.equal(status, 1);
    assert.match(
      stdout,
      /^a\.docx: paragraph 7 \(footnote 1\): warning: .*\n {2}│ সকালে ⟦পরিক্ষা⟧ শুরু হবে।\n {2}→ পরীক্ষা/m,
    );
    assert.match(stdout, /in 1 file: 9 findings\.\n$/);
    assert.match(stderr, /^bangla-lint: old\.doc: an old Word file.*\n$/);
  });

  it('names an encrypted, old or damaged file as such, and goes on', () => {
    const files = {
      'a.docx': compoundFile('EncryptedPackage'),
      'b.doc': compoundFile(''),
      'c.docx': compoundFile('WordDocument'),
      'd.docx': SLIP,
      '~$e.docx': '',
      'e.docx': slip,
    };
    const { status, stdout, stderr } = runCli(folderWith(files), ['check', ...Object.keys(files)]);
    assert.equal(status, 2);
    for (const line of [
      /a\.docx: an encrypted/,
      /b\.doc: an old/,
      /c\.docx: an old/,
      /d\.docx: not a Word/,
      /~\$e\.docx: no document/,
    ])
      assert.match(stderr, line);
    assert.match(stdout, /1 finding/);
  });

  it('converts only those of a folder that have Bijoy, and none of its own copies', async () => {
    const old = await docx(paragraph(run('Avwg hve|', SUTONNY)));
    const folder = folderWith({ 'a.docx': old, 'a.annotated.docx': old, 'b.docx': slip });
    assert.equal(runCli(folder, ['convert', '--from', 'bijoy', '.']).status, 0);
    assert.deepEqual(
      readdirSync(folder).filter(name => name.includes('unicode')),
      ['a.unicode.docx'],
    );
  });

  it('tells of annotate only for those that --fix would have something to do in', async () => {
    const folder = folderWith({ 'a.docx': slip, 'b.docx': await docx(paragraph('শিরোনাম')) });
    assert.match(runCli(folder, ['check', '--fix', '.']).stderr, /^bangla-lint: a\.docx: --fix changes no .*\n$/);
  });

  it('explains a passage in Bijoy as no word', async () => {
    const folder = folderWith({ 'a.docx': await docx(paragraph('শিরোনাম') + paragraph('Avwg evsjvq Mvb MvB|')) });
    assert.match(runCli(folder, ['check', 'a.docx', '--explain']).stdout, /paragraph 2: bijoy: This text.*\n\nChecked/);
  });

  it('names one that has another name', () => {
    assert.match(runCli(folderWith({ 'a.txt': slip }), ['check', 'a.txt']).stderr, /a\.txt: a Word document, which/);
  });

  it('learns from no copy whose original it reads', () => {
    const folder = folderWith({
      'a.docx': slip,
      'a.annotated.docx': slip,
      'a.unicode.docx': slip,
      'b.unicode.docx': slip,
    });
    return filesToLearnFrom(['.'], folder).then(({ files }) =>
      assert.deepEqual(files, [join(folder, 'a.docx'), join(folder, 'b.unicode.docx')]),
    );
  });

  it('places a finding in each output format, and offers no program an edit to the file', () => {
    const folder = folderWith({ 'a.docx': slip });
    const output = (format: string) => runCli(folder, ['check', '-f', format, 'a.docx']).stdout;
    const [{ line, paragraph, region, sentence, sentenceStart, start, end, fixes }] = JSON.parse(output('json'));
    assert.deepEqual([line, paragraph, region, sentence, fixes[0].text], [2, 2, 'body', SLIP, 'পরীক্ষা']);
    assert.equal(sentence.slice(start - sentenceStart, end - sentenceStart), 'পরিক্ষা');
    assert.match(output('github'), /^::warning file=a\.docx,title=.*::paragraph 2: .*⟦পরিক্ষা⟧/);
    const [result] = JSON.parse(output('sarif')).runs[0].results;
    assert.deepEqual(
      [result.locations, result.fixes],
      [[{ physicalLocation: { artifactLocation: { uri: 'a.docx' } } }], []],
    );
  });

  it('never fixes one, and says what to use', async () => {
    const bytes = await docx(paragraph('আমি আজ বাড়ি যাব ।')),
      folder = folderWith({ 'a.docx': bytes });
    const { status, stderr } = runCli(folder, ['check', '--fix', '--input-format', 'plaintext', 'a.docx']);
    assert.deepEqual([status, readFileSync(join(folder, 'a.docx'))], [1, bytes]);
    assert.match(stderr, /bangla-lint annotate/);
    const filter = spawnSync(process.execPath, [CLI, 'check', '--fix', '--stdin-filename', 'a.docx'], {
      cwd: folder,
      input: bytes,
    });
    assert.deepEqual([filter.status, filter.stdout], [2, bytes]);
  });

  it('annotates a copy, and writes over one only if told to', async () => {
    const folder = folderWith({ 'a.docx': slip, 'b.md': SLIP });
    assert.match(runCli(folder, ['annotate', '.']).stdout, /^Wrote a\.annotated\.docx: 1 comment and 1 tracked change/);
    assert.match(await bodyOf(folder, 'a.annotated.docx'), /পরীক্ষা/);
    writeFiles(folder, { 'a.annotated.docx': 'worked on' });
    const again = runCli(folder, ['annotate', 'a.docx']);
    assert.deepEqual([again.status, readFileSync(join(folder, 'a.annotated.docx'), 'utf8')], [2, 'worked on']);
    assert.match(again.stderr, /a\.annotated\.docx: .*--force/);
    assert.equal(runCli(folder, ['annotate', '--force', '--language', 'bn', '.']).status, 0);
    assert.deepEqual(readdirSync(folder).sort(), ['a.annotated.docx', 'a.docx', 'b.md']);
  });

  it('never writes the original, nor a Word document under another kind of name', () => {
    const folder = folderWith({ 'a.docx': slip, 'b.md': SLIP });
    symlinkSync('a.docx', join(folder, 'link.docx'));
    for (const out of ['link.docx', 'b.md'])
      assert.equal(runCli(folder, ['annotate', 'a.docx', '--force', '--out', out]).status, 2);
    assert.deepEqual([readFileSync(join(folder, 'a.docx')), readFileSync(join(folder, 'b.md'), 'utf8')], [slip, SLIP]);
  });

  it('checks Bijoy as it stands, and converts it in a copy', async () => {
    const folder = folderWith({ 'a.docx': await docx(paragraph(run('AvMvgxKvj Avgv‡`i cwiÿv ïiæ n‡e|', SUTONNY))) });
    assert.match(runCli(folder, ['check', 'a.docx']).stdout, /আমাদের ⟦পরিক্ষা⟧ শুরু/);
    assert.equal(runCli(folder, ['convert', '--from', 'bijoy', 'a.docx']).status, 0);
    assert.equal(await bodyOf(folder, 'a.unicode.docx'), `${SLIP}\n`);
  });

  it('reads one for a model', () => {
    const folder = folderWith({ 'a.docx': slip });
    for (const args of [[], ['--lines']])
      assert.match(runCli(folder, ['tokenise', ...args, '.']).stdout, /^আগামীকাল আমাদের পরিক্ষা/m);
  });
});
