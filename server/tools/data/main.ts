// The first step of `npm run build`: checks server/data, and writes it in the forms that the checker imports.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileBijoy } from './bijoy';
import { compileComparison } from './comparison';
import { DATA_FOLDER, DataError } from './data-file';
import { compileHomophones } from './homophones';
import { compileMorphology } from './morphology';
import { compileWordClasses } from './word-classes';
import { compileWordTables } from './word-tables';

const COMPILED_FOLDER = join(__dirname, '../../src/knowledge/compiled');

/** Each writes the JSON file of its name. They load in turn, since one may run code that imports an earlier one's file. */
const COMPILERS: Record<string, (folder: string) => unknown> = {
  'word-classes': compileWordClasses,
  'listed-words': async folder => (await import('./listed-words')).compileListedWords(folder),
  'word-tables': compileWordTables,
  homophones: compileHomophones,
  morphology: compileMorphology,
  'verb-index': async () => (await import('./verb-index')).compileVerbIndex(),
  bijoy: compileBijoy,
  comparison: compileComparison,
  rules: async folder => (await import('./rules')).compileRules(folder),
};

async function main(): Promise<void> {
  mkdirSync(COMPILED_FOLDER, { recursive: true });
  for (const [name, compile] of Object.entries(COMPILERS))
    writeFileSync(join(COMPILED_FOLDER, `${name}.json`), JSON.stringify(await compile(DATA_FOLDER)));
}

main().catch((error: unknown) => {
  console.error(error instanceof DataError ? error.message : error);
  process.exitCode = 1;
});
