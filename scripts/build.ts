import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { thirdPartyNotices } from './third-party-notices';

const { metafile } = buildSync({
  entryPoints: {
    extension: 'client/src/extension.ts',
    cli: 'server/src/cli/main.ts',
    worker: 'server/src/worker.ts',
    api: 'server/src/api.ts',
  },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  // The main file of jsonc-parser is UMD, whose requires cannot be bundled.
  mainFields: ['module', 'main'],
  metafile: true,
});

// The model report inlines these two.
const page = buildSync({ entryPoints: ['server/page/charts.ts', 'server/page/report.css'], entryNames: 'report', outdir: 'dist', bundle: true, minify: true, metafile: true });

writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices(Object.keys({ ...metafile.inputs, ...page.metafile.inputs })));
