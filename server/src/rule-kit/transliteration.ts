import type { Cursor } from '../syntax/cursor';

/** A foreign name is followed by its original in brackets, or stands in an English title: দ্য গ্লাস মেনাজেরি. */
export const looksTransliterated = ({ previous, next }: Cursor): boolean =>
  previous.isIn('links-english-names') ||
  next.isIn('links-english-names') ||
  (next.key === '(' && [next.next, next.next.next.next].some(({ kind }) => kind === 'foreign'));
