import { basename, dirname, join } from 'node:path';
import { type EditorFiles, Kind } from './contract';
import { mountedUri } from './mounts';

/** What must be at hand as soon as the folder that holds it is. */
export interface Policy {
  holdsFolder(path: string): boolean;
  /** The most bytes that are read of this file, or undefined if it is not held. */
  holdsFile(path: string): number | undefined;
}

export interface MirroredFile {
  readonly size: number;
  readonly mtime: number;
  /** Differs after each change. */
  readonly version: number;
  readonly bytes?: Uint8Array;
  readonly failure?: string;
}

export interface MirroredFolder {
  /** The type of each name. Missing if the folder is not there, or could not be listed. */
  readonly entries?: ReadonlyMap<string, number>;
  readonly files?: ReadonlyMap<string, MirroredFile>;
  readonly failure?: string;
}

export interface MirrorContents {
  /** The workspace's folders and the user's own. Nothing above them is looked at: a browser may not, and a repository has no parent. */
  tops: readonly string[];
  readonly folders: Map<string, MirroredFolder>;
}

/** Some file systems keep no times, so up to this size a file is compared by its content. */
const SMALL_BYTES = 2 ** 18;
const RETRY_MS = 5000;

const isWithin = (folder: string, path: string): boolean => `${path}/`.startsWith(`${folder}/`);
const isFolder = (type: number | undefined): boolean => ((type ?? 0) & Kind.folder) !== 0;

export function areEqual(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a === b || (a !== undefined && a.length === b?.length && a.every((byte, index) => byte === b[index]));
}

/**
 * Answers the server's synchronous questions about a file system that answers only asynchronously.
 * It has the folders that were entered. A question about any other, or about one that may be out of date, has it
 * read in the background, and the server then sees a change as it would on a disk.
 */
export class Mirror {
  private readonly fresh = new Set<string>();
  private readonly readings = new Map<string, Promise<void>>();
  /** Files outside the policy whose changes the server looks for. */
  private readonly followed = new Set<string>();
  private versions = 0;

  constructor(
    private readonly editor: EditorFiles,
    private readonly policy: Policy,
    readonly contents: MirrorContents = { tops: [], folders: new Map() },
  ) {
    for (const folder of contents.folders.keys()) this.fresh.add(folder);
  }

  /** Throws inside a held folder that could not be listed, or a word list would be missing without a word. */
  typeOf(path: string): number | undefined {
    const parent = dirname(path);
    if (!this.fresh.has(parent)) void this.enter(parent);
    const { entries, failure } = this.folderAt(parent);
    if (failure !== undefined && this.policy.holdsFolder(parent)) throw new Error(failure);
    if (entries) return entries.get(basename(path));
    return this.folderAt(path).entries || this.isAboveTops(path) ? Kind.folder : undefined;
  }

  /** The editor does not tell where a link leads, so whatever lies behind one counts as outside the workspace. */
  realPathOf(path: string): string | undefined {
    if (this.typeOf(path) === undefined) return undefined;
    for (let step = path; step !== '/' && !this.contents.tops.includes(step); step = dirname(step))
      if ((this.typeOf(step) ?? 0) & Kind.link) return `/behind-a-link${path}`;
    return path;
  }

  /** Throws if the folder could not be listed. */
  entriesOf(path: string): MirroredFolder['entries'] {
    const { entries, failure } = this.folderAt(path);
    if (failure !== undefined) throw new Error(failure);
    return entries;
  }

  folderAt(path: string): MirroredFolder {
    return this.contents.folders.get(path) ?? {};
  }

  fileAt(path: string): MirroredFile | undefined {
    return this.folderAt(dirname(path)).files?.get(basename(path));
  }

  /** From now on `fileAt` tells when this file changes. */
  follow(path: string): void {
    if (this.fileAt(path) || this.followed.has(path)) return;
    this.followed.add(path);
    this.fresh.delete(dirname(path));
  }

  /** Brings up to date every folder on the way to `path`, and itself if it is one. Never rejects. */
  async enter(path: string): Promise<void> {
    const parent = dirname(path);
    if (parent === path || this.isAboveTops(path)) return;
    await this.enter(parent);
    const { entries, failure } = this.folderAt(parent);
    const mayBeFolder = entries ? isFolder(entries.get(basename(path))) : failure || !this.isWithinTops(parent);
    if (mayBeFolder) await this.update(path);
  }

