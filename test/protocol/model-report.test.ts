import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { PROJECT_WITH_TERM, TERM, WITH_TERM } from '../support/bangla';
import { useServers } from './support';

describe('language server: the model report', () => {
  const start = useServers();

  it('is saved for any editor, and shows what retraining changed', async () => {
    const client = await start({ files: PROJECT_WITH_TERM });
    const { path } = await client.execute<{ path: string }>('modelReport');
    assert.match(readFileSync(path, 'utf8'), /the bundled model is in use/);
    await client.execute('retrain');
    const { html } = await client.execute<{ html: string }>('modelReport', { inline: true });
    const [conclusion, statistics] = html.slice(html.indexOf('<body>')).split('Statistics</h2>');
    assert.match(conclusion, /It learned 1 new word\./);
    assert.match(conclusion, /findings went away\.<\/p><ul><li>.*<cite>docs\/0\.md:1<\/cite>/);
    assert.ok(conclusion.includes(WITH_TERM.replace(TERM, `<mark>${TERM}</mark>`)), conclusion);
    assert.match(statistics, /One-letter slips mended/);
  });

  it('opens, like Model Info, with a conclusion in the language of the user', async () => {
    const slipped = TERM.replace('ঠ', 'ট');
    const client = await start({
      files: {
        ...PROJECT_WITH_TERM,
        'slip.md': `# খবর\n\n[আমরা](a.md) **${slipped}** দেখেছি।\n`,
        '.bangla-lint.json': '{ "language": "bn" }',
      },
    });
    await client.execute('retrain');
    await client.execute('modelInfo');
    const [findings, learned, , , refixed, statistics] = client.messages.at(-1)?.message.split('\n') ?? [];
    assert.match(findings, /^৮টি ফাইলে শেখার আগে/);
    assert.ok(learned.includes(`“${WITH_TERM.replace(TERM, `«${TERM}»`)}” (docs/0.md:1)।`), learned);
    assert.ok(refixed.includes(`“আমরা «${slipped} → ${TERM}» দেখেছি।” (slip.md:3)`), refixed);
    assert.match(statistics, /model\.bin/);
    const { html } = await client.execute<{ html: string }>('modelReport', { inline: true });
    assert.match(html, /<\/h1>\n<section class="conclusion" lang="bn"><h2>[^<]+<\/h2><p>৮টি ফাইলে/);
  });

  it('is refused, like retraining, while the configuration is faulty', async () => {
    const client = await start({ files: { ...PROJECT_WITH_TERM, '.bangla-lint.json': '{ "ignor": ["docs/"] }' } });
    for (const command of ['modelReport', 'retrain'])
      await assert.rejects(client.execute(command), /\.bangla-lint\.json:1:3/);
  });

  it('says so when the project holds no Bangla', async () => {
    await assert.rejects(
      (await start({ files: { 'a.md': 'English.\n' } })).execute('modelReport'),
      /no whole Bangla sentence/,
    );
  });
});
