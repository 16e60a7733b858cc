import { join } from 'node:path';
import { INSTALLATION } from '../installed';

export function installedPath(...parts: string[]): string {
  return join(INSTALLATION, ...parts);
}
