// npm run bench -- FOLDER [CORPUS]: times the built language server on a copy of a folder of Bangla documents,
// and the model commands on a corpus file.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, relative } from 'node:path';
import { findFiles } from '../../server/src/workspace/files';
import { LanguageClient } from '../support/language-client';
import { CLI, temporaryFolder } from '../support/project';
import { benchModels, type Row } from './models';

const REPEATS = 9;
const KEYSTROKES = 200;
const TYPED = 'আমরা আজ বিকেলে নদীর ধারে হাঁটতে যাব। ';

const rows: Row[] = [];
const wordsIn = (text: string): number => text.match(/[\p{Script=Bengali}\u200c\u200d]+/gu)?.length ?? 0;

async function time(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function repeat(count: number, measure: (index: number) => Promise<number>): Promise<number[]> {
  const times: number[] = [];
  for (let index = 0; index < count; index++) times.push(await measure(index));
  return times;
}

function record(job: string, times: number[], quantile: 0.5 | 0.95): void {
  const value = times.toSorted((a, b) => a - b)[Math.floor(quantile * times.length)];
  const summary = times.length > 1 ? `, ${quantile === 0.5 ? 'median' : '95th percentile'} of ${times.length}` : '';
  rows.push([job + summary, `${value.toFixed(value < 100 ? 1 : 0)} ms`]);
}

function recordMemory(job: string, { server }: LanguageClient): void {
  const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)], { encoding: 'utf8' }));
  rows.push([job, `${(kilobytes / 1024).toFixed(0)} MB`]);
}

/** A pull is answered as soon as the check ends, so the wait for typing to pause is not counted. */
function pull(client: LanguageClient, name: string): Promise<unknown> {
  return client.connection.sendRequest('textDocument/diagnostic', { textDocument: { uri: client.uri(name) } });
}

function startPulling(root: string): Promise<LanguageClient> {
  const capabilities = { textDocument: { diagnostic: {} }, workspace: { configuration: true, diagnostics: { refreshSupport: true } } };
  return LanguageClient.start({ root, initialize: () => ({ capabilities }) });
}

async function benchStart(root: string, page: string): Promise<void> {
  const words = `${wordsIn(readFileSync(join(root, page), 'utf8'))} words`;
  record(`Server start to first diagnostics, ${words}`, await repeat(REPEATS, async (index) => {
    const started = performance.now();
    const client = await startPulling(root);
    await client.open(page);
    await pull(client, page);
    const elapsed = performance.now() - started;
    if (index === 0) recordMemory('Server memory with that page open', client);
    await client.stop();
    return elapsed;
  }), 0.5);
  record('`check` on that page', await repeat(REPEATS, () => time(() => spawnSync(process.execPath, [CLI, 'check', page], { cwd: root }))), 0.5);
}

async function benchTyping(root: string, texts: readonly string[], wanted: number): Promise<void> {
  let text = '';
  for (const next of texts) if (wordsIn(text) < wanted) text += `${next}\n\n`;
  const [name, size] = ['long.md', `${wordsIn(text).toLocaleString('en')} words`];
  const client = await startPulling(root);
  record(`First check of ${size}`, [await time(() => client.open(name, text).then(() => pull(client, name)))], 0.5);

  const caret = text.indexOf('। ', text.length / 2) + 2;
  record(`Keystroke to diagnostics at ${size}`, await repeat(KEYSTROKES, (index) => time(async () => {
    await client.replace(name, caret + index, caret + index, TYPED[index % TYPED.length]);
    await pull(client, name);
  })), 0.95);
  const offset = caret + KEYSTROKES + 1;
  const starts = TYPED.split(' ').filter((word) => word.length > 2).map((word) => word.slice(0, 2));
  await client.replace(name, offset - 1, offset - 1, ' আম ');
  record(`Completion at ${size}`, await repeat(KEYSTROKES, async (index) => {
    await client.replace(name, offset, offset + 2, starts[index % starts.length]);
    await pull(client, name);
    const params = { textDocument: { uri: client.uri(name) }, position: client.document(name).positionAt(offset + 2) };
    return time(() => client.connection.sendRequest('textDocument/completion', params));
  }), 0.95);
  const { items } = (await pull(client, name)) as { items: { range: Parameters<LanguageClient['codeActions']>[1] }[] };
  record(`Quick fixes at ${size}`, await repeat(Math.min(items.length, KEYSTROKES), (index) => time(() => client.codeActions(name, items[index].range))), 0.95);
  recordMemory(`Server memory after that`, client);
  await client.stop();
}

async function benchWorkspace(root: string, words: number): Promise<void> {
  const client = await LanguageClient.start({ root });
  const size = `${words.toLocaleString('en')} words`;
  record(`Check Workspace, ${size}`, [await time(() => client.execute('checkWorkspace'))], 0.5);
  record(`Retrain from Workspace, ${size}`, await repeat(3, () => time(() => client.execute('retrain'))), 0.5);
  await client.stop();
}

async function main(folder: string | undefined, corpus: string | undefined): Promise<void> {
  if (!folder) throw new Error('Usage: npm run bench -- FOLDER [CORPUS]');
  const root = temporaryFolder();
  try {
    cpSync(folder, root, { recursive: true });
    const documents = (await findFiles([root], root)).map((path) => ({ path, text: readFileSync(path, 'utf8') })).filter(({ text }) => wordsIn(text) > 0);
    const texts = documents.map(({ text }) => text);
    const distanceFromAPage = ({ text }: { text: string }): number => Math.abs(wordsIn(text) - 500);
    const [page] = documents.toSorted((a, b) => distanceFromAPage(a) - distanceFromAPage(b));
    const words = wordsIn(texts.join('\n'));
    await benchStart(root, relative(root, page.path));
    await benchTyping(root, texts, 10_000);
    if (words > 10_000) await benchTyping(root, texts, 100_000);
    await benchWorkspace(root, words);
  } finally {
    rmSync(root, { recursive: true });
  }
  if (corpus) rows.push(...benchModels(corpus));
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n\n| Job | Figure |\n| --- | --- |`);
  for (const [job, figure] of rows) console.log(`| ${job} | ${figure} |`);
}

void main(process.argv[2], process.argv[3]);
