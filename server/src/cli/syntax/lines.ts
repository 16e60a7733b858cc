import { decodeLines } from '../../training/part-text';
import { FileError, readText } from '../../workspace/files';
import { print, STANDARD_INPUT, standardInputLines } from '../models/io';
import { printable } from '../../text/printable';

async function* linesOf(path: string): AsyncGenerator<string> {
  if (path === '-') for await (const bytes of standardInputLines()) yield* decodeLines(bytes, STANDARD_INPUT);
  else yield* (await readText(path)).match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** Gets a line without its trailing space, and the line's number. */
export type Answer = (line: string, number: number) => string | readonly string[];

/** Prints one line for each line of the files, or of standard input as it arrives. Tabs part the items of a list. */
export async function answerLines(files: readonly string[], answer: Answer): Promise<void> {
  for (const path of files.length > 0 ? files : ['-']) {
    let number = 0;
    for await (const line of linesOf(path)) {
      number++;
      try {
        await print(`${[answer(line.trimEnd(), number)].flat().map(printable).join('\t')}\n`);
      } catch (error) {
        throw new FileError(`${path === '-' ? STANDARD_INPUT : path}:${number}`, error);
      }
    }
  }
}
