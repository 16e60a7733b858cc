import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, environmentWithHome, runCli } from '../support/project';
import { useFolders } from '../unit/workspace/support';

const BIJOY = 'Avgiv Kvj MÖv‡g hve, by train|\r\n',
  UNICODE = 'আমরা কাল গ্রামে যাব, by train।\r\n';

describe('files that are not in UTF-8', () => {
  const folderWith = useFolders();

  for (const order of ['little', 'big']) {
    const saved = (text: string) => {
      const bytes = Buffer.from(`\ufeff${text}\r\n`, 'utf16le');
      return order === 'big' ? bytes.swap16() : bytes;
    };
    it(`reads ${order}-endian UTF-16, and writes it back as it was`, () => {
      const [wrong, right] = [saved('😀 আমি আজ বাড়ি যাব ।'), saved('😀 আমি আজ বাড়ি যাব।')];
      const cwd = folderWith({ 'a.txt': wrong, 'b.unknown': wrong });
      const printed = (args: string[], input: Buffer) =>
        spawnSync(process.execPath, [CLI, ...args], { cwd, input, env: environmentWithHome(cwd) }).stdout;
      assert.match(runCli(cwd, ['check', '--fix', '.']).stdout, /Applied 1 fix\. Passed over 1 file with Bangla/);
      assert.deepEqual(readFileSync(join(cwd, 'a.txt')), right);
      assert.deepEqual(printed(['check', '--fix', '-'], wrong), right);
      assert.deepEqual(printed(['convert', '--to', 'cholito'], saved('তাহারা গান শুনিল।')), saved('তারা গান শুনল।'));
      assert.match(runCli(cwd, ['tokenise', 'a.txt']).stdout, /আমি আজ/);
    });
  }

  it('refuses UTF-16 that is cut short or has no mark, and UTF-32', () => {
    const files = {
      'a.txt': Buffer.from('\ufeffআমি', 'utf16le').subarray(0, -1),
      'b.txt': Buffer.from('আমি', 'utf16le'),
      'c.txt': Buffer.from('\ufeff\0আ\0', 'utf16le'),
    };
    assert.equal(runCli(folderWith(files), ['check', '.']).stderr.match(/not UTF-8/g)?.length, 3);
  });

  it('converts Bijoy from standard input, or to a file that is not there yet', () => {
    const folder = folderWith({ 'a.txt': BIJOY });
    assert.equal(runCli(folder, ['convert', '--from', 'bijoy'], { input: BIJOY }).stdout, UNICODE);
    const statuses = ['b.txt', 'b.txt', 'a.txt'].map(
      out => runCli(folder, ['convert', '--from', 'bijoy', 'a.txt', '-o', out]).status,
    );
    assert.deepEqual([statuses, readFileSync(join(folder, 'b.txt'), 'utf8')], [[0, 2, 2], UNICODE]);
  });

  it('takes the byte order mark of UTF-8 over --encoding', () => {
    const convert = ['convert', '--from', 'bijoy', '--encoding', 'windows-1252', 'a.txt'];
    assert.equal(runCli(folderWith({ 'a.txt': `\ufeff${BIJOY}` }), convert).stdout, `\ufeff${UNICODE}`);
  });

  it('reads Bijoy in Windows-1252 with the option that the refusal names', () => {
    const folder = folderWith({ 'a.txt': Buffer.from(BIJOY.replace('‡', '\x87'), 'latin1') });
    const convert = ['convert', '--from', 'bijoy', 'a.txt'];
    for (const args of [convert, ['check', 'a.txt']]) {
      const { status, stderr } = runCli(folder, args);
      assert.equal(status, 2);
      assert.match(stderr, /--encoding windows-1252/);
    }
    assert.equal(runCli(folder, [...convert, '--encoding', 'windows-1252']).stdout, UNICODE);
  });
});
