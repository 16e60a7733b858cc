import { existsSync } from 'node:fs';
import { buildSync } from 'esbuild';

const entryPoints = {
  extension: 'client/src/extension.ts',
  cli: 'server/src/cli/main.ts',
  trainer: 'server/src/training/worker.ts',
};

buildSync({
  entryPoints: Object.fromEntries(Object.entries(entryPoints).filter(([, file]) => existsSync(file))),
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
});
