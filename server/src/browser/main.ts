// The worker: the language server, or one of its threads. The checker's code reads installed files as it loads, so it is imported late.
import { expose } from 'comlink';
import { URI, Utils } from 'vscode-uri';
import type { Editor, Places, Port, WorkerProgram } from './contract';
import { install, installed } from './installed';
import { Mirror, type MirrorContents } from './mirror';
import { mountedPath } from './mounts';
import { adoptParent } from './node/worker-threads';
import type { Inheritance } from './replacements/hosts';
import { surroundings } from './surroundings';

async function settle(editor: Editor, places: Places, contents?: MirrorContents): Promise<void> {
  Object.assign(surroundings, { editor, places });
  const { PROJECT_FILES } = await import('./policy');
  surroundings.mirror = new Mirror(editor, PROJECT_FILES, contents);
}

const program: WorkerProgram = {
  async serve(editor, places, port) {
    await install(name => editor.read(Utils.joinPath(URI.parse(places.installation), name).toString()));
    await settle(editor, places);
    (await import('./serve')).serve(port);
  },

  async work(editor, inheritance, port) {
    const { files, places, contents } = inheritance as Inheritance;
    for (const [path, bytes] of files) installed.set(path, bytes);
    await settle(editor, places, contents);
    adoptParent(port);
    await import('../worker');
  },

  async notice(uris) {
    if (uris) await surroundings.mirror.notice(uris.map(uri => mountedPath(URI.parse(uri))));
    else surroundings.mirror.distrust();
  },
};

(globalThis as unknown as Port).onmessage = ({ data }) => expose(program, data as Port);
