// Importing this loads every format at once, for callers that cannot await `loadFormat`.
import * as appleStrings from './apple-strings';
import * as code from './code';
import * as commitMessage from './commit-message';
import * as fluent from './fluent';
import * as gettext from './gettext';
import * as html from './html';
import * as json from './json';
import * as latex from './latex';
import * as markdown from './markdown';
import * as notebook from './notebook';
import * as properties from './properties';
import * as subtitles from './subtitles';
import * as yaml from './yaml';
import { provideFormats } from './syntaxes';

provideFormats({
  appleStrings,
  code,
  commitMessage,
  fluent,
  gettext,
  html,
  json,
  latex,
  markdown,
  notebook,
  properties,
  subtitles,
  yaml,
});
