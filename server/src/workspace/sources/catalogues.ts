import { formatOf } from '../../formats/detect';
import { type EntryFormat, hasEntries, isDocument } from '../../formats/entries/formats';
import { readText } from '../files';
import { findFiles } from '../find-files';
import { stampOf } from '../stamp';
import { banglaRegionOf } from './layouts';
import { hasSource, type Located, locateSource, type Surroundings } from './locate';

/** A catalogue of strings in Bangla with its source, as they were read. */
export interface CatalogueText {
  readonly format: EntryFormat;
  readonly located: Located;
  readonly text: string;
  /** Unless the text holds it. */
  readonly source?: string;
  /** The file and its source, and their state then. */
  readonly paths: readonly string[];
  readonly stamp: string;
}

export async function filesOfProject(top: string): Promise<string[]> {
  return (await findFiles([top], top, { entersRepositories: false })).files;
}

/**
 * A project has a catalogue for each of its languages, and only a name tells them apart unread.
 * `tried` gathers the places where a source was looked for.
 */
export function catalogueFormatOf(path: string, around: Surroundings, tried?: Set<string>): EntryFormat | undefined {
  const format = formatOf({ path });
  if (!hasEntries(format) || isDocument(format)) return undefined;
  if (/\.(?:po|xlf|xliff)$/i.test(path)) return banglaRegionOf(path) === undefined ? undefined : format;
  const located = locateSource(path, format, '', around);
  for (const source of located?.tried ?? []) tried?.add(source);
  return hasSource(located) ? format : undefined;
}

/** Undefined for any other file. */
export async function readCatalogue(
  path: string,
  around: Surroundings,
  tried?: Set<string>,
): Promise<CatalogueText | undefined> {
  const format = catalogueFormatOf(path, around, tried);
  if (!format) return undefined;
  const text = await readText(path);
  const located = locateSource(path, format, text, around);
  if (!hasSource(located)) return undefined;
  const paths = [path, ...(located.path ? [located.path] : [])];
  const stamp = stampOf(paths);
  return { format, located, text, source: located.path && (await readText(located.path)), paths, stamp };
}
