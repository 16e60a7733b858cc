import { workspace, type ExtensionContext, type TextDocument } from 'vscode';
import { mayHoldBangla } from '../../server/src/formats/detect';
import { banglaRegionOf } from '../../server/src/workspace/sources/layouts';
import { registerCommands } from './commands';
import { offerDraftsBeforeStart } from './drafts';
import { Server } from './server';
import { StatusItem } from './status-item';
import { Suggestions } from './suggestions';

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  const suggestions = new Suggestions();
  const lazyServer = (server = new Server(context, suggestions));
  context.subscriptions.push(
    suggestions,
    new StatusItem(lazyServer),
    offerDraftsBeforeStart(lazyServer),
    ...registerCommands(context, lazyServer),
  );

  // A window with no Bangla in it starts no process, unless a configuration or a translation is there to check.
  const startOnBangla = (document: TextDocument, readText = (): string => document.getText()): void => {
    if (lazyServer.wasStarted || !Server.serves(document)) return;
    const isOurs =
      document.uri.path.endsWith('/.bangla-lint.json') ||
      banglaRegionOf(workspace.asRelativePath(document.uri)) !== undefined;
    if (isOurs || mayHoldBangla(readText())) void lazyServer.start();
  };
  context.subscriptions.push(
    workspace.onDidOpenTextDocument(document => startOnBangla(document)),
    workspace.onDidChangeTextDocument(({ document, contentChanges }) =>
      startOnBangla(document, () => contentChanges.map(({ text }) => text).join('')),
    ),
  );
  for (const document of workspace.textDocuments) startOnBangla(document);
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
