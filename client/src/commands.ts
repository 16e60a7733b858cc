import { CancellationError, commands, Uri, window, workspace, type Disposable, type ExtensionContext } from 'vscode';
import type { FindingGroup } from '../../server/src/lsp/group-protocol';
import { ServerCommand } from '../../server/src/lsp/protocol';
import { DRAFT_COMMAND, showDrafts } from './drafts';
import { FindingsView } from './findings-view';
import { messages } from './messages';
import { ReportPanel } from './report-panel';
import { SHOW_RULE_COMMAND, showRule } from './rule-docs';
import { selectedRange, selectionsOrDocument } from './selections';
import type { Server } from './server';
import { StructurePanel } from './structure-panel';
import { forWordDocuments } from './word-documents';

/** The palette's commands only gather arguments: the server does the work and reports the result. */
export function registerCommands(context: ExtensionContext, server: Server): Disposable[] {
  const retrain = (project: object, folders?: readonly Uri[]): Promise<unknown> =>
    server.executeWithProgress(
      ServerCommand.retrain,
      { ...project, folders: folders?.map(String) },
      messages().retraining,
    );
  const structurePanel = new StructurePanel(server);
  const reportPanel = new ReportPanel(server);
  const findingsView = new FindingsView(server);
  context.subscriptions.push(reportPanel, structurePanel, findingsView);

  const handlers: Record<string, (...args: never[]) => Promise<unknown>> = {
    'banglaLint.retrainFromWorkspace': async () => retrain(await chooseProject()),
    'banglaLint.retrainFromFolder': async (folder?: Uri) =>
      retrain(await chooseProject(folder), folder ? [folder] : await chooseFolders()),
    'banglaLint.reviewTerms': async () => server.execute(ServerCommand.reviewTerms, await chooseProject()),
    'banglaLint.undoDismissal': () => server.execute(ServerCommand.undoDismissal, {}),
    'banglaLint.resetModel': async () => server.execute(ServerCommand.resetModel, await chooseProject()),
    'banglaLint.showModelInfo': async () => server.execute(ServerCommand.modelInfo, await chooseProject()),
    'banglaLint.showModelReport': async () => reportPanel.show(await chooseProject()),
    'banglaLint.checkWorkspace': async () => {
      const summary = await server.executeWithProgress(ServerCommand.checkWorkspace, {}, messages().checking);
      if (summary) await commands.executeCommand('workbench.action.problems.focus');
      return summary;
    },
    'banglaLint.groupFindings': () => findingsView.show(),
    'banglaLint.fixGroup': (group: FindingGroup) => findingsView.fixAll(group),
    'banglaLint.acceptGroup': (group: FindingGroup) => findingsView.acceptWord(group),
    'banglaLint.fixAll': () => server.execute(ServerCommand.fixAll, selectionsOrDocument()),
    'banglaLint.convertToCholito': () => server.execute(ServerCommand.convertToCholito, selectionsOrDocument()),
    'banglaLint.convertFromBijoy': () => server.execute(ServerCommand.convertFromBijoy, selectionsOrDocument()),
    'banglaLint.annotate': forWordDocuments(server, ServerCommand.annotate),
    'banglaLint.convertWordDocument': forWordDocuments(server, ServerCommand.convertWordDocument),
    'banglaLint.showSentenceStructure': () => structurePanel.show(),
    [DRAFT_COMMAND]: () => showDrafts(server),
    'banglaLint.lookUp': () => server.execute(ServerCommand.lookUp, selectedRange()),
    'banglaLint.readInEnglish': () => server.execute(ServerCommand.readInEnglish, selectedRange()),
    'banglaLint.openSample': () => openSample(context),
    'banglaLint.restartServer': async () => {
      await server.stop();
      await server.start();
    },
    [SHOW_RULE_COMMAND]: (rule?: string) => showRule(context, rule),
  };
  return Object.entries(handlers).map(([id, handler]) =>
    commands.registerCommand(id, (...args: never[]) => handler(...args).catch(ignoreCancellation)),
  );
}

function ignoreCancellation(error: unknown): void {
  if (!(error instanceof CancellationError)) throw error;
}

/** Names a file or folder of the project to act on, and asks only when several are open and none is in use. */
async function chooseProject(given?: Uri): Promise<{ uri?: string }> {
  const active = window.activeTextEditor?.document.uri;
  const inWorkspace = [given, active].find(uri => uri && workspace.getWorkspaceFolder(uri));
  const folders = workspace.workspaceFolders ?? [];
  if (inWorkspace || folders.length < 2) return { uri: (inWorkspace ?? folders.at(0)?.uri ?? active)?.toString() };
  const folder = await window.showWorkspaceFolderPick({ placeHolder: messages().chooseProject });
  if (!folder) throw new CancellationError();
  return { uri: folder.uri.toString() };
}

async function chooseFolders(): Promise<Uri[]> {
  const folders = await window.showOpenDialog({
    canSelectFiles: false,
    canSelectFolders: true,
    canSelectMany: true,
    openLabel: messages().learnFromFolder,
  });
  if (!folders) throw new CancellationError();
  return folders;
}

/** As an untitled copy, so that trying the fixes does not change the installed file. */
async function openSample(context: ExtensionContext): Promise<void> {
  const content = new TextDecoder().decode(
    await workspace.fs.readFile(Uri.joinPath(context.extensionUri, 'examples/sample.md')),
  );
  await window.showTextDocument(await workspace.openTextDocument({ language: 'markdown', content }));
}
