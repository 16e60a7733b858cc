import { encodeText } from '../../workspace/files';
import type { Result } from '../check/check-input';
import type { CheckFlags } from '../check/flags';
import type { Log } from '../check/log';
import { tallyOf } from '../check/tally';
import { renderGitHub } from './github';
import { renderJsonRows } from './json';
import { renderSarifResults, sarifAround } from './sarif';
import { paletteFor, renderText } from './text';

/** Spares printing a file's findings again. */
export interface Printouts {
  /** What `print` gives. `style` names all that this depends on besides the result. */
  printout(result: Result, style: string, print: () => Uint8Array): Uint8Array;
}

interface Destination {
  readonly stream: NodeJS.WriteStream;
  readonly log: Log;
  readonly printouts?: Printouts;
}

interface Layout {
  readonly ofFile: (result: Result) => string;
  readonly betweenFiles?: string;
  readonly around?: () => readonly [before: string, after: string];
}

/** In UTF-8. */
export function renderFindings(
  results: readonly Result[],
  format: CheckFlags['format'],
  { stream, log, printouts }: Destination,
): Uint8Array {
  const shown = results.filter(result => tallyOf(result).findings > 0);
  const layouts: Record<typeof format, Layout> = {
    text: { ofFile: result => renderText([result], stream) },
    github: { ofFile: result => renderGitHub([result]) },
    json: {
      ofFile: renderJsonRows,
      betweenFiles: ',\n',
      around: () => (shown.length > 0 ? ['[\n', '\n]\n'] : ['[', ']\n']),
    },
    sarif: { ofFile: renderSarifResults, betweenFiles: ',', around: () => sarifAround(results, log) },
  };
  const { ofFile, betweenFiles = '', around } = layouts[format];
  const [before, after] = around?.() ?? ['', ''];
  const style = `${format} ${paletteFor(stream).isColorSupported}`;
  const files = shown.flatMap((result, index) => {
    const print = (): Uint8Array => encodeText(ofFile(result));
    return [Buffer.from(index === 0 ? '' : betweenFiles), printouts?.printout(result, style, print) ?? print()];
  });
  return Buffer.concat([Buffer.from(before), ...files, Buffer.from(after)]);
}
