import { hasBangla } from '../../text/script';

export const NO_FLAGS: readonly string[] = [];

/** A program passes over a fuzzy translation, and a source in Bangla has no translation to compare. */
export const isInUse = (source: string, flags: readonly string[]): boolean =>
  source !== '' && !flags.includes('fuzzy') && !flags.includes('read-only') && !hasBangla(source);
