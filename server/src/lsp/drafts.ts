import { type CodeAction, type CodeActionParams, CodeActionTriggerKind, Range } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { formatOf } from '../formats';
import type { LintOptions } from '../linter/options';
import { hasBangla } from '../text/script';
import type { Translator } from '../translation/translator';
import { spanOf } from './client';
import { MESSAGES } from './messages';
import type { OpenProject } from './open-project';
import { DRAFT_KIND, LOOK_UP_KIND, READ_KIND, ServerCommand } from './protocol';
import { commandAction } from './quick-fixes';
import type { Services } from './services';
import { containerOf, pathOf } from './uris';

const MAX_TITLE_LENGTH = 120;

/** "Draft in Bangla", "Read in English" and "Look up in English" in the menu of code actions. */
export class Drafts {
  /** By checker, which is replaced with its model, and then by options, which are replaced when they change. */
  private readonly translators = new WeakMap<object, WeakMap<LintOptions, Translator>>();
  private wasUsed = false;

  constructor(private readonly services: Services) {}

  async actionsFor(
    { textDocument: { uri }, range, context }: CodeActionParams,
    isWanted: (kind: string) => boolean,
  ): Promise<CodeAction[]> {
    const { client, documents, settings, projects } = this.services;
    const document = documents.get(uri),
      format = document && formatOf({ languageId: document.languageId, path: pathOf(uri) });
    // Editors ask whenever the cursor moves. That loads nothing, and lights no bulb in a file that is all English.
    const isAutomatic = context.triggerKind === CodeActionTriggerKind.Automatic;
    if (
      !document ||
      !format ||
      ![DRAFT_KIND, LOOK_UP_KIND, READ_KIND].some(isWanted) ||
      (isAutomatic && !(this.wasUsed && hasBangla(document.getText())))
    )
      return [];
    const { enable, defaults } = await settings.for(uri);
    if (!enable) return [];

    const project = projects.for(uri),
      options = project.project.optionsFor(containerOf(uri), defaults);
    const text = document.getText(),
      selection = spanOf(document, range);
    // Editors with a block cursor always select one character.
    const isSelected = selection.end - selection.start > 1;
    const around = isSelected
      ? text.slice(selection.start, selection.end)
      : text.slice(Math.max(0, selection.start - 2), selection.start + 2);
    const { line } = range.start;
    const nearby = isSelected ? around : document.getText(Range.create(line, 0, line + 1, 0));
    const offer = (name: 'readInEnglish' | 'lookUp', kind: string, subject: string): CodeAction[] =>
      isWanted(kind) &&
      (context.triggerKind === CodeActionTriggerKind.Invoked || context.only?.includes(kind)) &&
      hasBangla(subject)
        ? [{ ...commandAction(MESSAGES[options.language][name], ServerCommand[name], { uri, range }), kind }]
        : [];
    const actions = [...offer('readInEnglish', READ_KIND, nearby), ...offer('lookUp', LOOK_UP_KIND, around)];
    // Finding the English takes a parse of the file, which a cursor among Bangla words is spared.
    if (!isWanted(DRAFT_KIND) || !/[A-Za-z]/.test(nearby)) return actions;
    const { englishPassages } = await import('../translation/english/passage');
    const passages = englishPassages(text, isSelected ? selection : { ...selection, end: selection.start }, format);
    if (passages.length === 0) return actions;
    const [translator, { draftPassages }] = await Promise.all([
      this.translatorFor(document, project, options),
      import('../translation/document-drafts'),
    ]);
    if (document.getText() !== text) return [];

    const title = MESSAGES[options.language].draft;
    const { drafts, refusal } = draftPassages(translator, text, passages);
    if (refusal && !isAutomatic && client.capabilities.textDocument?.codeAction?.disabledSupport)
      actions.unshift({ title, kind: DRAFT_KIND, disabled: { reason: refusal[options.language] } });
    const offers = drafts.map(({ wording, fixes }) => ({
      title: `${title}: ${wording.length > MAX_TITLE_LENGTH ? `${wording.slice(0, MAX_TITLE_LENGTH)}…` : wording}`,
      kind: DRAFT_KIND,
      edit: client.editOf(document, fixes),
    }));
    // A cursor in an English sentence has no Bangla to read.
    return [...offers, ...actions.filter(({ kind }) => isSelected || kind !== READ_KIND)];
  }

  async translatorFor(document: TextDocument, project: OpenProject, options: LintOptions): Promise<Translator> {
    const { loadTranslator } = await import('../model-store/translation-files');
    const byOptions = this.translators.get(project.checker) ?? new WeakMap<LintOptions, Translator>();
    const translator =
      byOptions.get(options) ?? loadTranslator(project.store, project.models, project.checker, options);
    this.translators.set(project.checker, byOptions.set(options, translator));
    this.wasUsed = true;
    return translator.remembering(await this.services.checks.sources.memoryFor(document));
  }
}
