// Importing this loads every format at once, for callers that cannot await `loadFormat`.
import * as appleStrings from './apple-strings';
import * as asciidoc from './asciidoc';
import * as code from './code';
import * as commitMessage from './commit-message';
import * as csv from './csv';
import * as fluent from './fluent';
import * as gettext from './gettext';
import * as html from './html';
import * as json from './json';
import * as latex from './latex';
import * as markdown from './markdown';
import * as notebook from './notebook';
import * as org from './org';
import * as properties from './properties';
import * as rst from './rst';
import * as subtitles from './subtitles';
import * as typst from './typst';
import * as yaml from './yaml-parts';
import { provideFormats } from './syntaxes';

provideFormats({
  appleStrings,
  asciidoc,
  code,
  commitMessage,
  csv,
  fluent,
  gettext,
  html,
  json,
  latex,
  markdown,
  notebook,
  org,
  properties,
  rst,
  subtitles,
  typst,
  yaml,
});
