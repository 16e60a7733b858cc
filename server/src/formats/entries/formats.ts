import type { Format } from '../detect';

/** The formats in which a translation can be set beside its source. */
export const ENTRY_FORMATS = [
  'fluent',
  'json',
  'markdown',
  'mdx',
  'po',
  'properties',
  'strings',
  'xml',
  'yaml',
] as const satisfies readonly Format[];

export type EntryFormat = (typeof ENTRY_FORMATS)[number];

export const hasEntries = (format: Format | undefined): format is EntryFormat =>
  ENTRY_FORMATS.some(other => other === format);

/** Its entries are blocks in order, and have no keys to be paired by. */
export const isDocument = (format: EntryFormat): boolean => format === 'markdown' || format === 'mdx';
