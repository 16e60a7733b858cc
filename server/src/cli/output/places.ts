import type { Position } from '../../text/positions';
import type { Span } from '../../text/span';
import { describePlace, placeAt, withPlace } from '../../word/place';
import type { Result } from '../check/check-input';

/** “a.md:6:17”. A Word document has no lines that its reader could count, so there it is “a.docx: paragraph 6”. */
export function whereIn({ input, places }: Result, { start, line, column }: Pick<Span, 'start'> & Position): string {
  return places ? `${input.name}: ${describePlace(placeAt(places, start))}` : `${input.name}:${line}:${column}`;
}

/** For a format that can only point at a Word document as a whole: the message with the finding's paragraph and sentence. */
export function placedMessage({ text, places }: Result, finding: Span & { readonly message: string }): string {
  return places ? withPlace(text, placeAt(places, finding.start), finding) : finding.message;
}
