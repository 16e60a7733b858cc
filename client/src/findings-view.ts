import {
  commands,
  Disposable,
  EventEmitter,
  Range,
  TreeItemCollapsibleState,
  Uri,
  window,
  workspace,
  type TreeDataProvider,
  type TreeItem,
  type TreeView,
} from 'vscode';
import type { FindingGroup, FindingPlace } from '../../server/src/lsp/group-protocol';
import { ServerCommand } from '../../server/src/lsp/protocol';
import { messages } from './messages';
import type { Server } from './server';

const VIEW = 'banglaLint.findings';
/** Typing and checking send findings in bursts. */
const PAUSE_MS = 400;

type Row = FindingGroup | FindingPlace;

const rangeOf = ({ range: { start, end } }: FindingPlace): Range =>
  new Range(start.line, start.character, end.line, end.character);

function groupItem(group: FindingGroup): TreeItem {
  const { title, correction, message, word } = group;
  return {
    // So that it stays expanded when the counts change.
    id: JSON.stringify(correction),
    label: title,
    description: messages().placesInFiles(group),
    tooltip: `${message} [${correction.rule}]`,
    contextValue: [correction.after !== undefined && 'fixable', word && 'listable'].filter(Boolean).join(' '),
    collapsibleState: TreeItemCollapsibleState.Collapsed,
  };
}

function placeItem(place: FindingPlace): TreeItem {
  const { before, underlined, after } = place.sample,
    uri = Uri.parse(place.uri);
  const [label, where] = [
    before + underlined + after,
    `${workspace.asRelativePath(uri)}:${place.range.start.line + 1}`,
  ];
  return {
    label: { label, highlights: [[before.length, before.length + underlined.length]] },
    description: where,
    tooltip: `${where}\n${label}`,
    command: {
      title: where,
      command: 'vscode.open',
      arguments: [uri, { selection: rangeOf(place), preserveFocus: true }],
    },
  };
}

/** The workspace's findings, grouped by correction. It stays hidden until it is asked for, and rests while it is out of sight. */
export class FindingsView implements TreeDataProvider<Row> {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private view?: TreeView<Row>;
  private listeners?: Disposable;
  private timer?: NodeJS.Timeout;

  constructor(private readonly server: Server) {}

  async show(): Promise<void> {
    if (!(await this.server.executeWithProgress(ServerCommand.checkWorkspace, {}, messages().checking))) return;
    this.view ??= this.create();
    await commands.executeCommand('setContext', 'banglaLint.showsFindings', true);
    await commands.executeCommand(`${VIEW}.focus`);
    this.changed.fire();
  }

  async fixAll(group: FindingGroup): Promise<void> {
    const first = (await this.placesOf(group)).at(0);
    if (!first) return;
    // Undo needs an editor on one of the files.
    await commands.executeCommand('vscode.open', Uri.parse(first.uri), { selection: rangeOf(first) });
    await this.server.execute(ServerCommand.fixAlike, group.correction);
  }

  /** In the project of its first place. The findings of any other project stay in the view. */
  async acceptWord(group: FindingGroup): Promise<void> {
    const first = (await this.placesOf(group)).at(0);
    if (first) await this.server.execute(ServerCommand.addWord, { uri: first.uri, word: group.word });
  }

  getTreeItem(row: Row): TreeItem {
    return 'correction' in row ? groupItem(row) : placeItem(row);
  }

  async getChildren(row?: Row): Promise<Row[]> {
    if (row) return 'correction' in row ? this.placesOf(row) : [];
    const groups = ((await this.server.execute(ServerCommand.findingGroups, {})) ?? []) as FindingGroup[];
    if (this.view) this.view.message = groups.length === 0 ? messages().noFindings : undefined;
    return groups;
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners?.dispose();
  }

  private create(): TreeView<Row> {
    const view = window.createTreeView(VIEW, { treeDataProvider: this, showCollapseAll: true });
    const refreshSoon = (): void => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => view.visible && this.changed.fire(), PAUSE_MS);
    };
    this.listeners = Disposable.from(
      view,
      this.server.onDidCheck(refreshSoon),
      view.onDidChangeVisibility(refreshSoon),
    );
    return view;
  }

  private async placesOf({ correction }: FindingGroup): Promise<FindingPlace[]> {
    return ((await this.server.execute(ServerCommand.placesOf, correction)) ?? []) as FindingPlace[];
  }
}
