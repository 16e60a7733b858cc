// Times the built language server as it starts, and as someone types.
import { formatOf } from '../../server/src/formats';
import type { LanguageClient } from '../support/language-client';
import { measure, ours, time, type Row } from './cost';
import { megabytesOf, pull, repeat, timeRow, withServer } from './editor';
import { grouped, inFolder, type Sample, wordsIn } from './sample';
import { notebookWithPictures, WRITERS } from './writers';

const STARTS = 9;
const KEYSTROKES = 200;
const LONG_SESSION = 10_000;
const PAGE_WORDS = 500;
const TYPED = 'আমরা আজ বিকেলে নদীর ধারে হাঁটতে যাব। ';
const WORD_STARTS = TYPED.split(' ')
  .filter(word => word.length > 2)
  .map(word => word.slice(0, 2));

export function benchStart(sample: Sample): Promise<Row[]> {
  const page = sample.text(PAGE_WORDS);
  return inFolder({ 'page.md': page }, async root => {
    let megabytes = '';
    const starts = await repeat(STARTS, () => {
      const started = performance.now();
      return withServer(root, async client => {
        await client.open('page.md');
        await pull(client, 'page.md');
        const elapsed = performance.now() - started;
        megabytes = megabytesOf(client);
        return elapsed;
      });
    });
    return [
      timeRow(`Server start to first diagnostics, ${wordsIn(page)} words`, starts, 0.5),
      ['Server memory with that page open', `${megabytes} MB`],
      timeRow(
        '`check` on that page',
        Array.from({ length: STARTS }, () => 1000 * measure(root, ours('check page.md')).seconds),
        0.5,
      ),
    ];
  });
}

/** Opens a document, and gives ways to work in the middle of it that each return their time. */
async function edit(client: LanguageClient, name: string, text: string) {
  const textDocument = { uri: client.uri(name) };
  const firstCheck = await time(() => client.open(name, text, formatOf({ path: name })).then(() => pull(client, name)));
  const caret = text.indexOf('। ', text.length / 2) + 2;
  const findings = await pull(client, name);
  const rangeOf = (index: number) => findings[index % findings.length].range;
  const type = async (typed = TYPED): Promise<number[]> => {
    const times = await repeat(KEYSTROKES, index =>
      time(() =>
        client.replace(name, caret + index, caret + index, typed[index % typed.length]).then(() => pull(client, name)),
      ),
    );
    await client.replace(name, caret, caret + KEYSTROKES, '');
    await pull(client, name);
    return times;
  };
  const requests: Record<string, (index: number) => Promise<number>> = {
    'Quick fixes': index => time(() => client.codeActions(name, rangeOf(index))),
    Hover: index =>
      time(() => client.connection.sendRequest('textDocument/hover', { textDocument, position: rangeOf(index).start })),
    Completion: async index => {
      await client.replace(name, caret, caret, `${WORD_STARTS[index % WORD_STARTS.length]} `);
      const elapsed = await time(() =>
        client.connection.sendRequest('textDocument/completion', {
          textDocument,
          position: client.document(name).positionAt(caret + 2),
        }),
      );
      await client.replace(name, caret, caret + 3, '');
      await pull(client, name);
      return elapsed;
    },
  };
  return { firstCheck, type, requests: Object.entries(requests) };
}

function benchDocument(sample: Sample, words: number): Promise<Row[]> {
  const text = sample.text(words),
    size = `${grouped(wordsIn(text))} words`;
  return inFolder({}, root =>
    withServer(root, async client => {
      const { firstCheck, type, requests } = await edit(client, 'long.md', text);
      const rows = [
        timeRow(`First check of ${size}`, [firstCheck], 0.5),
        timeRow('Keystroke to diagnostics', await type()),
      ];
      for (const [name, request] of requests) rows.push(timeRow(name, await repeat(KEYSTROKES, request)));
      return [...rows, ['Server memory after that', `${megabytesOf(client)} MB`]];
    }),
  );
}

export async function benchTyping(sample: Sample): Promise<Row[]> {
  return [...(await benchDocument(sample, 10_000)), ...(await benchDocument(sample, 100_000))];
}

export async function benchTypingInFormats(sample: Sample): Promise<Row[]> {
  const writers = {
    'crlf.md': (paragraphs: readonly string[]) => paragraphs.join('\r\n\r\n'),
    'no-blank-lines.txt': (paragraphs: readonly string[]) => paragraphs.join('\n'),
    ...WRITERS,
    'pictures.ipynb': notebookWithPictures,
  };
  const rows: Row[] = [];
  for (const [name, write] of Object.entries(writers)) {
    const figureAt = (words: number): Promise<string> =>
      inFolder({}, root =>
        withServer(root, async client => {
          const { type } = await edit(client, name, write(sample.paragraphs(words)));
          return timeRow(name, await type())[1];
        }),
      );
    rows.push([`\`${name}\``, `${await figureAt(10_000)} → ${await figureAt(100_000)}`]);
  }
  return rows;
}

export function benchBusy(sample: Sample): Promise<Row[]> {
  return inFolder(sample.documents(300_000, 100), root =>
    withServer(root, async client => {
      const { requests } = await edit(client, 'open.md', sample.text(10_000));
      const during = async (what: string, work: Promise<unknown>): Promise<Row[]> => {
        let busy = true;
        const finished = work.finally(() => (busy = false));
        const times = requests.map((): number[] => []);
        for (let index = 0; busy; index++)
          for (const [at, [, request]] of requests.entries()) times[at].push(await request(index));
        await finished;
        return requests.map(([name], at) => timeRow(`${name} while ${what}`, times[at]));
      };
      return [
        ...(await during(
          '100,000 words are checked',
          client
            .open('long.md', sample.text(100_000))
            .then(() => pull(client, 'long.md'))
            .then(() => client.close('long.md')),
        )),
        ...(await during('a model is retrained', client.execute('retrain'))),
      ];
    }),
  );
}

export function benchSession(sample: Sample): Promise<Row[]> {
  return inFolder({}, root =>
    withServer(root, async client => {
      const { type } = await edit(client, 'long.md', sample.text(100_000));
      const unseen = sample.paragraphs(110_000).join(' ');
      const megabytes: string[] = [];
      for (let edits = KEYSTROKES; edits <= LONG_SESSION; edits += KEYSTROKES) {
        // New text each time, or the caches would not grow.
        await type(unseen.slice(-edits, -edits + KEYSTROKES || undefined));
        if (edits % (LONG_SESSION / 5) === 0) megabytes.push(megabytesOf(client));
      }
      return [
        [
          `Server memory at 100,000 words, after each ${grouped(LONG_SESSION / 5)} of ${grouped(LONG_SESSION)} edits`,
          `${megabytes.join(', ')} MB`,
        ],
      ];
    }),
  );
}
