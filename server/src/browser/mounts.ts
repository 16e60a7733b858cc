// The server works with paths. Each file system of the editor is one folder at their root: vscode-vfs://github/a/b is /vscode-vfs:github/a/b.
import { resolve } from 'node:path';
import { URI } from 'vscode-uri';

const MOUNTED = /^\/([^/:]+):([^/]*)(.*)$/s;

export function mountedPath({ scheme, authority, path }: Pick<URI, 'scheme' | 'authority' | 'path'>): string {
  return `/${scheme}:${authority}${resolve('/', path)}`.replace(/\/$/, '');
}

/** Undefined for a path on none of the editor's file systems. */
export function mountedUri(mounted: string): string | undefined {
  const [, scheme, authority, path] = MOUNTED.exec(mounted) ?? [];
  return scheme && URI.from({ scheme, authority, path: path || '/' }).toString();
}
