// Times the built language server as it starts, and as someone types.
import { formatOf } from '../../server/src/formats';
import { evenSample } from '../../server/src/training/folds';
import type { LanguageClient } from '../support/language-client';
import { measure, ours, time, type Row } from './cost';
import { megabytesOf, pull, repeat, timeRow, withServer } from './editor';
import { grouped, inFolder, type Sample, wordsIn } from './sample';
import { notebookWithPictures, WRITERS } from './writers';

const STARTS = 9;
const KEYSTROKES = 200;
const PLACES = 8;
const ROUNDS = 3;
const SAVES = 5;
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

/** The ends of sentences, evenly spread, which every format writes as they are. A keystroke costs what its sentence does. */
function placesIn(text: string): string[] {
  return evenSample(text.match(/[\p{Script=Bengali} ]{25}। /gu) ?? [], PLACES);
}

/** Opens a document, and gives ways to work in it that each return their time. */
async function edit(client: LanguageClient, name: string, text: string, places = placesIn(text)) {
  const textDocument = { uri: client.uri(name) };
  const firstCheck = await time(() => client.open(name, text, formatOf({ path: name })).then(() => pull(client, name)));
  const carets = places.map(place => text.indexOf(place) + place.length),
    caret = carets[PLACES / 2];
  const findings = await pull(client, name);
  const rangeOf = (index: number) => findings[index % findings.length].range;
  /** Each keystroke makes a sentence that the server has not seen. */
  const type = async (typed = TYPED): Promise<number[]> => {
    const [times, strokes] = [[] as number[], KEYSTROKES / PLACES];
    for (const start of carets) {
      for (let at = start; at < start + strokes; at++) {
        const letter = typed[times.length % typed.length];
        times.push(await time(() => client.replace(name, at, at, letter).then(() => pull(client, name))));
      }
      await client.replace(name, start, start + strokes, '');
      await pull(client, name);
    }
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
  const timesAt = async (words: number, rounds: number): Promise<number[][]> => {
    const paragraphs = sample.paragraphs(words),
      times = Object.keys(writers).map((): number[] => []);
    // The formats take turns, so that a slow minute of the machine's falls on them all.
    for (let round = 0; round < rounds; round++)
      for (const [at, [name, write]] of Object.entries(writers).entries())
        await inFolder({}, root =>
          withServer(root, async client => {
            const { type } = await edit(client, name, write(paragraphs), placesIn(paragraphs.join('\n')));
            times[at].push(...(await type()));
          }),
        );
    return times;
  };
  const sizes = [await timesAt(10_000, ROUNDS), await timesAt(100_000, 1)];
  return Object.keys(writers).map((name, at) => [
    `\`${name}\`, median and 95th percentile`,
    sizes.map(times => `${timeRow(name, times[at], 0.5)[1]}, ${timeRow(name, times[at])[1]}`).join(' → '),
  ]);
}

/** The longest that a hover in a page waits while a long document is fixed, as on save. The median of several saves. */
export async function benchFixOnSave(sample: Sample): Promise<Row[]> {
  const book = sample.text(100_000),
    start = { line: 0, character: 0 };
  const rows: Row[] = [];
  for (const [what, text] of Object.entries({
    'as it is': book,
    'with a slip in every sentence': book.replaceAll('।', ' ।'),
  })) {
    let fixes = 0;
    const totals: number[] = [];
    const longest = await repeat(SAVES, () =>
      inFolder({}, root =>
        withServer(root, async client => {
          const hover = Object.fromEntries((await edit(client, 'page.md', sample.text(10_000))).requests).Hover;
          await client.open('book.md', text);
          await pull(client, 'book.md');
          let isBusy = true;
          const saved = time(async () => {
            const [action] = await client.codeActions('book.md', { start, end: start }, ['source.fixAll']);
            fixes = Object.values(action.edit?.changes ?? {}).flat().length;
          }).finally(() => (isBusy = false));
          const waits: number[] = [];
          while (isBusy) waits.push(await hover(waits.length));
          totals.push(await saved);
          return Math.max(...waits);
        }),
      ),
    );
    rows.push(
      timeRow(`Fix on save, 100,000 words ${what}: ${grouped(fixes)} fixes`, totals, 0.5),
      timeRow('The longest wait of a hover meanwhile', longest, 0.5),
    );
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
