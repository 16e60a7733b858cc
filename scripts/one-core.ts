import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/**
 * esbuild makes a file for each set of `import()`s that share code, which would cut what every run loads into dozens of
 * files, at a millisecond each. If all that is loaded on demand imports `core` too, all of that stays in one.
 */
export function oneCore(core: string): Plugin {
  const namespace = 'with-core';
  return {
    name: 'one-core',
    setup(build) {
      build.onResolve({ filter: /^\./ }, async ({ kind, path, importer, resolveDir }) => {
        if (kind !== 'dynamic-import' || importer.includes('node_modules')) return undefined;
        const target = await build.resolve(path, { kind: 'import-statement', resolveDir });
        return target.path === resolve(core) ? undefined : { namespace, path: target.path };
      });
      build.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: `import ${JSON.stringify(resolve(core))}; export * from ${JSON.stringify(path)};`,
        resolveDir: '.',
      }));
    },
  };
}
