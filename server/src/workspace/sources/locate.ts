import { realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { type Format, formatOf, mayHoldBangla } from '../../formats/detect';
import { type EntryFormat, hasEntries, isDocument } from '../../formats/entries/formats';
import { pathWithin } from '../files';
import { repositoryOf } from '../git/repository';
import type { Project } from '../project';
import { banglaRegionOf, declaredLanguageOf, isXliff, namedSource, type SourceSetting, usualSources } from './layouts';

/** Where a file is checked from. */
export interface Surroundings {
  readonly project: Project;
  /** The editor's workspace folder that holds the file. */
  readonly folder?: string;
  /** The user's own setting, which alone may name a source outside the workspace. */
  readonly ownSources?: SourceSetting;
}

export interface Located {
  /** The region of Bangla that the file is for; see `banglaRegionOf`. */
  readonly region: string;
  readonly holdsSource: boolean;
  /** The source file, if there is one that may be read. */
  readonly path?: string;
  /** A setting names this source, and it lies outside the workspace. */
  readonly refused?: string;
  /** A change to any of these may change the answer. */
  readonly tried: readonly string[];
}

/** The folders that make up the workspace, innermost first. None for a file that belongs to nothing. */
export function workspaceOf(path: string, { project, folder }: Surroundings): string[] {
  return [project.root, folder ?? repositoryOf(dirname(path))?.top].filter(top => top !== undefined);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Wherever its links lead. */
const liesIn = (folders: readonly string[], path: string): boolean =>
  folders.some(folder => pathWithin(realpathSync(folder), realpathSync(path)) !== undefined);

function sourceBy(setting: SourceSetting | undefined, path: string, base: string | undefined): string | undefined {
  if (!setting || base === undefined) return undefined;
  const source = namedSource(pathWithin(base, path) ?? '', setting);
  return source && resolve(base, source);
}

export const holdsSource = (format: Format, text: string): boolean =>
  format === 'po' || (format === 'xml' && isXliff(text));

/** For a file that holds its source: its region of Bangla, or undefined if it is in another language. */
export function ownRegionOf(text: string, path = ''): string | undefined {
  const declared = declaredLanguageOf(text);
  // Files are often begun from another language's, whose header stays. Assamese shares the script.
  return (
    banglaRegionOf(declared ?? path) ??
    (!/^(?:as|mni|bpy)\b/.test(declared ?? '') && mayHoldBangla(text) ? '' : undefined)
  );
}

/** Undefined for a file that is no Bangla translation, which costs no look at the disk. */
export function locateSource(path: string, format: Format, text: string, around: Surroundings): Located | undefined {
  if (holdsSource(format, text)) {
    const region = ownRegionOf(text, path);
    return region === undefined ? undefined : { region, holdsSource: true, tried: [] };
  }
  const { project, folder, ownSources } = around;
  const own = sourceBy(ownSources, path, project.root ?? folder),
    named = sourceBy(project.sources, path, project.root);
  const found = { region: banglaRegionOf(path) ?? '', holdsSource: false };
  if (named === path || (!named && own === path)) return undefined;
  if (named && named !== own) {
    const workspace = workspaceOf(path, around);
    const isInside = isFile(named)
      ? liesIn(workspace, named)
      : workspace.some(top => pathWithin(top, named) !== undefined);
    if (isInside) return { ...found, path: named, tried: [named] };
    if (!own) return { ...found, refused: named, tried: [] };
  }
  if (own) return { ...found, path: own, tried: [own] };

  const usual = usualSources(path.split(sep));
  if (usual.length === 0) return undefined;
  const workspace = workspaceOf(path, around);
  const tried: string[] = [];
  for (const { names, shared } of usual) {
    const candidate = join(names.join(sep));
    // Outside any workspace, the folder that holds the languages stands for one.
    const folders = workspace.length > 0 ? workspace : [names.slice(0, shared).join(sep) + sep];
    if (!folders.some(top => pathWithin(top, candidate) !== undefined)) continue;
    tried.push(candidate);
    if (isFile(candidate) && liesIn(folders, candidate)) return { ...found, path: candidate, tried };
  }
  return { ...found, tried };
}

export const hasSource = (located: Located | undefined): located is Located =>
  located !== undefined && (located.holdsSource || located.path !== undefined);

/** A setting may name a source in another format, such as YAML for JSON. A document's source is a document. */
export function sourceFormatOf({ path }: Pick<Located, 'path'>, format: EntryFormat): EntryFormat {
  const own = formatOf({ path });
  return hasEntries(own) && isDocument(own) === isDocument(format) ? own : format;
}
