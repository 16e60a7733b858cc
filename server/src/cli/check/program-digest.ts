import { createHash } from 'node:crypto';
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../../../package.json';
import { installedModelFolder } from '../../model-store/folder';
import { PREAMBLE_BYTES } from '../../model-store/model-format';
import { installedPath } from '../../workspace/installation';
import { bytesIfReadable } from '../../workspace/plain-bytes';

/** It holds the checksum of the rest. */
function preambleOf(path: string): Buffer {
  const [file, preamble] = [openSync(path, 'r'), Buffer.alloc(PREAMBLE_BYTES)];
  try {
    readSync(file, preamble);
    return preamble;
  } finally {
    closeSync(file);
  }
}

const filesIn = (folder: string): string[] =>
  readdirSync(folder)
    .sort()
    .map(name => join(folder, name));

/** Differs between any two builds that may find different things, and not between two installations of one. */
export function programDigest(): string {
  // Node brings the tables of Unicode. The name of each part of a bundle is a hash of its code.
  const hash = createHash('sha256').update(`${version} ${process.version} ${readdirSync(__dirname).sort()}`);
  for (const path of filesIn(installedPath('dist', 'knowledge'))) hash.update(readFileSync(path));
  for (const path of filesIn(installedModelFolder()).filter(path => path.endsWith('.bin')))
    hash.update(preambleOf(path)).update(String(statSync(path).size));
  const translation = join(installedModelFolder(), 'translation');
  for (const name of readdirSync(translation, { recursive: true, encoding: 'utf8' }).sort())
    hash.update(name).update(bytesIfReadable(join(translation, name)) ?? '');
  return hash.digest('base64');
}
