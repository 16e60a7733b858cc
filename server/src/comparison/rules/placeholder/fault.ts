import type { Message } from '../../../rule-kit/rule';
import type { Span } from '../../../text/span';
import type { Problem } from '../../pair';

/** Each replacement is a fix for the whole span. */
export function fault({ start, end }: Span, message: Message, replacements: readonly string[] = []): Problem {
  return { rule: 'placeholder', start, end, message, fixes: replacements.map(text => ({ start, end, text })) };
}
