import {
  commands,
  CompletionItem,
  CompletionTriggerKind,
  Disposable,
  Range,
  window,
  workspace,
  type Position,
  type TextDocument,
  type TextDocumentChangeEvent,
} from 'vscode';
import type { Middleware } from 'vscode-languageclient/node';
import { SETTINGS_SECTION } from '../../server/src/lsp/protocol';
import { hasBangla } from '../../server/src/text/script';

const SUGGEST_COMMAND = 'banglaLint.suggest';
/** While it holds, the manifest binds Ctrl+Space to the command above. */
const TYPING_CONTEXT = 'banglaLint.typingBangla';

/** VS Code asks again if an extension starts while it waits for answers. A writer's own request comes later than this. */
const REPEAT_MS = 400;

/** An item that matches nothing. With no item at all, VS Code would fall back on a list of the document's own words. */
const NO_LIST = [Object.assign(new CompletionItem(' '), { filterText: '\0' })];

function followsBangla(document: TextDocument, position: Position): boolean {
  const before = new Range(position.with({ character: Math.max(0, position.character - 1) }), position);
  return /[\u0964\u0965\u0980-\u09ff\u200c\u200d]/.test(document.getText(before));
}

function opensListsUnasked(document: TextDocument): boolean {
  const setting = workspace.getConfiguration('editor', document).get<unknown>('quickSuggestions');
  const values = typeof setting === 'object' && setting ? Object.values(setting) : [setting];
  return values.some(value => value !== false && value !== 'off');
}

/**
 * Keeps the list of suggestions shut while Bangla is typed, since an open list takes Enter. VS Code does not tell a
 * provider whether the user asked. It asks by itself once after a keystroke, so that request is turned down.
 */
export class Suggestions implements Disposable {
  /** The last edit, until a request has come for it. */
  private keystroke?: { readonly document: TextDocument; readonly deleted: boolean };
  private lastWasAsked = false;
  private turnedDownAt = -Infinity;
  private isTypingBangla = false;
  private readonly resources = Disposable.from(
    workspace.onDidChangeTextDocument(change => this.follow(change)),
    commands.registerCommand(SUGGEST_COMMAND, () => {
      this.keystroke = undefined;
      this.turnedDownAt = -Infinity;
      return commands.executeCommand('editor.action.triggerSuggest');
    }),
  );

  readonly provide: Middleware['provideCompletionItem'] = (document, position, context, token, next) => {
    const { keystroke } = this;
    const settings = workspace.getConfiguration(SETTINGS_SECTION, document);
    if (!settings.get('enable') || !settings.get('completion')) return undefined;
    this.keystroke = undefined;
    // A list that is open is asked for again as its word grows or shrinks.
    const continues =
      context.triggerKind === CompletionTriggerKind.TriggerForIncompleteCompletions ||
      (keystroke?.deleted && this.lastWasAsked);
    const followsKeystroke = keystroke?.document === document || performance.now() - this.turnedDownAt < REPEAT_MS;
    this.lastWasAsked = continues || !followsKeystroke || !opensListsUnasked(document);
    if (this.lastWasAsked) return next(document, position, context, token);
    if (keystroke) this.turnedDownAt = performance.now();
    return followsBangla(document, position) ? NO_LIST : undefined;
  };

  dispose(): void {
    this.resources.dispose();
  }

  private follow({ document, contentChanges }: TextDocumentChangeEvent): void {
    const change = contentChanges.at(-1);
    if (!change || (document !== window.activeTextEditor?.document && document.uri.scheme !== 'vscode-scm')) return;
    const caret = document.positionAt(change.rangeOffset + change.text.length);
    this.keystroke = { document, deleted: change.text === '' };
    const isTypingBangla = hasBangla(document.lineAt(caret.line).text) || (this.isTypingBangla && !change.text.trim());
    if (isTypingBangla !== this.isTypingBangla)
      void commands.executeCommand('setContext', TYPING_CONTEXT, (this.isTypingBangla = isTypingBangla));
  }
}
