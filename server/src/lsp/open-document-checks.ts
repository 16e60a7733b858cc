import type { TextDocument } from 'vscode-languageserver-textdocument';
import { Emitter, type Event, MessageType } from 'vscode-languageserver/node';
import type { Comparison } from '../comparison';
import { loadFormat, mayHoldBangla, type ProseReader } from '../formats';
import type { Report } from '../linter/finding';
import type { LintOptions } from '../linter/options';
import { reasonOf } from '../workspace/files';
import { runInSlices } from './cancellation';
import type { Client } from './client';
import type { Documents } from './documents';
import { MESSAGES, type Messages } from './messages';
import type { OpenProject } from './open-project';
import type { Projects } from './projects';
import { readerOf } from './readers';
import type { Settings } from './settings';
import { Sources } from './sources';
import { containerOf, pathOf } from './uris';

const MAX_PAUSE_MS = 200;
/** In characters: about two pages, which are checked afresh before anyone would notice the wait. */
const SHORT_DOCUMENT = 7000;

export interface Checked {
  readonly document: TextDocument;
  readonly reader: ProseReader;
  readonly report: Report;
  readonly project: OpenProject;
  readonly options: LintOptions;
  /** If it is a translation with a source. */
  readonly comparison?: Comparison;
}

/** One attempt at one state of a document. It is aborted when the text, the settings or the model change. */
interface Run {
  readonly controller: AbortController;
  readonly timer: NodeJS.Timeout;
  result?: Promise<Checked | undefined>;
}

/** Keeps the findings of every open document up to date. A document that is not ours to check has the result undefined. */
export class OpenDocumentChecks {
  private readonly checked = new Emitter<{ document: TextDocument; result: Checked | undefined }>();
  private readonly invalidated = new Emitter<void>();
  readonly onDidCheck = this.checked.event;
  /** Findings may have changed though no document has. */
  readonly onDidInvalidate = this.invalidated.event;
  /** With the URIs of translations, open or not, whose sources have changed. */
  readonly onDidChangeSource: Event<string[]>;
  readonly sources: Sources;
  private readonly runs = new WeakMap<TextDocument, Run>();
  private readonly lastResults = new WeakMap<TextDocument, Checked | undefined>();
  private readonly checkingTimes = new WeakMap<TextDocument, number>();
  private readonly failed = new WeakSet<TextDocument>();

  constructor(
    private readonly client: Client,
    private readonly documents: Documents,
    private readonly settings: Settings,
    private readonly projects: Projects,
  ) {
    documents.onDidChangeContent(({ document }) => {
      this.lastResults.delete(document);
      this.schedule(document);
    });
    documents.onDidClose(({ document }) => this.abandon(document));
    settings.onDidChange(() => this.invalidate());
    projects.onDidChange(() => this.invalidate());
    this.sources = new Sources(client, documents, settings, projects);
    this.onDidChangeSource = this.sources.watch.onDidChange;
    this.onDidChangeSource(uris => this.invalidate(uris.flatMap(uri => documents.get(uri) ?? [])));
  }

  /** The result for an open document as it stands when the promise settles. */
  async resultFor(uri: string): Promise<Checked | undefined> {
    for (;;) {
      const document = this.documents.get(uri);
      const run = document && this.runs.get(document);
      if (!run) return undefined;
      const result = await this.begin(document, run);
      if (!run.controller.signal.aborted) return result;
    }
  }

  /** What the user is looking at. While a new word or setting has a long text checked again, that is the result from before. */
  async shownResultFor(uri: string): Promise<Checked | undefined> {
    const document = this.documents.get(uri);
    const isLong = document !== undefined && document.getText().length > SHORT_DOCUMENT;
    return (isLong && this.lastResults.get(document)) || this.resultFor(uri);
  }

  /** Checks a document that need not be open. */
  async check(document: TextDocument, signal: AbortSignal): Promise<Checked | undefined> {
    const { uri } = document;
    const reader = readerOf(document);
    const text = document.getText();
    if (!reader) return undefined;
    const translation = await this.sources.translationOf(document, reader.format);
    if (!translation && !mayHoldBangla(text)) return undefined;
    const project = this.projects.for(uri);
    const path = containerOf(uri);
    if (path && project.ignores(path)) return undefined;

    const { enable, defaults } = await this.settings.for(uri);
    if (!enable) return undefined;
    await loadFormat(reader.format);
    const options = project.project.optionsFor(path, defaults);
    const prose = await runInSlices(project.checker.checkInSteps(text, reader, options), signal);
    const comparison = translation && (await (await this.sources.load()).of(translation, text, options, signal));
    const report = comparison?.addTo(prose, options, project.models.bundled.words) ?? prose;
    return { document, reader, report, project, options, comparison };
  }

  /** Why a document has no result, unless that is because it holds no Bangla. */
  async whyUnread(uri: string): Promise<keyof Messages['unread'] | undefined> {
    const [document, path] = [this.documents.get(uri), containerOf(uri)];
    if (!document) return 'closed';
    if (!mayHoldBangla(document.getText())) return undefined;
    if (path && this.projects.for(uri).ignores(path)) return 'ignored';
    if (!readerOf(document)) return 'format';
    return (await this.settings.for(uri)).enable ? 'failed' : 'disabled';
  }

  private invalidate(documents = this.documents.all()): void {
    for (const document of documents) this.schedule(document);
    this.invalidated.fire();
  }

  /** A document that is quick to check follows every keystroke; a slow one waits for typing to pause. */
  private schedule(document: TextDocument): void {
    this.abandon(document);
    const pause = Math.min(this.checkingTimes.get(document) ?? 0, MAX_PAUSE_MS);
    const run: Run = { controller: new AbortController(), timer: setTimeout(() => this.begin(document, run), pause) };
    this.runs.set(document, run);
  }

  private abandon(document: TextDocument): void {
    const run = this.runs.get(document);
    clearTimeout(run?.timer);
    run?.controller.abort();
    this.runs.delete(document);
  }

  private begin(document: TextDocument, run: Run): Promise<Checked | undefined> {
    return (run.result ??= this.checkAndAnnounce(document, run.controller.signal));
  }

  private async checkAndAnnounce(document: TextDocument, signal: AbortSignal): Promise<Checked | undefined> {
    const started = performance.now();
    const result = await this.check(document, signal).catch((error: unknown) =>
      signal.aborted ? undefined : this.reportFailure(document, error),
    );
    if (signal.aborted) return undefined;
    this.checkingTimes.set(document, performance.now() - started);
    this.lastResults.set(document, result);
    this.checked.fire({ document, result });
    return result;
  }

  /** Once for a document, or it would come with every keystroke. */
  private async reportFailure(document: TextDocument, error: unknown): Promise<undefined> {
    if (this.failed.has(document)) return;
    this.failed.add(document);
    this.client.logError(`Checking ${document.uri} failed`, error);
    const { language = 'en' } = (await this.settings.for(document.uri)).defaults;
    this.client.show(
      MESSAGES[language].notChecked(pathOf(document.uri) ?? document.uri, reasonOf(error)),
      MessageType.Error,
    );
  }
}
