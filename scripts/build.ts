import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { sep } from 'node:path';
import { build, type BuildOptions, type Metafile } from 'esbuild';
import { crcOf } from '../server/src/model-store/folder';
import { decodeModel } from '../server/src/model-store/model-format';
import { FileError } from '../server/src/workspace/files';
import { forBrowser, NODE_GLOBALS } from './browser-modules';
import { knowledgeFiles } from './knowledge-files';
import { oneCore } from './one-core';
import { thirdPartyNotices } from './third-party-notices';

/** A model that matches its CRC is trusted, so a damaged one must not be given one. */
function crcOfIntact(name: string): number | undefined {
  const bytes = readFileSync(`models/${name}`);
  try {
    decodeModel(bytes);
  } catch (error) {
    throw new FileError(`models/${name}`, error);
  }
  return crcOf(bytes);
}

const MODEL_CRCS = Object.fromEntries(
  readdirSync('models')
    .filter(name => name.endsWith('.bin'))
    .map(name => [name, crcOfIntact(name)]),
);

const FOR_NODE: BuildOptions = {
  define: { BUNDLED_CRCS: JSON.stringify(MODEL_CRCS) },
  plugins: [knowledgeFiles],
  platform: 'node',
  target: 'node20',
  // The main file of jsonc-parser is UMD, whose requires cannot be bundled.
  mainFields: ['module', 'main'],
  // Names stay, so that a stack trace can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  // Escapes would make Bangla twice as long to scan.
  charset: 'utf8',
};

/**
 * Each is split into parts that load on demand. A part holds the code that one set of `import()`s shares, so in a
 * bundle with every command, `check` and `lsp` would start from twice as many files.
 */
const PROGRAMS = {
  check: 'server/src/cli/check/main.ts',
  lsp: 'server/src/cli/lsp/main.ts',
  commands: 'server/src/cli/main.ts',
  worker: 'server/src/worker.ts',
};

/** What every run of a program loads. */
const CORES: Partial<Record<string, string>> = {
  check: 'server/src/cli/check/run.ts',
  lsp: 'server/src/lsp/server.ts',
};

/** `dist/cli.js`, the path that editors and scripts know. */
const LAUNCHER = `#!/usr/bin/env node
const command = process.argv[2];
import(command === 'check' || command === 'lsp' ? \`./\${command}/main.mjs\` : './commands/main.mjs');
`;

const BUNDLES: readonly BuildOptions[] = [
  ...Object.entries(PROGRAMS).map(([name, entry]): BuildOptions => ({
    ...FOR_NODE,
    plugins: CORES[name] ? [knowledgeFiles, oneCore(CORES[name])] : [knowledgeFiles],
    entryPoints: { main: entry },
    outdir: `dist/${name}`,
    format: 'esm',
    splitting: true,
    outExtension: { '.js': '.mjs' },
    inject: ['scripts/commonjs-globals.mjs'],
    // Bundled CommonJS packages require Node's own modules, and esbuild's helper for that sees nothing injected.
    banner: { js: "import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);" },
  })),
  // CommonJS, which is all that VS Code 1.91 loads, and which Node 20 can both require and import.
  {
    ...FOR_NODE,
    entryPoints: { api: 'server/src/api.ts', extension: 'client/src/extension.ts' },
    format: 'cjs',
    external: ['vscode'],
  },
  // The model report inlines these two.
  { entryPoints: ['server/page/charts.ts', 'server/page/report.css'], entryNames: 'report', minify: true },
];

/** What the bundles above read as they run, by its path in the package. */
function installedFiles(): string[] {
  const filesIn = (folder: string): string[] =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map(name => `${folder}/${name.replaceAll(sep, '/')}`)
      .filter(path => statSync(path).isFile() && !path.endsWith('.md'));
  return [...filesIn('models'), ...filesIn('dist/knowledge'), 'dist/report.js', 'dist/report.css'];
}

/** Each is one file, since the editor starts a worker from its text. */
function browserBundles(): BuildOptions[] {
  const checker = {
    ...FOR_NODE,
    define: { ...FOR_NODE.define, INSTALLED_FILES: JSON.stringify(installedFiles()) },
    inject: [NODE_GLOBALS],
  };
  const bundles: BuildOptions[] = [
    { ...checker, entryPoints: { worker: 'server/src/browser/main.ts' }, format: 'iife' },
    { ...checker, entryPoints: { api: 'server/src/browser/api.ts' }, format: 'esm', outExtension: { '.js': '.mjs' } },
    { ...FOR_NODE, entryPoints: { extension: 'client/src/extension.ts' }, format: 'cjs', external: ['vscode'] },
  ];
  return bundles.map(forBrowser);
}

function buildAll(bundles: readonly BuildOptions[]): Promise<{ metafile: Metafile }[]> {
  return Promise.all(
    bundles.map(options => build({ outdir: 'dist', ...options, bundle: true, metafile: true, logLevel: 'warning' })),
  );
}

async function main(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  const results = [...(await buildAll(BUNDLES)), ...(await buildAll(browserBundles()))];
  writeFileSync('dist/cli.js', LAUNCHER, { mode: 0o755 });
  writeFileSync(
    'dist/THIRD-PARTY-NOTICES.txt',
    thirdPartyNotices(results.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
  );
}

void main();