  /** Resolves when the mirror shows what became of these files and folders. */
  async notice(paths: readonly string[]): Promise<void> {
    const listed = new Set<string>();
    for (const path of paths) {
      // Editors report a new file, and perhaps not the folders that were made for it.
      let folder = path;
      do this.fresh.delete(folder);
      while ((folder = dirname(folder)) !== '/' && !this.folderAt(folder).entries);
      this.fresh.delete(folder);
      listed.add(this.folderAt(path).entries ? path : folder);
    }
    await Promise.all([...listed, ...this.contents.tops].map(folder => this.enter(folder)));
  }

  /** Anything may have changed. Each folder is read again when it is next needed. */
  distrust(): void {
    this.fresh.clear();
  }

  private isAboveTops(path: string): boolean {
    return path === '/' || (this.contents.tops.some(top => isWithin(path, top)) && !this.isWithinTops(path));
  }

  private isWithinTops(path: string): boolean {
    return this.contents.tops.some(top => isWithin(top, path));
  }

  private async update(folder: string): Promise<void> {
    if (!this.fresh.has(folder)) {
      this.fresh.add(folder);
      // One after the other, or an older answer could overwrite a newer.
      const earlier = this.readings.get(folder) ?? Promise.resolve();
      this.readings.set(
        folder,
        earlier.then(() => this.read(folder)),
      );
    }
    await this.readings.get(folder);
    await Promise.all(this.heldFoldersIn(folder, this.folderAt(folder).entries).map(inner => this.update(inner)));
  }

  private heldFoldersIn(folder: string, entries: MirroredFolder['entries']): string[] {
    return [...(entries ?? [])]
      .flatMap(([name, type]) => (isFolder(type) ? join(folder, name) : []))
      .filter(path => this.policy.holdsFolder(path));
  }

  private async read(folder: string): Promise<void> {
    const before = this.folderAt(folder);
    try {
      const listing = await this.list(folder);
      const entries = listing && new Map(listing);
      const files = new Map<string, MirroredFile>();
      await Promise.all([
        ...(listing ?? []).map(async ([name, type]) => {
          const file = type & Kind.file ? await this.readFile(join(folder, name)) : undefined;
          if (file) files.set(name, file);
        }),
        // A project must not appear before its word lists do.
        ...this.heldFoldersIn(folder, entries).map(inner => this.update(inner)),
      ]);
      this.contents.folders.set(folder, { entries, files });
      for (const name of before.entries?.keys() ?? [])
        if (!isFolder(entries?.get(name))) this.forget(join(folder, name));
    } catch (error) {
      if (!before.entries) this.contents.folders.set(folder, { failure: (error as Error).message });
      // The connection to a remote repository may come back.
      if (this.isWithinTops(folder)) setTimeout(() => this.fresh.delete(folder), RETRY_MS);
    }
  }

  /** Some file systems list a file, or what is not there, as an empty folder. */
  private async list(folder: string): ReturnType<EditorFiles['list']> {
    const uri = mountedUri(folder);
    if (uri === undefined) return undefined;
    const listing = await this.editor.list(uri);
    return listing?.length === 0 && !isFolder((await this.editor.stat(uri))?.type) ? undefined : listing;
  }

  private async readFile(path: string): Promise<MirroredFile | undefined> {
    const limit = this.policy.holdsFile(path);
    if (limit === undefined && !this.followed.has(path)) return undefined;
    const before = this.fileAt(path),
      uri = mountedUri(path) as string,
      version = ++this.versions;
    try {
      const { size = 0, mtime = 0 } = (await this.editor.stat(uri)) ?? {};
      const looksSame = before?.size === size && before.mtime === mtime && before.failure === undefined;
      if (looksSame && size > SMALL_BYTES) return before;
      const bytes = limit !== undefined && size <= limit ? await this.editor.read(uri) : undefined;
      return looksSame && areEqual(bytes, before.bytes) ? before : { size, mtime, version, bytes };
    } catch (error) {
      return { size: 0, mtime: 0, version, failure: (error as Error).message };
    }
  }

  private forget(folder: string): void {
    for (const name of this.folderAt(folder).entries?.keys() ?? []) this.forget(join(folder, name));
    this.contents.folders.delete(folder);
    this.readings.delete(folder);
    this.fresh.delete(folder);
  }
}
