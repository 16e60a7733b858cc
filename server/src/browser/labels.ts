// A mounted path means nothing to the user, who knows a file by its place in the Explorer.
import { Message } from 'vscode-jsonrpc';
import { surroundings } from './surroundings';

/** The editor's name for each folder of the workspace, by its mounted path. */
export const folderNames = new Map<string, string>();

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** What follows a path in a sentence, or a folder in a path. */
const END_OF_NAME = String.raw`(?=/|[.,:;?।)”\x60]*(?:\s|$))`;

/** Starts each mounted path in the text at its workspace folder, or else at the root of its file system. */
export function withLabels(text: string): string {
  const innermostFirst = [...folderNames.keys()].sort((a, b) => b.length - a.length);
  const starts = [
    ...innermostFirst.map(folder => escaped(folder) + END_OF_NAME),
    // A drive on Windows has a slash before it only in a URI.
    ...surroundings.places.schemes.map(scheme => String.raw`/${escaped(scheme)}:[^/\s]*(?:/(?=[a-z]:/)|(?=/))`),
  ];
  return text.replace(RegExp(`(?<![\\w/])(?:${starts.join('|')})`, 'g'), start => folderNames.get(start) ?? '');
}

interface Worded {
  readonly message?: unknown;
}

const labelled = <T extends Worded>(part: T): T =>
  typeof part.message === 'string' ? { ...part, message: withLabels(part.message) } : part;

/** Notifications, questions, the log and errors all have their words in a field named `message`. */
export function forTheUser(message: Message): Message {
  if (Message.isResponse(message))
    return message.error ? ({ ...message, error: labelled(message.error) } as Message) : message;
  const { params } = message as Message & { params?: Worded };
  return params ? ({ ...message, params: labelled(params) } as Message) : message;
}
