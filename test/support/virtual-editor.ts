import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createMessageConnection,
  type Diagnostic,
  type MessageConnection,
  type PublishDiagnosticsParams,
  type ShowMessageRequestParams,
} from 'vscode-languageserver/node';
import { type EditorFiles, Kind } from '../../server/src/browser/contract';
import { type HostedServer, hostServer } from '../../server/src/browser/host';
import { inNodeThread } from '../../server/src/browser/node-thread';
import { type Files, REPOSITORY } from './project';
import { until } from './until';

export const ROOT = 'memory://host/team/book';
export const HOME = 'own:/storage';
const INSTALLATION = 'installed:/extension';

/**
 * An editor with the browser's server. Its files are only in memory and have no times, and it lists what is not there as empty.
 * Files are named from `ROOT`, or by a URI.
 */
export class VirtualEditor {
  readonly files = new Map<string, Uint8Array>();
  readonly links = new Set<string>();
  readonly messages: string[] = [];
  /** Each call of the file system, such as `read memory://…`. */
  readonly calls: string[] = [];
  /** Runs before each of them. */
  onCall: (call: string) => void = () => undefined;
  server!: HostedServer;
  private connection!: MessageConnection;
  private readonly published = new Map<string, Diagnostic[]>();

  static async start(files: Files): Promise<VirtualEditor> {
    const editor = new VirtualEditor();
    editor.write(files);
    await editor.connect();
    return editor;
  }

  uri = (name: string): string => (name.includes(':') ? name : `${ROOT}/${name}`);

  /** Unknown to the server, as another tab's write is. */
  write(files: Files): void {
    for (const [name, content] of Object.entries(files)) this.files.set(this.uri(name), Buffer.from(content));
  }

  text(name: string): string | undefined {
    const bytes = this.files.get(this.uri(name));
    return bytes && Buffer.from(bytes).toString();
  }

  async open(name: string): Promise<Diagnostic[]> {
    const textDocument = { uri: this.uri(name), languageId: '', version: 1, text: this.text(name) };
    await this.connection.sendNotification('textDocument/didOpen', { textDocument });
    return until(() => this.published.get(this.uri(name)) as Diagnostic[]);
  }

  codes(name: string): unknown[] | undefined {
    return this.published.get(this.uri(name))?.map(({ code }) => code);
  }

  execute<Result>(command: string, argument: object = {}): Promise<Result> {
    const params = { command: `bangla-lint.${command}`, arguments: [argument] };
    return this.connection.sendRequest('workspace/executeCommand', params);
  }

  async stop(): Promise<void> {
    this.connection.end();
    this.connection.dispose();
    await this.server.ended;
  }

  private async connect(): Promise<void> {
    const script = readFileSync(join(REPOSITORY, 'dist/browser/worker.js'), 'utf8');
    const places = { schemes: ['memory', 'own'], installation: INSTALLATION, config: HOME, cache: `${HOME}/cache` };
    this.server = await hostServer(inNodeThread(script), this.fileSystem(), places);
    const connection = (this.connection = createMessageConnection(this.server.reader, this.server.writer));
    const note = ({ message }: ShowMessageRequestParams): null => (this.messages.push(message), null);
    connection.onNotification('window/showMessage', params => void note(params));
    connection.onNotification('window/logMessage', params => void note(params));
    connection.onRequest('window/showMessageRequest', note);
    connection.onNotification(
      'textDocument/publishDiagnostics',
      ({ uri, diagnostics }: PublishDiagnosticsParams) => void this.published.set(uri, diagnostics),
    );
    connection.listen();
    await connection.sendRequest('initialize', { capabilities: {}, workspaceFolders: [{ uri: ROOT, name: 'book' }] });
    await connection.sendNotification('initialized', {});
  }

  private fileSystem(): EditorFiles {
    const { files, links } = this;
    const below = (uri: string): string[] => [...files.keys()].filter(file => file.startsWith(`${uri}/`));
    const typeOf = (uri: string): number =>
      (files.has(uri) ? Kind.file : below(uri).length > 0 ? Kind.folder : 0) | (links.has(uri) ? Kind.link : 0);
    const noted =
      <Rest extends unknown[], Result>(name: string, call: (uri: string, ...rest: Rest) => Result) =>
      async (uri: string, ...rest: Rest): Promise<Result> => {
        this.calls.push(`${name} ${uri}`);
        this.onCall(`${name} ${uri}`);
        return call(uri, ...rest);
      };
    return {
      stat: noted('stat', uri =>
        typeOf(uri) ? { type: typeOf(uri), size: files.get(uri)?.length ?? 0, mtime: 0, isReadOnly: false } : undefined,
      ),
      list: noted('list', uri => {
        const names = [...new Set(below(uri).map(file => file.slice(uri.length + 1).split('/')[0]))];
        return names.map((name): [string, number] => [name, typeOf(`${uri}/${name}`)]);
      }),
      read: noted('read', uri =>
        uri.startsWith(INSTALLATION) ? readFileSync(join(REPOSITORY, uri.slice(INSTALLATION.length))) : files.get(uri),
      ),
      write: noted('write', (uri, bytes: Uint8Array) => void files.set(uri, bytes)),
      makeFolder: noted('makeFolder', () => undefined),
      remove: noted('remove', uri => void files.delete(uri)),
    };
  }
}
