import {
  createConnection,
  ErrorCodes,
  Message,
  ResponseError,
  type Connection,
  type ConnectionOptions,
} from 'vscode-languageserver/node';

/** Requests that come at the wrong time are sent here, since the library can answer only through a handler. */
const REFUSED = 'bangla-lint/refused';

export type Connect = (options: ConnectionOptions) => Connection;

const onStandardStreams: Connect = options => createConnection(process.stdin, process.stdout, options);

/** A connection that serves only between `initialize` and `shutdown`, as LSP demands. */
export function openConnection(connect = onStandardStreams): Connection {
  let stage: 'new' | 'serving' | 'shut down' = 'new';
  const admit = (message: Message): Message | undefined => {
    if (Message.isNotification(message)) return stage === 'serving' || message.method === 'exit' ? message : undefined;
    if (!Message.isRequest(message)) return message;
    if (stage !== (message.method === 'initialize' ? 'new' : 'serving'))
      return { ...message, method: REFUSED } as Message;
    stage = message.method === 'shutdown' ? 'shut down' : 'serving';
    return message;
  };
  const connection = connect({
    messageStrategy: {
      handleMessage(message, next) {
        const admitted = admit(message);
        return admitted && next(admitted);
      },
    },
  });
  connection.onRequest(REFUSED, () =>
    stage === 'new'
      ? new ResponseError(ErrorCodes.ServerNotInitialized, 'The server is not initialized.')
      : new ResponseError(ErrorCodes.InvalidRequest, `The server is already ${stage}.`),
  );
  return connection;
}
