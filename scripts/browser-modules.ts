import { dirname, resolve } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';

const NODE = './server/src/browser/node';
const REPLACEMENTS = './server/src/browser/replacements';

/** A module of Node's that is not listed, or a name that its stand-in lacks, fails the build. */
const PACKAGES = {
  'node:buffer': `${NODE}/buffer.ts`,
  'node:crypto': `${NODE}/crypto.ts`,
  'node:events': 'events',
  'node:fs': `${NODE}/fs.ts`,
  'node:fs/promises': `${NODE}/fs-promises.ts`,
  'node:os': `${NODE}/system.ts`,
  'node:path': 'path-browserify',
  'node:stream/consumers': `${NODE}/system.ts`,
  'node:timers/promises': `${NODE}/system.ts`,
  'node:url': `${NODE}/system.ts`,
  'node:util': `${NODE}/system.ts`,
  'node:worker_threads': `${NODE}/worker-threads.ts`,
  'node:zlib': `${NODE}/zlib.ts`,
  'env-paths': `${REPLACEMENTS}/env-paths.ts`,
  'proper-lockfile': `${REPLACEMENTS}/lockfile.ts`,
  'vscode-languageclient/node': 'vscode-languageclient/browser',
  'vscode-languageserver/node': 'vscode-languageserver/browser',
};

/** The project's own files that a browser has another version of. */
const FILES = {
  'client/src/launch': 'client/src/browser/launch.ts',
  'server/src/lsp/file-uris': `${REPLACEMENTS}/file-uris.ts`,
  'server/src/threads/hosts': `${REPLACEMENTS}/hosts.ts`,
  'server/src/workspace/disk': `${REPLACEMENTS}/disk.ts`,
  'server/src/workspace/installation': `${REPLACEMENTS}/installation.ts`,
  'server/src/workspace/replace-file': `${REPLACEMENTS}/replace-file.ts`,
};

/** Tasks of `worker.ts` that only the command line gives. */
const LEFT_OUT = ['server/src/cli/check/tasks', 'server/src/scoring/tasks'];

const browserFiles: Plugin = {
  name: 'browser-files',
  setup(build) {
    const replaced = new Map(Object.entries(FILES).map(([file, version]) => [resolve(file), resolve(version)]));
    const leftOut = new Set(LEFT_OUT.map(file => resolve(file)));
    build.onResolve({ filter: /^\.\.?\// }, ({ path, importer }) => {
      const file = resolve(dirname(importer), path);
      if (leftOut.has(file)) return { path, namespace: 'left-out' };
      return replaced.has(file) ? { path: replaced.get(file) } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'left-out' }, () => ({
      contents: "throw new Error('This needs the command line.');",
    }));
  },
};

/** Builds the same sources with stand-ins for Node. */
export function forBrowser(options: BuildOptions): BuildOptions {
  return {
    ...options,
    platform: 'browser',
    target: 'es2023',
    mainFields: ['browser', 'module', 'main'],
    alias: PACKAGES,
    plugins: [browserFiles, ...(options.plugins ?? [])],
    outdir: 'dist/browser',
  };
}

export const NODE_GLOBALS = `${NODE}/globals.ts`;
