import {
  AbstractMessageReader,
  AbstractMessageWriter,
  type DataCallback,
  type Disposable,
  type Message,
} from 'vscode-jsonrpc';
import type { Port } from './contract';

/** Messages travel as JSON, as they do over a pipe: a structured clone would keep `undefined` and pass over `toJSON`. */
export class PortReader extends AbstractMessageReader {
  /** `prepare` holds up a message, and all that follow it, until it settles. */
  constructor(
    private readonly port: Port,
    private readonly prepare?: (message: Message) => Promise<void>,
  ) {
    super();
  }

  listen(callback: DataCallback): Disposable {
    let earlier = Promise.resolve();
    this.port.onmessage = ({ data }) => {
      const message = JSON.parse(data as string) as Message;
      earlier = earlier
        .then(() => this.prepare?.(message))
        .finally(() => callback(message))
        .catch(error => this.fireError(error));
    };
    return { dispose: () => this.port.close() };
  }

  /** The other end has gone. */
  close(): void {
    this.fireClose();
  }
}

export class PortWriter extends AbstractMessageWriter {
  constructor(
    private readonly port: Port,
    readonly end: () => void = () => port.close(),
  ) {
    super();
  }

  async write(message: Message): Promise<void> {
    this.port.postMessage(JSON.stringify(message));
  }
}
