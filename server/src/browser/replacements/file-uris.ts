import { URI } from 'vscode-uri';
import { mountedPath, mountedUri } from '../mounts';
import { surroundings } from '../surroundings';

export { withLabels as labelOf } from '../labels';

export function pathOf(uri: string): string | undefined {
  return surroundings.places.schemes.some(scheme => uri.startsWith(`${scheme}:`))
    ? mountedPath(URI.parse(uri))
    : undefined;
}

/** A cell has its notebook's authority and path. The scheme is that of the folder that holds it. */
export function notebookOf(cell: string): string | undefined {
  const { authority, path } = URI.parse(cell);
  return surroundings.places.schemes
    .map(scheme => mountedPath({ scheme, authority, path }))
    .find(notebook => surroundings.mirror.contents.tops.some(top => notebook.startsWith(`${top}/`)));
}

export function uriOf(path: string): string {
  return mountedUri(path) ?? URI.file(path).toString();
}
