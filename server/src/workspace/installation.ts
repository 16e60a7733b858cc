import { dirname, join } from 'node:path';
import { up } from 'empathic/package';

/** A file that ships with the package, found the same way from the bundles and from the source. */
export function installedPath(...parts: string[]): string {
  return join(dirname(up({ cwd: __dirname }) as string), ...parts);
}
