// What the server in a worker and the editor that hosts it ask of each other.

/** A `MessagePort`, of a browser or of Node. */
export interface Port {
  onmessage: ((event: { data: unknown }) => void) | null;
  postMessage(message: unknown, transfer?: readonly unknown[]): void;
  addEventListener(type: string, listener: unknown): void;
  removeEventListener(type: string, listener: unknown): void;
  close(): void;
}

export function openChannel(): [Port, Port] {
  const { port1, port2 } = new MessageChannel();
  return [port1, port2] as unknown as [Port, Port];
}

/** The bits of VS Code's `FileType`. A link has its own and that of its target. */
export const Kind = { file: 1, folder: 2, link: 64 } as const;

export interface FileFacts {
  readonly type: number;
  readonly size: number;
  readonly mtime: number;
  readonly isReadOnly: boolean;
}

/** The editor's file system, by URI. Reading what is not there gives undefined; any other failure rejects. */
export interface EditorFiles {
  stat(uri: string): Promise<FileFacts | undefined>;
  list(uri: string): Promise<[name: string, type: number][] | undefined>;
  read(uri: string): Promise<Uint8Array | undefined>;
  write(uri: string, bytes: Uint8Array): Promise<void>;
  makeFolder(uri: string): Promise<void>;
  /** A file, or a folder that is empty. */
  remove(uri: string): Promise<void>;
}

/** URIs, but for the schemes. */
export interface Places {
  /** Those of documents that are files. */
  readonly schemes: readonly string[];
  /** Holds `models` and `dist`. */
  readonly installation: string;
  /** The user's own folders. */
  readonly config: string;
  readonly cache: string;
}

export interface Editor extends EditorFiles {
  /** A worker of an extension may start no workers itself. Resolves when the thread has ended. */
  runThread(id: number, inheritance: unknown, port: Port): Promise<void>;
  stopThread(id: number): void;
}

/** What `dist/browser/worker.js` offers on the port that is its first message. */
export interface WorkerProgram {
  /** Becomes the language server, which speaks on `port`. */
  serve(editor: Editor, places: Places, port: Port): Promise<void>;
  /** Becomes a thread of that server. */
  work(editor: Editor, inheritance: unknown, port: Port): Promise<void>;
  /** These files have changed. With none named, any may have. */
  notice(uris?: readonly string[]): Promise<void>;
}
