// The editor's side of the server in a worker.
import { proxy, type Remote, transfer, wrap } from 'comlink';
import { type Editor, type EditorFiles, openChannel, type Places, type WorkerProgram } from './contract';
import { PortReader, PortWriter } from './transport';

/** A worker that runs `dist/browser/worker.js`. */
export interface RunningWorker {
  postMessage(message: unknown, transfer: readonly unknown[]): void;
  terminate(): unknown;
}

/** `onDeath` is for a worker that ends unasked, where the platform tells of that. */
export type StartWorker = (onDeath: (error: Error) => void) => RunningWorker;

export interface HostedServer {
  readonly reader: PortReader;
  /** Ending it stops the server. */
  readonly writer: PortWriter;
  readonly notice: WorkerProgram['notice'];
  /** Resolves once the server has stopped or died. */
  readonly ended: Promise<void>;
}

interface Launched {
  readonly program: Remote<WorkerProgram>;
  /** Rejects if the worker dies. */
  readonly ended: Promise<void>;
  stop(): void;
}

function launch(start: StartWorker): Launched {
  const [near, far] = openChannel();
  let stop = (): void => undefined;
  const ended = new Promise<void>((resolve, reject) => {
    const worker = start(reject);
    worker.postMessage(far, [far]);
    stop = () => {
      resolve();
      worker.terminate();
      near.close();
    };
  });
  return { program: wrap<WorkerProgram>(near), ended, stop };
}

export async function hostServer(start: StartWorker, files: EditorFiles, places: Places): Promise<HostedServer> {
  const threads = new Map<number, Launched>();
  const editor: Editor = proxy({
    ...files,
    async read(uri) {
      const bytes = await files.read(uri);
      // The editor's bytes may be part of a buffer that it goes on using, and a model must start on a multiple of 8.
      const own = bytes && new Uint8Array(bytes);
      return own && transfer(own, [own.buffer]);
    },
    async runThread(id, inheritance, port) {
      const thread = launch(start);
      threads.set(id, thread);
      const working = thread.program.work(editor, inheritance, transfer(port, [port]));
      await Promise.race([working.then(() => thread.ended), thread.ended]).finally(() => editor.stopThread(id));
    },
    stopThread(id) {
      threads.get(id)?.stop();
      threads.delete(id);
    },
  } satisfies Editor);

  const server = launch(start);
  const [near, far] = openChannel();
  const reader = new PortReader(near);
  const ended = server.ended
    .catch(() => reader.close())
    .finally(() => {
      for (const running of [server, ...threads.values()]) running.stop();
      near.close();
    });
  await Promise.race([server.program.serve(editor, places, transfer(far, [far])), server.ended]).catch(error => {
    server.stop();
    throw error;
  });
  return { reader, writer: new PortWriter(near, server.stop), notice: uris => server.program.notice(uris), ended };
}
