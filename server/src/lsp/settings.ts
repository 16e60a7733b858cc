import { setTimeout as sleep } from 'node:timers/promises';
import { DidChangeConfigurationNotification, Emitter, type Connection } from 'vscode-languageserver/node';
import type { LintOptions } from '../linter/options';
import { parseConfig } from '../workspace/config';
import type { Client } from './client';
import type { Documents } from './documents';
import { chooseLanguage, SETTINGS_SECTION } from './protocol';

/** An editor may be slow to answer, or never answer. Checking goes ahead after this long, and is redone if an answer comes. */
const ANSWER_WAIT_MS = 1000;

export interface EditorSettings {
  readonly enable: boolean;
  readonly completion: boolean;
  readonly wordHover: boolean;
  /** From translations to their sources, which may lie anywhere. */
  readonly sources?: Readonly<Record<string, string>>;
  /** What applies where the project's configuration is silent. */
  readonly defaults: Partial<LintOptions>;
}

/** The editor's `banglaLint.*` settings, for a document or a folder. */
export class Settings {
  private readonly changed = new Emitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly byScope = new Map<string | undefined, Promise<EditorSettings>>();
  /** What the editor sent unasked. */
  private offered: unknown;
  /** The last question went unanswered, so the next is not waited for. */
  private isSilent = false;

  constructor(
    private readonly connection: Connection,
    private readonly client: Client,
    documents: Documents,
  ) {
    this.offered = client.options[SETTINGS_SECTION];
    connection.onInitialized(() => {
      if (!client.capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) return;
      connection.client
        .register(DidChangeConfigurationNotification.type, { section: SETTINGS_SECTION })
        .catch(error => client.logError('Watching settings', error));
    });
    connection.onDidChangeConfiguration(params => {
      this.offered = params?.settings?.[SETTINGS_SECTION] ?? client.options[SETTINGS_SECTION];
      this.byScope.clear();
      this.changed.fire();
    });
    documents.onDidClose(({ document }) => this.byScope.delete(document.uri));
  }

  for(scopeUri?: string): Promise<EditorSettings> {
    if (!this.byScope.has(scopeUri)) this.ask(scopeUri);
    return this.byScope.get(scopeUri) as Promise<EditorSettings>;
  }

  private ask(scopeUri?: string): void {
    const fallback = (): EditorSettings => this.read(this.offered);
    if (!this.client.capabilities.workspace?.configuration)
      return void this.byScope.set(scopeUri, Promise.resolve(fallback()));

    const answer = this.connection.workspace
      .getConfiguration({ scopeUri, section: SETTINGS_SECTION })
      .then(section => this.read(section ?? this.offered), fallback);
    const provisional = Promise.race([answer, sleep(this.isSilent ? 0 : ANSWER_WAIT_MS)]).then(settings => {
      this.isSilent = settings === undefined;
      return settings ?? fallback();
    });
    this.byScope.set(scopeUri, provisional);
    void Promise.all([answer, provisional]).then(([answered, used]) => {
      this.isSilent = false;
      if (answered === used || this.byScope.get(scopeUri) !== provisional) return;
      this.byScope.set(scopeUri, answer);
      this.changed.fire();
    });
  }

  /** Settings share the configuration file's schema, so a faulty one is left out in the same way. */
  private read(section: unknown): EditorSettings {
    const { enable, completion, wordHover, language, ...shared } = (
      typeof section === 'object' ? { ...section } : {}
    ) as Record<string, unknown>;
    const { config, mistakes } = parseConfig(JSON.stringify(shared));
    for (const { message } of mistakes) this.connection.console.warn(`${SETTINGS_SECTION} settings: ${message}`);
    return {
      enable: enable !== false,
      completion: completion !== false,
      wordHover: wordHover === true,
      sources: config.sources,
      defaults: { ...(config as Partial<LintOptions>), language: chooseLanguage(language, this.client.params.locale) },
    };
  }
}
