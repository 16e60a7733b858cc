import { setTimeout as sleep } from 'node:timers/promises';
import { FileChangeType } from 'vscode-languageserver/node';
import type { TranslationMemory } from '../../translation/memory';
import { banglaRegionOf } from '../../workspace/sources/layouts';
import { type Surroundings, workspaceOf } from '../../workspace/sources/locate';
import { ProjectWordings } from '../../workspace/sources/project-wordings';
import { stampOf } from '../../workspace/stamp';
import { runInSlices } from '../cancellation';
import type { Documents } from '../documents';
import type { Projects } from '../projects';
import { pathOf } from '../uris';
import { POLL_MS, type SourceWatch } from './watch';

/** An open document does not wait longer for a large project to be searched. It is checked again afterwards. */
const WAIT_MS = 1000;
/** A draft is worth a longer wait. */
const DRAFT_WAIT_MS = 5000;
const NEVER = new AbortController().signal;

interface Loaded {
  readonly wordings: ProjectWordings;
  /** The translations that have been compared with it. */
  readonly users: Set<string>;
  /** Pending while it is being read. */
  ready: Promise<unknown>;
  /** Of its files, once it has been read. */
  stamp?: string;
  isLate?: boolean;
}

/** Keeps the wordings of each project in step with the disk. */
export class WorkspaceWordings {
  private readonly byTop = new Map<string, Loaded>();

  constructor(
    private readonly documents: Documents,
    projects: Projects,
    private readonly watch: SourceWatch,
  ) {
    // The settings say which files are ignored, and which have sources.
    projects.onDidChange(() => this.byTop.clear());
    projects.onDidChangeFiles(events => {
      if (events.some(({ uri, type }) => type === FileChangeType.Created && banglaRegionOf(uri) !== undefined))
        for (const loaded of this.byTop.values()) this.reload(loaded);
    });
    // An editor that watches no files tells of a new one only so.
    for (const onSeen of [documents.onDidOpen, documents.onDidSave])
      onSeen(({ document }) => this.notice(document.uri));
    setInterval(() => this.poll(), POLL_MS).unref();
  }

  async around(uri: string, path: string, around: Surroundings): Promise<ProjectWordings | undefined> {
    const loaded = this.loadedAround(path, around);
    if (!loaded) return undefined;
    loaded.users.add(uri);
    if (!this.documents.get(uri)) await loaded.ready;
    else if (loaded.stamp === undefined && !loaded.isLate) {
      await Promise.race([loaded.ready, sleep(WAIT_MS, undefined, { ref: false })]);
      loaded.isLate = loaded.stamp === undefined;
    }
    return loaded.wordings;
  }

  /** With what was saved a moment ago. */
  async memoryAround(path: string, region: string, around: Surroundings): Promise<TranslationMemory | undefined> {
    this.poll();
    const loaded = this.loadedAround(path, around);
    if (!loaded) return undefined;
    await Promise.race([loaded.ready, sleep(DRAFT_WAIT_MS, undefined, { ref: false })]);
    return loaded.wordings.memoryFor(region);
  }

  private loadedAround(path: string, around: Surroundings): Loaded | undefined {
    const top = workspaceOf(path, around).at(0);
    if (top === undefined) return undefined;
    let loaded = this.byTop.get(top);
    if (!loaded) {
      const wordings = new ProjectWordings(top, around, steps => runInSlices(steps, NEVER));
      this.byTop.set(top, (loaded = { wordings, users: new Set(), ready: Promise.resolve() }));
      this.read(loaded);
    }
    return loaded;
  }

  private read(loaded: Loaded, files?: readonly string[]): void {
    loaded.stamp = undefined;
    // A folder that cannot be searched has no other catalogues to offer.
    const load = (): Promise<unknown> => loaded.wordings.load(files).catch(() => undefined);
    loaded.ready = loaded.ready.then(load).then(() => {
      loaded.stamp = stampOf(loaded.wordings.paths);
      if (loaded.isLate) this.watch.markStale(loaded.users);
    });
  }

  private reload(loaded: Loaded, files?: readonly string[]): void {
    loaded.isLate = true;
    this.read(loaded, files);
  }

  private notice(uri: string): void {
    const path = pathOf(uri);
    if (path === undefined) return;
    for (const loaded of this.byTop.values())
      void loaded.ready.then(() => loaded.wordings.lacks(path) && this.reload(loaded));
  }

  private poll(): void {
    for (const loaded of this.byTop.values()) {
      const { stamp, wordings } = loaded;
      if (stamp !== undefined && stamp !== stampOf(wordings.paths)) this.reload(loaded, wordings.paths);
    }
  }
}
