import type { EntryFormat } from '../../src/formats/entries/formats';

type Writer = (strings: readonly string[], sources: readonly string[]) => string;

const quoted = (text: string): string => JSON.stringify(text);
const inXml = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const lines = (strings: readonly string[], line: (text: string, at: number) => string): string =>
  strings.map((text, at) => `${line(text, at)}\n`).join('');

/** By a file's extension: its format, and how it holds strings that have these sources. */
export const WRITERS: Readonly<Record<string, readonly [EntryFormat, Writer]>> = {
  json: ['json', strings => `{\n${lines(strings, (text, at) => `"k${at}": ${quoted(text)},`)}"last": ""\n}`],
  yml: ['yaml', strings => `app:\n${lines(strings, (text, at) => `  k${at}: ${quoted(text)}`)}`],
  properties: ['properties', strings => lines(strings, (text, at) => `k${at}=${text}`)],
  strings: ['strings', strings => lines(strings, (text, at) => `"k${at}" = ${quoted(text)};`)],
  ftl: ['fluent', strings => lines(strings, (text, at) => `k${at} = ${text}`)],
  xml: [
    'xml',
    strings =>
      `<resources>\n${lines(strings, (text, at) => `<string name="k${at}">${inXml(text)}</string>`)}</resources>`,
  ],
  xlf: [
    'xml',
    (strings, sources) => {
      const unit = (text: string, at: number): string =>
        `<trans-unit id="k${at}"><source>${inXml(sources[at])}</source><target>${inXml(text)}</target></trans-unit>`;
      return `<xliff><file><body>\n${lines(strings, unit)}</body></file></xliff>`;
    },
  ],
  po: [
    'po',
    (strings, sources) =>
      lines(strings, (text, at) => `#: app.c:${at}\nmsgid ${quoted(sources[at])}\nmsgstr ${quoted(text)}\n`),
  ],
  md: ['markdown', strings => strings.join('\n\n')],
};
