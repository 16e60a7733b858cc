import { createInterface } from 'node:readline';
import { decodeText, FileError, readText } from '../../workspace/files';
import { printable } from '../terminal';

async function* linesOf(path: string): AsyncGenerator<string> {
  if (path !== '-') return yield* (await readText(path)).match(/.*\r?\n|.+/g)?.map(line => line.trimEnd()) ?? [];
  // Read as bytes, so that text in another encoding is refused and not garbled.
  for await (const line of createInterface({ input: process.stdin.setEncoding('latin1'), crlfDelay: Infinity })) yield decodeText(Buffer.from(line, 'latin1'), '<stdin>');
}

/** Prints one line for each line of the files, or of standard input as it arrives. Tabs part the items of a list. */
export async function answerLines(files: readonly string[], answer: (line: string, number: number) => string | readonly string[]): Promise<void> {
  for (const path of files.length > 0 ? files : ['-']) {
    let number = 0;
    for await (const line of linesOf(path)) {
      number++;
      try {
        process.stdout.write(`${[answer(line, number)].flat().map(printable).join('\t')}\n`);
      } catch (error) {
        throw new FileError(`${path === '-' ? '<stdin>' : path}:${number}`, error);
      }
    }
  }
}
