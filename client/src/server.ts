import {
  EventEmitter,
  languages,
  ProgressLocation,
  window,
  workspace,
  type Diagnostic,
  type ExtensionContext,
  type TextDocument,
  type Uri,
} from 'vscode';
import {
  CancellationToken,
  ErrorAction,
  ExecuteCommandRequest,
  LanguageClient,
  LSPErrorCodes,
  ResponseError,
  ShowMessageNotification,
  WorkDoneProgress,
  type ErrorHandler,
  type LanguageClientOptions,
} from 'vscode-languageclient/node';
import {
  SETTINGS_SECTION,
  STATUS_REQUEST,
  SYNTAX_MISTAKE,
  type DocumentStatus,
  type InitializationOptions,
  type ServerCommand,
} from '../../server/src/lsp/protocol';
import { withPreview } from './edit-preview';
import { serverOptions } from './launch';
import { showInFull } from './notifications';
import { linkToPreview } from './rule-docs';
import { withSelections } from './selections';
import { servedDocuments } from './served-documents';
import { scopeOf } from './settings-scope';
import type { Suggestions } from './suggestions';

/** The server shows its own message when a command fails, and whoever cancelled needs none. */
function ignoreIfExplained(error: unknown): void {
  if (!(
    error instanceof ResponseError &&
    [LSPErrorCodes.RequestFailed, LSPErrorCodes.RequestCancelled].some(code => code === error.code)
  ))
    throw error;
}

/** VS Code marks the syntax of an open JSON file itself. */
function withoutRepeats(uri: Uri, diagnostics: Diagnostic[]): Diagnostic[] {
  const isOpenAsJson = (): boolean =>
    workspace.textDocuments.some(open => open.uri.toString() === uri.toString() && open.languageId.startsWith('json'));
  return diagnostics.filter(({ code }) => code !== SYNTAX_MISTAKE || !isOpenAsJson());
}

/** The language server, started on first need. The client library restarts it if it dies. */
export class Server {
  private readonly checked = new EventEmitter<Uri>();
  readonly onDidCheck = this.checked.event;
  private client?: LanguageClient;
  private tasks = 0;

  constructor(
    private readonly context: ExtensionContext,
    private readonly suggestions: Suggestions,
  ) {}

  static serves(document: TextDocument): boolean {
    return languages.match(servedDocuments(), document) > 0;
  }

  get wasStarted(): boolean {
    return this.client !== undefined;
  }

  async start(): Promise<LanguageClient> {
    const client = (this.client ??= this.createClient());
    await client.start();
    return client;
  }

  async stop(): Promise<void> {
    if (this.client?.isRunning()) await this.client.stop();
  }

  async status(document: TextDocument): Promise<DocumentStatus | null> {
    if (!this.client?.isRunning()) return null;
    return this.client.sendRequest<DocumentStatus | null>(STATUS_REQUEST, { uri: document.uri.toString() });
  }

  async execute(command: ServerCommand, argument: object): Promise<unknown> {
    const client = await this.start();
    return client.sendRequest(ExecuteCommandRequest.type, { command, arguments: [argument] }).catch(ignoreIfExplained);
  }

  /** Progress that the server starts by itself would go to the status bar, where it has no Cancel button. */
  async executeWithProgress(command: ServerCommand, argument: object, title: string): Promise<unknown> {
    const client = await this.start();
    return window.withProgress(
      { location: ProgressLocation.Notification, title, cancellable: true },
      async (progress, cancellation) => {
        const workDoneToken = `task-${++this.tasks}`;
        let shown = 0;
        const listener = client.onProgress(WorkDoneProgress.type, workDoneToken, step => {
          if (step.kind !== 'report') return;
          const increment = Math.max(0, (step.percentage ?? 0) - shown);
          shown += increment;
          progress.report({ message: step.message, increment });
        });
        const params = { command, arguments: [argument], workDoneToken };
        return client
          .sendRequest(ExecuteCommandRequest.type, params, cancellation)
          .catch(ignoreIfExplained)
          .finally(() => listener.dispose());
      },
    );
  }

  private createClient(): LanguageClient {
    // By default, a failed write to a server that has just died stops the client for good, before it can restart the server.
    const errorHandler: ErrorHandler = {
      error: () => ({ action: ErrorAction.Continue, handled: true }),
      closed: () => restarts.closed(),
    };
    const client = new LanguageClient(SETTINGS_SECTION, 'Bangla Lint', serverOptions(this.context), {
      ...this.clientOptions(),
      errorHandler,
    });
    const restarts = client.createDefaultErrorHandler();
    client.onNotification(ShowMessageNotification.type, showInFull);
    return client;
  }

  private clientOptions(): LanguageClientOptions {
    return {
      documentSelector: servedDocuments(),
      // VS Code pulls only for editor tabs, which leaves out the commit message box.
      initializationOptions: {
        pushDiagnostics: true,
        syncsEveryFile: true,
        previewsEdits: true,
      } satisfies InitializationOptions,
      middleware: {
        provideCompletionItem: this.suggestions.provide,
        sendRequest: (type, params, token, next) => next(type, withSelections(type, params), token),
        executeCommand: (command, [argument]) => this.execute(command as ServerCommand, argument),
        handleDiagnostics: (uri, diagnostics, next) => {
          diagnostics.forEach(linkToPreview);
          next(uri, withoutRepeats(uri, diagnostics));
          this.checked.fire(uri);
        },
        workspace: {
          handleApplyEdit: (params, next) => next(withPreview(params), CancellationToken.None),
          configuration: ({ items }) =>
            items.map(
              ({ scopeUri, section }) =>
                workspace.getConfiguration(undefined, scopeOf(scopeUri)).get(section ?? SETTINGS_SECTION) ?? null,
            ),
        },
      },
    };
  }
}
