import assert from 'node:assert/strict';
import type { Hover, MarkupContent } from 'vscode-languageserver/node';
import { RULES } from '../../server/src/rules';
import { CHOLITO, MISSPELT, RIGHT, SADHU, SPACE_BEFORE_DANDA, SPELT_RIGHT, WRONG } from '../support/bangla';
import type { LanguageClient } from '../support/language-client';
import { until } from '../support/until';
import { useServers } from './support';

const FIX_ALL = 'source.fixAll.banglaLint';

function untilClean(client: LanguageClient, name: string): Promise<unknown> {
  return until(
    () => client.underlined(name),
    texts => texts.length === 0,
  );
}

describe('language server: hover', () => {
  const start = useServers();
  const hover = (client: LanguageClient, text: string): Promise<Hover | null> =>
    client.connection.sendRequest('textDocument/hover', {
      textDocument: { uri: client.uri('a.md') },
      position: client.rangeOf('a.md', text).start,
    });

  it('gives the reason and an example on a finding, and nothing elsewhere', async () => {
    const client = await start({ initialize: () => ({ capabilities: {} }) });
    await client.open('a.md', WRONG);
    const [{ code }] = await client.diagnostics('a.md');
    const rule = RULES.find(({ id }) => id === code);
    assert.deepEqual(await hover(client, MISSPELT), {
      contents: {
        kind: 'plaintext',
        value: `${rule?.summary.en}\n\n✗ ${rule?.examples[0].wrong}\n\n✓ ${rule?.examples[0].right}`,
      },
      range: client.rangeOf('a.md', MISSPELT),
    });
    assert.equal(await hover(client, 'আমাদের'), null);
  });

  it('gives the score and the threshold of an unlikely sentence', async () => {
    const rules = Object.fromEntries(RULES.filter(({ id }) => id !== 'unlikely-sentence').map(({ id }) => [id, 'off']));
    const client = await start({ settings: () => ({ rules, sensitivity: 'high' }) });
    await client.open('a.md', 'করেছে থেকে সরকার এবং জন্য নতুন হয়েছে একটি না মধ্যে।');
    const [underlined] = await client.underlined('a.md');
    const { value } = (await hover(client, underlined))?.contents as MarkupContent;
    const [score, threshold] =
      value
        .replaceAll('\\', '')
        .match(/-?\d+\.\d\d/g)
        ?.map(Number) ?? [];
    assert.ok(score <= threshold, value);
  });
});

