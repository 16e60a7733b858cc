export const WORD_EXTENSIONS = ['docx', 'docm', 'dotx', 'dotm'];

/** For each format: the editors' language ids besides its own name, and after the bar its file extensions. */
const DOCUMENTS = {
  plaintext: 'text plain | txt text',
  markdown: 'gfm rmd quarto pandoc | md markdown mdown mkd rmd qmd',
  mdx: 'markdown.mdx | mdx',
  html: 'vue svelte astro handlebars htmldjango | html htm xhtml vue svelte astro hbs',
  xml: 'xsl svg xliff | xml svg xlf xliff resx',
  latex: 'tex plaintex | tex ltx',
  rst: 'restructuredtext | rst',
  asciidoc: 'adoc asciidoctor | adoc asciidoc asc',
  typst: '| typ',
  org: '| org',
  csv: 'csv_semicolon csv_pipe | csv',
  tsv: '| tsv',
  po: 'gettext | po',
  json: 'jsonc arb | json jsonc arb',
  yaml: '| yaml yml',
  properties: 'java-properties jproperties | properties',
  fluent: '| ftl',
  strings: '| strings',
  subtitles: 'srt vtt webvtt | srt vtt',
  'git-commit': 'gitcommit scminput |',
  notebook: '| ipynb',
  docx: `| ${WORD_EXTENSIONS.join(' ')}`,
  unknown: '|',
} as const;

const CODE = {
  c: 'objective-c | c h',
  cpp: '| cpp cc cxx hpp',
  csharp: 'cs | cs',
  css: '| css',
  dart: '| dart',
  go: '| go',
  java: '| java',
  javascript: 'javascriptreact jsx | js mjs cjs jsx',
  kotlin: '| kt kts',
  lua: '| lua',
  php: '| php',
  python: '| py',
  r: '| r',
  ruby: '| rb',
  rust: '| rs',
  shellscript: 'sh bash zsh | sh bash zsh',
  sql: '| sql',
  swift: '| swift',
  toml: '| toml',
  typescript: '| ts mts cts',
  typescriptreact: 'tsx | tsx',
} as const;

export type DocumentFormat = keyof typeof DOCUMENTS;
export type CodeFormat = keyof typeof CODE;
export type Format = DocumentFormat | CodeFormat;

const ALL: Readonly<Record<Format, string>> = { ...DOCUMENTS, ...CODE };
export const FORMATS = Object.keys(ALL) as Format[];

function indexBy(namesOf: (format: Format) => string): Map<string, Format> {
  return new Map(FORMATS.flatMap(format => (namesOf(format).match(/\S+/g) ?? []).map(name => [name, format])));
}

const BY_LANGUAGE = indexBy(format => `${format} ${ALL[format].split('|')[0]}`);
const BY_EXTENSION = indexBy(format => ALL[format].split('|')[1]);

/** Editors call these by the more general name. */
const SPECIAL_CASES: Partial<Record<Format, Format>> = { mdx: 'markdown', notebook: 'json' };

function formatOfPath(path: string): Format | undefined {
  if (/(?:^|[\\/])(?:COMMIT_EDITMSG|MERGE_MSG|TAG_EDITMSG)$/.test(path)) return 'git-commit';
  return BY_EXTENSION.get(/\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? '');
}

/** The format of a document, or undefined if it is of no known kind. The editor's word counts, unless the file's name says more. */
export function formatOf({ languageId = '', path = '' }: { languageId?: string; path?: string }): Format | undefined {
  const byLanguage = BY_LANGUAGE.get(languageId.toLowerCase()),
    byPath = formatOfPath(path);
  // Editors call any file that they do not know plain text.
  if (byLanguage === 'plaintext' && !byPath && /[^\\/]\.[A-Za-z]\w*$|(?:^|[\\/])\.\w+$/.test(path)) return 'unknown';
  const pathSaysMore =
    byPath && (byLanguage === undefined || byLanguage === 'plaintext' || byLanguage === SPECIAL_CASES[byPath]);
  return pathSaysMore ? byPath : byLanguage;
}

export function isCode(format: Format): format is CodeFormat {
  return format in CODE;
}

/** A quick look for Bangla, as letters, escapes or character references, so that other text costs no parsing. */
export function mayHoldBangla(text: string): boolean {
  return /[\u0985-\u09b9\u09dc-\u09df]|(?:\\u\{?|&#x)0*9[89a-f]|&#0*2[45]\d\d/i.test(text);
}

/** Tables are mostly data, and often a list of people. */
export const isTable = (format: Format | undefined): boolean => format === 'csv' || format === 'tsv';
