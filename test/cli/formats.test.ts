import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RIGHT, SPACE_BEFORE_DANDA as SLIP, WRONG } from '../support/bangla';
import { runCli } from '../support/project';
import { useFolders } from '../unit/workspace/support';

describe('formats on the command line', () => {
  const folderWith = useFolders();
  const filesOf = (folder: string, ...args: string[]): string[] =>
    JSON.parse(runCli(folder, ['check', '--format', 'json', ...args, '.']).stdout).map(
      ({ file }: { file: string }) => file,
    );

  it('finds each format in a folder, and fixes all but data', () => {
    const documents = {
      'a.adoc': `NOTE: ${SLIP}`,
      'a.org': `- ${SLIP}`,
      'a.rst': `.. note:: ${SLIP}`,
      'a.typ': `#block[${SLIP}]`,
    };
    const folder = folderWith({ ...documents, 'a.csv': `1,${SLIP}`, 'a.tsv': `1\t${SLIP}` });
    assert.deepEqual(filesOf(folder, '--fix'), ['a.csv', 'a.tsv']);
    for (const [name, text] of Object.entries(documents))
      assert.equal(readFileSync(join(folder, name), 'utf8'), text.replace(' ।', '।'));
  });

  it('fails on a table that it cannot read only if that was named', () => {
    const folder = folderWith({ 'a.md': RIGHT });
    writeFileSync(join(folder, 'old.csv'), Buffer.from('caf\u00e9,1\n', 'latin1'));
    const { status, stderr } = runCli(folder, ['check', '.']);
    assert.equal(status, 0);
    assert.match(stderr, /old\.csv: passed over: not UTF-8/);
    assert.equal(runCli(folder, ['check', 'old.csv']).status, 2);
  });

  const fences = { 'a.md': `\`\`\`smart\n${WRONG}\n\`\`\`\n`, 'b.md': `\`\`\`warn\n${WRONG}\n\`\`\`\n` };
  const configured = { ...fences, '.bangla-lint.json': '{ "proseFences": ["smart"] }' };

  it('takes fences of prose from the configuration and from an option', () => {
    assert.deepEqual(filesOf(folderWith(fences)), []);
    assert.deepEqual(filesOf(folderWith(configured)), ['a.md']);
    assert.deepEqual(filesOf(folderWith(configured), '--prose-fence', 'warn'), ['a.md', 'b.md']);
  });

  it('reads them for the model commands too', () => {
    assert.equal(runCli(folderWith(fences), ['tokenise', 'a.md']).stdout, '');
    assert.match(runCli(folderWith(configured), ['tokenise', 'a.md']).stdout, new RegExp(WRONG.split(' ')[0]));
  });
});
