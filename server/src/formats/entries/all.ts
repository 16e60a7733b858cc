// Importing this loads every reader of entries at once, for the API and tests, which cannot `import()`.
import { APPLE_STRINGS_ENTRIES } from './apple-strings';
import { FLUENT_ENTRIES } from './fluent';
import { GETTEXT_ENTRIES } from './gettext';
import { provideEntrySyntaxes } from './index';
import { JSON_ENTRIES } from './json';
import { MARKDOWN_ENTRIES, MDX_ENTRIES } from './markdown';
import { PROPERTIES_ENTRIES } from './properties';
import { XML_ENTRIES } from './xml';
import { YAML_ENTRIES } from './yaml';

provideEntrySyntaxes({
  fluent: FLUENT_ENTRIES,
  json: JSON_ENTRIES,
  markdown: MARKDOWN_ENTRIES,
  mdx: MDX_ENTRIES,
  po: GETTEXT_ENTRIES,
  properties: PROPERTIES_ENTRIES,
  strings: APPLE_STRINGS_ENTRIES,
  xml: XML_ENTRIES,
  yaml: YAML_ENTRIES,
});
