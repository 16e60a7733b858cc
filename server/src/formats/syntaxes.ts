import { type DocumentFormat, type Format, isCode } from './detect';
import { PLAIN_TEXT, UNKNOWN_TEXT } from './plain-text';
import type { ReadingOptions } from './prose';
import type { Syntax } from './sections';
import { WORD_TEXT } from './word-text';

/** The modules that set up a parser or a large table. Each costs nothing until a document needs it. */
const IMPORTS = {
  appleStrings: () => import('./apple-strings'),
  asciidoc: () => import('./asciidoc'),
  code: () => import('./code'),
  commitMessage: () => import('./commit-message'),
  csv: () => import('./csv'),
  fluent: () => import('./fluent'),
  gettext: () => import('./gettext'),
  html: () => import('./html'),
  json: () => import('./json'),
  latex: () => import('./latex'),
  markdown: () => import('./markdown'),
  notebook: () => import('./notebook'),
  org: () => import('./org'),
  properties: () => import('./properties'),
  rst: () => import('./rst'),
  subtitles: () => import('./subtitles'),
  typst: () => import('./typst'),
  yaml: () => import('./yaml-parts'),
};
type ModuleName = keyof typeof IMPORTS;
export type FormatModules = { readonly [Name in ModuleName]: Awaited<ReturnType<(typeof IMPORTS)[Name]>> };

interface Recipe {
  readonly needs?: ModuleName;
  readonly build: (modules: FormatModules, options: ReadingOptions) => Syntax;
}

function from<Name extends ModuleName>(
  needs: Name,
  build: (module: FormatModules[Name], options: ReadingOptions) => Syntax,
): Recipe {
  return { needs, build: (modules, options) => build(modules[needs], options) };
}

const DOCUMENTS: Readonly<Record<DocumentFormat, Recipe>> = {
  plaintext: { build: () => PLAIN_TEXT },
  markdown: from('markdown', ({ markdownSyntax }, options) => markdownSyntax(options)),
  mdx: from('markdown', ({ mdxSyntax }, options) => mdxSyntax(options)),
  html: from('html', ({ HTML }) => HTML),
  xml: from('html', ({ XML }) => XML),
  latex: from('latex', ({ LATEX }) => LATEX),
  rst: from('rst', ({ RST }) => RST),
  asciidoc: from('asciidoc', ({ ASCIIDOC }) => ASCIIDOC),
  typst: from('typst', ({ TYPST }) => TYPST),
  org: from('org', ({ ORG }) => ORG),
  csv: from('csv', ({ CSV }) => CSV),
  tsv: from('csv', ({ TSV }) => TSV),
  po: from('gettext', ({ GETTEXT }) => GETTEXT),
  json: from('json', ({ JSON_SYNTAX }) => JSON_SYNTAX),
  yaml: from('yaml', ({ YAML }) => YAML),
  properties: from('properties', ({ PROPERTIES }) => PROPERTIES),
  fluent: from('fluent', ({ FLUENT }) => FLUENT),
  strings: from('appleStrings', ({ APPLE_STRINGS }) => APPLE_STRINGS),
  subtitles: from('subtitles', ({ SUBTITLES }) => SUBTITLES),
  'git-commit': from('commitMessage', ({ COMMIT_MESSAGE }) => COMMIT_MESSAGE),
  notebook: from('notebook', ({ notebookSyntax }, options) => notebookSyntax(options)),
  docx: { build: () => WORD_TEXT },
  unknown: { build: () => UNKNOWN_TEXT },
};

function recipeFor(format: Format): Recipe {
  return isCode(format) ? from('code', ({ codeSyntax }) => codeSyntax(format)) : DOCUMENTS[format];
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

export function syntaxOf(format: Format, options: ReadingOptions = {}): Syntax {
  const { needs, build } = recipeFor(format);
  if (needs && !loaded[needs]) throw new Error(`Await loadFormat('${format}') or import formats/all before reading.`);
  return build(loaded as FormatModules, options);
}
