import { type DocumentFormat, type Format, isCode } from './detect';
import { PLAIN_TEXT, UNKNOWN_TEXT } from './plain-text';
import type { Prose } from './prose';
import type { Syntax } from './sections';

/** The modules that set up a parser or a large table. Each costs nothing until a document needs it. */
const IMPORTS = {
  appleStrings: () => import('./apple-strings'),
  code: () => import('./code'),
  commitMessage: () => import('./commit-message'),
  fluent: () => import('./fluent'),
  gettext: () => import('./gettext'),
  html: () => import('./html'),
  json: () => import('./json'),
  latex: () => import('./latex'),
  markdown: () => import('./markdown'),
  notebook: () => import('./notebook'),
  properties: () => import('./properties'),
  subtitles: () => import('./subtitles'),
  yaml: () => import('./yaml'),
};
type ModuleName = keyof typeof IMPORTS;
export type FormatModules = { readonly [Name in ModuleName]: Awaited<ReturnType<(typeof IMPORTS)[Name]>> };

interface Recipe {
  readonly needs?: ModuleName;
  readonly build: (modules: FormatModules) => Syntax;
}

const whole = (read: (source: string) => Prose): Syntax => ({ cut: ({ length }) => [{ length, read }] });

/** Astro keeps a page's script between two rules at its top, and Jekyll its settings. */
const afterCodeFence = (page: string): number => /^---[ \t]*[\r\n][^]*?(?<=[\r\n])---/.exec(page)?.[0].length ?? 0;

function from<Name extends ModuleName>(needs: Name, build: (module: FormatModules[Name]) => Syntax): Recipe {
  return { needs, build: modules => build(modules[needs]) };
}

const DOCUMENTS: Readonly<Record<DocumentFormat, Recipe>> = {
  plaintext: { build: () => PLAIN_TEXT },
  markdown: from('markdown', ({ MARKDOWN }) => MARKDOWN),
  mdx: from('markdown', ({ MDX }) => MDX),
  html: from('html', ({ readHtml }) => ({ ...whole(readHtml), bodyStart: afterCodeFence })),
  xml: from('html', ({ readXml }) => whole(readXml)),
  latex: from('latex', ({ readLatex }) => whole(readLatex)),
  po: from('gettext', ({ GETTEXT }) => GETTEXT),
  json: from('json', ({ JSON_SYNTAX }) => JSON_SYNTAX),
  yaml: from('yaml', ({ readYaml }) => whole(readYaml)),
  properties: from('properties', ({ readProperties }) => whole(readProperties)),
  fluent: from('fluent', ({ FLUENT }) => FLUENT),
  strings: from('appleStrings', ({ APPLE_STRINGS }) => APPLE_STRINGS),
  subtitles: from('subtitles', ({ SUBTITLES }) => SUBTITLES),
  'git-commit': from('commitMessage', ({ readCommitMessage }) => whole(readCommitMessage)),
  notebook: from('notebook', ({ readNotebook }) => whole(readNotebook)),
  unknown: { build: () => UNKNOWN_TEXT },
};

function recipeFor(format: Format): Recipe {
  return isCode(format) ? from('code', ({ readCode }) => whole(source => readCode(source, format))) : DOCUMENTS[format];
}

const loaded: Partial<FormatModules> = {};

/** Reading is synchronous, so whoever learns a document's format awaits this first. */
export async function loadFormat(format: Format): Promise<void> {
  const { needs } = recipeFor(format);
  if (needs && !loaded[needs]) Object.assign(loaded, { [needs]: await IMPORTS[needs]() });
}

export function provideFormats(modules: FormatModules): void {
  Object.assign(loaded, modules);
}

export function syntaxOf(format: Format): Syntax {
  const { needs, build } = recipeFor(format);
  if (needs && !loaded[needs]) throw new Error(`Await loadFormat('${format}') or import formats/all before reading.`);
  return build(loaded as FormatModules);
}
