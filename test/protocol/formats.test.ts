import assert from 'node:assert/strict';
import { MISSPELT, PROJECT_WITH_TERM, WRONG } from '../support/bangla';
import { until } from '../support/until';
import { useServers } from './support';

const fenced = (text: string): string => `\`\`\`\`smart\n${text}\n\`\`\`\`\n`;

describe('language server: formats', () => {
  const start = useServers();

  it('knows a format by the editor’s name for it, or by its extension', async () => {
    const client = await start();
    for (const [name, language, text] of [
      ['a', 'restructuredtext', `.. ${WRONG}\n\n${WRONG}`],
      ['b', 'asciidoc', `// ${WRONG}\n${WRONG}`],
      ['c.typ', 'plaintext', `// ${WRONG}\n${WRONG}`],
      ['d.org', 'plaintext', `# ${WRONG}\n${WRONG}`],
      ['e.csv', 'csv (semicolon)', `1;${WRONG}`],
    ]) {
      await client.open(name, text, language);
      assert.deepEqual(await client.underlined(name), [MISSPELT], name);
    }
  });

  it('follows the editor’s fences of prose as they change', async () => {
    let proseFences: string[] = [];
    const client = await start({ settings: () => ({ proseFences }) });
    await client.open('a.md', fenced(WRONG));
    assert.deepEqual(await client.underlined('a.md'), []);
    proseFences = ['smart'];
    await client.connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
    await until(
      () => client.underlined('a.md'),
      texts => texts.includes(MISSPELT),
    );
  });

  it('retrains on those fences', async () => {
    const files = Object.fromEntries(
      Object.entries(PROJECT_WITH_TERM).map(([name, text]) => [name.replace('.txt', '.md'), fenced(String(text))]),
    );
    const client = await start({ files, settings: () => ({ proseFences: ['smart'] }) });
    assert.equal((await client.execute<{ files: number }>('retrain')).files, Object.keys(files).length);
  });
});
