// What the server adds to LSP. The VS Code client imports this file, so it holds names and types only.

/** For `workspace/executeCommand`. Each takes one argument, described in docs/editors.md. */
export const ServerCommand = {
  addWord: 'bangla-lint.addWord',
  ignoreFinding: 'bangla-lint.ignoreFinding',
  disableRule: 'bangla-lint.disableRule',
  applyEdit: 'bangla-lint.applyEdit',
  fixAll: 'bangla-lint.fixAll',
  convertToCholito: 'bangla-lint.convertToCholito',
  checkWorkspace: 'bangla-lint.checkWorkspace',
  retrain: 'bangla-lint.retrain',
  resetModel: 'bangla-lint.resetModel',
  modelInfo: 'bangla-lint.modelInfo',
} as const;
export type ServerCommand = (typeof ServerCommand)[keyof typeof ServerCommand];

export const SETTINGS_SECTION = 'banglaLint';
export const DIAGNOSTIC_SOURCE = 'bangla-lint';

export interface InitializationOptions {
  /** Asks for pushed diagnostics although the client could pull them. */
  readonly pushDiagnostics?: boolean;
  /** Settings, for a client that does not answer `workspace/configuration`. */
  readonly [SETTINGS_SECTION]?: unknown;
}

/** Takes `{ uri }` and gives a `DocumentStatus`, or null for a document that is not checked. */
export const STATUS_REQUEST = 'bangla-lint/status';

export interface DocumentStatus {
  readonly model: 'bundled' | 'workspace';
  readonly register: 'cholito' | 'sadhu';
  readonly findings: number;
  readonly words: number;
}

/** `setting` is the value of `banglaLint.language`; anything but a language means the editor's locale. */
export function chooseLanguage(setting: unknown, locale: string | undefined): 'en' | 'bn' {
  if (setting === 'en' || setting === 'bn') return setting;
  return /^bn($|[-_.])/i.test(locale ?? '') ? 'bn' : 'en';
}
