// Edited text has few commands to তুমি, so the models take the rarer ones for slips.
import type { Cursor } from '../syntax/cursor';

export const O_SIGN = 'ো';

/** Whether it is a command in ো that closes its clause, after its object: বোতামটা চাপো. */
export function isPlainCommand({ key, finite, previous, next }: Cursor): boolean {
  return (
    key.endsWith(O_SIGN) &&
    finite.some(({ form, variety }) => form === 'imperative' && variety === 'cholito') &&
    (next.isEnd || next.isPunctuation || next.isIn('conjunction')) &&
    (previous.isIn('looks-definite') || previous.isIn('thing-noun') || previous.isIn('mass-noun'))
  );
}
