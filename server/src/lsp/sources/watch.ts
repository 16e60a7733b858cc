import { Emitter } from 'vscode-languageserver/node';
import { stampOf } from '../../workspace/stamp';
import type { Documents } from '../documents';
import { pathKey } from '../paths';
import type { Projects } from '../projects';
import { pathOf } from '../uris';

/** Many editors watch no files for a server. */
export const POLL_MS = 1000;
/** A translation follows its source once typing there pauses. */
const PAUSE_MS = 200;

interface Watched {
  readonly paths: readonly string[];
  readonly keys: ReadonlySet<string>;
  stamp: string;
}

/** Tells which translations must be checked again, because a file that they were compared with has changed. */
export class SourceWatch {
  private readonly changed = new Emitter<string[]>();
  /** With the URIs of those translations. */
  readonly onDidChange = this.changed.event;
  private readonly watched = new Map<string, Watched>();
  private readonly stale = new Set<string>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly documents: Documents,
    projects: Projects,
  ) {
    for (const onChange of [documents.onDidChangeContent, documents.onDidSave, documents.onDidClose])
      onChange(({ document }) => this.notice(document.uri));
    projects.onDidChangeFiles(events => events.forEach(({ uri }) => this.notice(uri)));
    setInterval(() => this.poll(), POLL_MS).unref();
  }

  /** Call before reading these files, so that no change is missed. */
  watch(translation: string, paths: readonly string[]): void {
    if (paths.length === 0) this.watched.delete(translation);
    else
      this.watched.set(translation, { paths, keys: new Set(paths.map(path => pathKey(path))), stamp: stampOf(paths) });
  }

  markStale(translations: Iterable<string>): void {
    for (const translation of translations) this.stale.add(translation);
    if (this.stale.size === 0) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const uris = [...this.stale];
      this.stale.clear();
      this.changed.fire(uris);
    }, PAUSE_MS);
  }

  private notice(uri: string): void {
    const path = this.watched.size > 0 ? pathOf(uri) : undefined;
    if (path === undefined) return;
    const key = pathKey(path);
    const dependents = [...this.watched].filter(([, { keys }]) => keys.has(key));
    if (dependents.length > 0) this.markStale(dependents.map(([translation]) => translation));
  }

  /** For open translations only: a workspace may have thousands of others. */
  private poll(): void {
    for (const uri of this.documents.keys()) {
      const watched = this.watched.get(uri);
      const stamp = watched && stampOf(watched.paths);
      if (!watched || stamp === watched.stamp) continue;
      watched.stamp = stamp as string;
      this.markStale([uri]);
    }
  }
}
