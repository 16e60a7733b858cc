import { readCommitMessage } from './commit-message';
import { isCode, mayHoldBangla, type DocumentFormat, type Format } from './detect';
import { readGettext } from './gettext';
import { lazy } from './lazy';
import { readWithUnixLineEnds } from './line-ends';
import { readPlainText } from './plain-text';
import type { Prose } from './prose';
import { readSubtitles } from './subtitles';

export { FORMATS, formatOf, isCode, mayHoldBangla, type Format } from './detect';

const READERS: Readonly<Record<DocumentFormat, (source: string) => Prose>> = {
  plaintext: readPlainText,
  markdown: source => lazy.markdown().readMarkdown(source),
  mdx: source => lazy.markdown().readMdx(source),
  html: source => lazy.html().readHtml(source),
  xml: source => lazy.html().readXml(source),
  latex: source => lazy.latex().readLatex(source),
  po: readGettext,
  json: source => lazy.json().readJson(source),
  yaml: source => lazy.yaml().readYaml(source),
  subtitles: readSubtitles,
  'git-commit': readCommitMessage,
  notebook: source => lazy.json().readNotebook(source),
};

/** The Bangla prose of a file. Broken markup is read as far as it goes; only markup nested thousands deep is refused. */
export function readProse(text: string, format: Format = 'plaintext'): Prose {
  if (!mayHoldBangla(text)) return { blocks: [] };
  try {
    return readWithUnixLineEnds(text, isCode(format) ? source => lazy.code().readCode(source, format) : READERS[format]);
  } catch (error) {
    throw error instanceof RangeError ? new Error(`too deeply nested to read as ${format}`, { cause: error }) : error;
  }
}