describe('language server: code actions', () => {
  const start = useServers();

  it('puts the best fix first, and ties it to the version', async () => {
    const client = await start();
    await client.open('a.md', WRONG);
    const [first] = await client.codeActions('a.md', client.rangeOf('a.md', MISSPELT));
    assert.equal(first.title, `Change to “${SPELT_RIGHT}”`);
    assert.equal(first.isPreferred, true);
    assert.deepEqual(first.diagnostics, await client.diagnostics('a.md'));
    assert.deepEqual(
      first.edit?.documentChanges?.map(change => 'textDocument' in change && change.textDocument.version),
      [1],
    );
    await client.applyEdit(first.edit ?? {});
    assert.equal(client.document('a.md').getText(), RIGHT);
  });

  it('names a change to spacing by the word beside it', async () => {
    const client = await start();
    await client.open('a.md', SPACE_BEFORE_DANDA);
    const [first] = await client.codeActions('a.md', client.rangeOf('a.md', ' ।'));
    assert.equal(first.title, 'Change to “যাব।”');
  });

  it('applies a fix to every occurrence, and leaves code alone', async () => {
    const client = await start();
    await client.open('a.md', `${WRONG}\n\n\`${MISSPELT}\`\n\n> ${WRONG}\n`);
    await client.choose('a.md', MISSPELT, /in all 2 places/);
    assert.equal(client.document('a.md').getText(), `${RIGHT}\n\n\`${MISSPELT}\`\n\n> ${RIGHT}\n`);
  });

  it('adds a word to the project in one line, at once and for good', async () => {
    const client = await start();
    await client.open('a.md', WRONG);
    await client.choose('a.md', MISSPELT, /project’s words/);
    await untilClean(client, 'a.md');
    assert.equal(client.readFile('.bangla-lint/words.txt'), `${MISSPELT}\n`);

    const restarted = await start({ root: client.root });
    await restarted.open('a.md', `${WRONG} আগামীকাল ${MISSPELT}র ফল প্রকাশ করা হবে।`);
    assert.deepEqual(await restarted.underlined('a.md'), []);
  });

  it('offers the stem of an inflected word', async () => {
    const client = await start();
    await client.open('a.md', `আমাদের ${MISSPELT}গুলো শেষ হয়েছে। ${WRONG}`);
    await client.choose('a.md', `${MISSPELT}গুলো`, new RegExp(`“${MISSPELT}” to the project`));
    await untilClean(client, 'a.md');
    assert.equal(client.readFile('.bangla-lint/words.txt'), `${MISSPELT}\n`);
  });

  it('adds a word to the user’s list, which needs no project', async () => {
    const client = await start({ initialize: () => ({ rootUri: null }) });
    await client.open('untitled:1', WRONG);
    const actions = await client.codeActions('untitled:1', client.rangeOf('untitled:1', MISSPELT), ['quickfix']);
    assert.deepEqual(
      actions.filter(({ command }) => command).map(({ title }) => title),
      [`Add “${MISSPELT}” to my words`],
    );
    await client.choose('untitled:1', MISSPELT, /my words/);
    await untilClean(client, 'untitled:1');
  });

  it('keeps a finding ignored when the word beside it is fixed', async () => {
    const client = await start();
    await client.open('a.md', `সে আমাদের ${MISSPELT} লইয়াছিল।\n\n${CHOLITO} ${CHOLITO}`);
    await client.choose('a.md', MISSPELT, /^Ignore/);
    await client.choose('a.md', 'লইয়াছিল', /^Change/);
    assert.deepEqual(await client.underlined('a.md'), []);
  });

  it('ignores one finding for good, and no other', async () => {
    const client = await start();
    const text = `${WRONG}\n\nগতকাল তার ${MISSPELT} শেষ হয়েছে।`;
    await client.open('a.md', text);
    await client.choose('a.md', MISSPELT, /^Ignore/);
    await until(
      () => client.diagnostics('a.md'),
      ({ length }) => length === 1,
    );

    const restarted = await start({ root: client.root });
    await restarted.open('a.md', `${RIGHT}\n\n${text}`);
    assert.deepEqual(
      (await restarted.diagnostics('a.md')).map(({ range }) => range.start.line),
      [4],
    );
  });

  it('turns a rule off in the configuration', async () => {
    const client = await start();
    await client.open('a.md', SPACE_BEFORE_DANDA);
    const [{ code }] = await client.diagnostics('a.md');
    await client.choose('a.md', ' ।', /^Turn off/);
    await untilClean(client, 'a.md');
    assert.deepEqual(JSON.parse(client.readFile('.bangla-lint.json')), { rules: { [String(code)]: 'off' } });
  });

  it('says so when a command cannot be carried out', async () => {
    const client = await start({ files: { '.bangla-lint': 'a file, where a folder is needed' } });
    await assert.rejects(client.execute('addWord', { word: MISSPELT }), /\.bangla-lint/);
    assert.match(client.messages.at(-1)?.message ?? '', /\.bangla-lint/);
  });

  for (const only of [FIX_ALL, 'source.fixAll', 'source']) {
    it(`applies only certain fixes when asked for ${only}`, async () => {
      const client = await start();
      const doubtful = 'তিনি প্রতিদিন সকালে বাজারে যাই।';
      await client.open('a.md', `${SPACE_BEFORE_DANDA} ${doubtful}`);
      assert.equal((await client.diagnostics('a.md')).length, 2);
      const actions = await client.codeActions('a.md', client.rangeOf('a.md', ''), [only]);
      assert.deepEqual(
        actions.map(({ kind }) => kind),
        [FIX_ALL],
      );
      await client.applyEdit(actions[0].edit ?? {});
      assert.equal(client.document('a.md').getText(), `${SPACE_BEFORE_DANDA.replace(' ।', '।')} ${doubtful}`);
      assert.deepEqual(await client.codeActions('a.md', client.rangeOf('a.md', ''), [only]), []);
    });
  }

  it('converts a selection to cholito, and then the document, keeping its markup', async () => {
    const client = await start();
    await client.open('a.md', `${SADHU}\n\n**${SADHU}** \`তাহার\`\n`);
    await client.choose('a.md', SADHU, /cholito/);
    assert.equal(client.document('a.md').getText().normalize(), `${CHOLITO}\n\n**${SADHU}** \`তাহার\`\n`.normalize());
    await client.execute('convertToCholito', { uri: client.uri('a.md') });
    assert.equal(client.document('a.md').getText().normalize(), `${CHOLITO}\n\n**${CHOLITO}** \`তাহার\`\n`.normalize());
  });
});
