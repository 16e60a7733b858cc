import { CodeActionKind, type CodeAction } from 'vscode-languageserver/node';
import type { Finding } from '../linter/finding';
import { previewOf } from '../linter/fix-preview';
import { comparable, correctionOf, fixesMaking, listableWord } from '../linter/groups';
import { analyseNoun } from '../morphology/nouns';
import { hasWord } from '../text/has-word';
import { normaliseWord } from '../text/normalise';
import { printable } from '../text/printable';
import type { Fix } from '../text/span';
import type { Checked } from './open-document-checks';
import { rangeOf, type Client } from './client';
import { diagnosticOf } from './diagnostics';
import { MESSAGES, type Messages } from './messages';
import { ServerCommand } from './protocol';

/** The ways to mend a finding, best first, and then the ways to be rid of it. */
export function quickFixes(client: Client, result: Checked, finding: Finding): CodeAction[] {
  const diagnostics = [diagnosticOf(result.document, finding)];
  return [...mendings(client, result, finding), ...dismissals(result, finding)].map(action => ({
    ...action,
    kind: CodeActionKind.QuickFix,
    diagnostics,
  }));
}

export function commandAction(title: string, command: ServerCommand, argument: object): CodeAction {
  return { title, command: { title, command, arguments: [argument] } };
}

function mendings(client: Client, { document, report, options, project }: Checked, finding: Finding): CodeAction[] {
  const [text, messages] = [document.getText(), MESSAGES[options.language]];
  const here = finding.fixes.map((fix, rank) => ({
    title: titleOf(text, finding, fix, messages),
    edit: client.editOf(document, [fix]),
    isPreferred: rank === 0,
  }));
  // Only where it is underlined: elsewhere the same text may well be right.
  const inDocument = finding.fixes.flatMap((fix, rank) => {
    const fixes = fixesMaking(correctionOf(text, finding, fix), { text, findings: report.findings });
    return fixes.length > 1
      ? { title: messages.everywhere(here[rank].title, fixes.length), edit: client.editOf(document, fixes) }
      : [];
  });
  // Only the string at the cursor has a draft, so a search would find none.
  const canSearch = client.appliesEdits && project.root !== undefined && finding.rule !== 'untranslated';
  const inWorkspace = (canSearch ? here.slice(0, 1) : []).map(({ title }) =>
    commandAction(messages.inAllFiles(title), ServerCommand.fixAlike, {
      uri: document.uri,
      ...correctionOf(text, finding),
    }),
  );
  return [...here, ...inDocument, ...inWorkspace];
}

function titleOf(text: string, finding: Finding, fix: Fix, messages: Messages): string {
  const { before, after } = previewOf(text, finding, fix);
  return printable(after ? messages.changeTo(after) : messages.remove(before));
}

/** A listed word is accepted in all its forms, so the stem of an inflected one is worth offering. */
function formsToList(word: string, { fixes }: Finding, { document, project }: Checked): string[] {
  const { words } = project.models.bundled;
  // A one-letter ending is often part of the word. It is an ending if the stem stands alone, or the correction has it too.
  const isEnding = (stem: string): boolean =>
    words.get(stem).isInDictionary ||
    fixes.some(({ text }) => {
      const correction = normaliseWord(text);
      return correction.at(-1) === word.at(-1) && words.get(correction.slice(0, -1)).isInDictionary;
    }) ||
    hasWord(document.getText(), stem);
  const stems = analyseNoun(word)
    .map(({ stem }) => stem)
    .filter(stem => stem.length < word.length - 1 || (stem !== word && isEnding(stem)));
  return [word, ...stems.sort((a, b) => a.length - b.length).slice(0, 1)];
}

function dismissals(result: Checked, finding: Finding): CodeAction[] {
  const { document, project, options } = result;
  const messages = MESSAGES[options.language];
  const [{ uri }, { rule }, range] = [document, finding, rangeOf(document, finding)];
  const listable = listableWord(rule, comparable(document.getText(range)));
  const words = listable === undefined ? [] : formsToList(listable, finding, result);
  const addToUser = words.map(word =>
    commandAction(messages.addToUser(word), ServerCommand.addWord, { uri, word, list: 'user' }),
  );
  if (project.root === undefined) return addToUser;
  return [
    ...words.map(word =>
      commandAction(messages.addToProject(word), ServerCommand.addWord, { uri, word, list: 'project' }),
    ),
    ...addToUser,
    commandAction(messages.ignore, ServerCommand.ignoreFinding, { uri, rule, range }),
    commandAction(messages.disableRule(rule), ServerCommand.disableRule, { uri, rule }),
  ];
}
