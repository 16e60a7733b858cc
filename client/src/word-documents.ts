import { CancellationError, TabInputCustom, TabInputText, type Uri, window } from 'vscode';
import { formatOf, WORD_EXTENSIONS } from '../../server/src/formats/detect';
import type { ServerCommand } from '../../server/src/lsp/protocol';
import type { Server } from './server';

function documentInFront(): Uri | undefined {
  const input = window.tabGroups.activeTabGroup.activeTab?.input;
  const uri = input instanceof TabInputText || input instanceof TabInputCustom ? input.uri : undefined;
  return uri && formatOf({ path: uri.path }) === 'docx' ? uri : undefined;
}

/** The Explorer's menu names the clicked file and all that are selected. The palette names none. */
async function chooseDocuments(clicked?: Uri, selected?: readonly Uri[]): Promise<readonly Uri[]> {
  const known = clicked ?? documentInFront();
  if (known) return selected?.filter(({ path }) => formatOf({ path }) === 'docx') ?? [known];
  const chosen = await window.showOpenDialog({ canSelectMany: true, filters: { Word: WORD_EXTENSIONS } });
  if (!chosen) throw new CancellationError();
  return chosen;
}

/** A handler that has the server write a copy of each chosen document. */
export function forWordDocuments(
  server: Server,
  command: ServerCommand,
): (clicked?: Uri, selected?: readonly Uri[]) => Promise<unknown[]> {
  return async (clicked, selected) => {
    const copies: unknown[] = [];
    for (const uri of await chooseDocuments(clicked, selected))
      copies.push(await server.execute(command, { uri: uri.toString() }));
    return copies;
  };
}
