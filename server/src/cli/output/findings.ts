import { encodeText } from '../../workspace/files';
import type { Result } from '../check/check-input';
import type { CheckFlags } from '../check/flags';
import type { Log } from '../check/log';
import { renderGitHub } from './github';
import { renderJsonRows } from './json';
import { renderSarif } from './sarif';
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

/** In UTF-8. */
export function renderFindings(
  results: readonly Result[],
  format: CheckFlags['format'],
  { stream, log, printouts }: Destination,
): Uint8Array {
  if (format === 'sarif') return encodeText(renderSarif(results, log));
  const render = {
    text: (result: Result) => renderText([result], stream),
    github: (result: Result) => renderGitHub([result]),
    json: renderJsonRows,
  }[format];
  const style = `${format} ${paletteFor(stream).isColorSupported}`;
  const files = results
    .filter(({ findings }) => findings.length > 0)
    .map(result => {
      const print = (): Uint8Array => encodeText(render(result));
      return printouts?.printout(result, style, print) ?? print();
    });
  if (format !== 'json') return Buffer.concat(files);
  if (files.length === 0) return Buffer.from('[]\n');
  const rows = files.flatMap((file, index) => [Buffer.from(index === 0 ? '[\n' : ',\n'), file]);
  return Buffer.concat([...rows, Buffer.from('\n]\n')]);
}
