// What the server adds to LSP. The VS Code client imports this file, so it imports no code.

/** For `workspace/executeCommand`. Each takes one argument, described in docs/editors.md. */
export const ServerCommand = {
  addWord: 'bangla-lint.addWord',
  ignoreFinding: 'bangla-lint.ignoreFinding',
  disableRule: 'bangla-lint.disableRule',
  undoDismissal: 'bangla-lint.undoDismissal',
  applyEdit: 'bangla-lint.applyEdit',
  fixAll: 'bangla-lint.fixAll',
  convertToCholito: 'bangla-lint.convertToCholito',
  convertFromBijoy: 'bangla-lint.convertFromBijoy',
  annotate: 'bangla-lint.annotate',
  convertWordDocument: 'bangla-lint.convertWordDocument',
  checkWorkspace: 'bangla-lint.checkWorkspace',
  findingGroups: 'bangla-lint.findingGroups',
  placesOf: 'bangla-lint.placesOf',
  fixAlike: 'bangla-lint.fixAlike',
  retrain: 'bangla-lint.retrain',
  reviewTerms: 'bangla-lint.reviewTerms',
  resetModel: 'bangla-lint.resetModel',
  modelInfo: 'bangla-lint.modelInfo',
  modelReport: 'bangla-lint.modelReport',
  lookUp: 'bangla-lint.lookUp',
  readInEnglish: 'bangla-lint.readInEnglish',
  sentenceStructure: 'bangla-lint.sentenceStructure',
} as const;
export type ServerCommand = (typeof ServerCommand)[keyof typeof ServerCommand];

/** Kinds of code action. */
export const DRAFT_KIND = 'refactor.rewrite.banglaLint.draft';
export const LOOK_UP_KIND = 'source.banglaLint.lookUp';
export const READ_KIND = 'source.banglaLint.readInEnglish';

export const SETTINGS_SECTION = 'banglaLint';
export const DIAGNOSTIC_SOURCE = 'bangla-lint';

/** The code of a diagnostic that says a configuration file is not JSON. */
export const SYNTAX_MISTAKE = 'json-syntax';

export interface InitializationOptions {
  /** Asks for pushed diagnostics although the client could pull them. */
  readonly pushDiagnostics?: boolean;
  /** The client opens every file that it holds with this server, whatever its language. */
  readonly syncsEveryFile?: boolean;
  /** The client lets the user choose among the changes of a refactoring. */
  readonly previewsEdits?: boolean;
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

/** What the command `sentenceStructure` returns. Names and the problem are in the user's language. */
export interface SentenceStructure {
  readonly sentence: string;
  readonly tree: StructureNode;
  /** Where parsing failed, if the tree is only fragments. */
  readonly problem?: string;
}

/** A phrase has `children`, and a leaf a `word`. */
export interface StructureNode {
  readonly label: string;
  readonly name: string;
  readonly children?: readonly StructureNode[];
  readonly word?: string;
  /** Parsing failed at this word. */
  readonly failed?: boolean;
}

/** `setting` is the value of `banglaLint.language`; anything but a language means the editor's locale. */
export function chooseLanguage(setting: unknown, locale: string | undefined): 'en' | 'bn' {
  if (setting === 'en' || setting === 'bn') return setting;
  return /^bn($|[-_.])/i.test(locale ?? '') ? 'bn' : 'en';
}
