import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatOf } from '../../formats';
import { append } from '../../text/append';
import { decodeText, pathWithin } from '../files';
import { bytesIfReadable } from '../plain-bytes';
import { linesOf } from './changed-lines';
import { blobsOf, commitOf, type TreeEntry, treeOf } from './objects';
import { repositoryOf } from './repository';

const SHA1_DIGITS = 40;
/** As in Git, a file is another renamed if half of it was there. */
const RENAMED_SHARE = 0.5;

/** What is not text has no line in common with any. */
function textOf(blob: Buffer): string {
  try {
    return decodeText(blob, '');
  } catch {
    return '';
  }
}

/** One repository at one commit. */
class Snapshot {
  readonly tree: ReadonlyMap<string, TreeEntry>;
  private deleted?: Map<string, string[]>;

  constructor(
    readonly top: string,
    commit: string,
  ) {
    this.tree = treeOf(top, commit);
  }

  /** Git on macOS stores a name composed, whatever the disk has. */
  entryAt(realPath: string): TreeEntry | undefined {
    const path = pathWithin(this.top, realPath) ?? '';
    return this.tree.get(path) ?? this.tree.get(path.normalize());
  }

  /** The text of the deleted file that shares most with this one, if that is enough. */
  likeliestSource(text: string): string | undefined {
    const textsWith = (this.deleted ??= this.indexDeleted());
    const shared = new Map<string, number>();
    let length = 0;
    for (const line of new Set(linesOf(text))) {
      length += line.length;
      for (const source of textsWith.get(line) ?? []) shared.set(source, (shared.get(source) ?? 0) + line.length);
    }
    const [source, most] = [...shared].sort(([, a], [, b]) => b - a).at(0) ?? [undefined, 0];
    return most >= RENAMED_SHARE * length ? source : undefined;
  }

  /** From each line to the texts that held it. */
  private indexDeleted(): Map<string, string[]> {
    const ids = [...this.tree]
      .filter(([path, { type }]) => type === 'blob' && formatOf({ path }) && !existsSync(join(this.top, path)))
      .map(([, { id }]) => id);
    const index = new Map<string, string[]>();
    for (const text of new Set(blobsOf(this.top, ids).map(textOf)))
      for (const line of new Set(linesOf(text))) if (line !== '') append(index, line, text);
    return index;
  }
}

const realPathOf = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);

/** What files held at a revision of their repositories. The index plays no part, so staged and untracked files are like any other. */
export class History {
  private readonly home?: string;
  private readonly byTop = new Map<string, Snapshot>();
  private readonly byFolder = new Map<string, Snapshot>();

  constructor(
    private readonly revision: string,
    folder: string,
  ) {
    this.home = repositoryOf(realPathOf(folder))?.top;
  }

  /** Whether the revision has the file byte for byte. */
  hasAsItIs(path: string): boolean {
    const { entry } = this.locate(path);
    const bytes = entry && bytesIfReadable(path);
    if (!entry || !bytes) return false;
    const hash = createHash(entry.id.length === SHA1_DIGITS ? 'sha1' : 'sha256');
    return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === entry.id;
  }

  /** Undefined for a path that the revision lacks. */
  textsOf(paths: readonly string[]): (string | undefined)[] {
    const places = paths.map(path => this.locate(path));
    const wanted = new Map<Snapshot, string[]>();
    for (const { snapshot, entry } of places) if (entry) append(wanted, snapshot, entry.id);
    const blobs = new Map(
      [...wanted].flatMap(([{ top }, ids]) => blobsOf(top, ids).map((blob, index) => [ids[index], blob] as const)),
    );
    return places.map(({ entry }) => entry && textOf(blobs.get(entry.id) as Buffer));
  }

  textBeforeRenaming(path: string, text: string): string | undefined {
    return this.locate(path).snapshot.likeliestSource(text);
  }

  private locate(given: string): { snapshot: Snapshot; entry?: TreeEntry } {
    const path = realPathOf(given),
      folder = dirname(path);
    const snapshot = this.byFolder.get(folder) ?? this.snapshotAround(folder);
    this.byFolder.set(folder, snapshot);
    const entry = snapshot.entryAt(path);
    return { snapshot, entry: entry?.type === 'blob' ? entry : undefined };
  }

  /** A submodule is compared with the commit that the revision records for it. */
  private snapshotAround(folder: string): Snapshot {
    const top = repositoryOf(folder)?.top;
    if (top === undefined)
      throw new Error(`${folder} is not in a Git repository, so it has no revision to compare with`);
    let snapshot = this.byTop.get(top);
    if (!snapshot) {
      const isInner = this.home !== undefined && Boolean(pathWithin(this.home, top));
      const recorded = isInner ? this.snapshotAround(dirname(top)).entryAt(top) : undefined;
      snapshot = new Snapshot(top, recorded?.type === 'commit' ? recorded.id : commitOf(top, this.revision));
      this.byTop.set(top, snapshot);
    }
    return snapshot;
  }
}
