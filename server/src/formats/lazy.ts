/* eslint-disable @typescript-eslint/no-require-imports -- the only way to load a module both late and at once */

/** Modules that set up a parser or a large table. Each costs nothing until a document needs it. */
export const lazy = {
  markdown: () => require('./markdown') as typeof import('./markdown'),
  html: () => require('./html') as typeof import('./html'),
  latex: () => require('./latex') as typeof import('./latex'),
  json: () => require('./json') as typeof import('./json'),
  yaml: () => require('./yaml') as typeof import('./yaml'),
  code: () => require('./code') as typeof import('./code'),
  entities: () => require('entities/decode') as typeof import('entities/decode'),
};
