import { decodeHTMLStrict } from 'entities/decode';
import { mayHoldBijoy } from '../text/bijoy-sign';
import type { Span } from '../text/span';
import { asValue, nested } from './block-views';
import { mayHoldBangla } from './detect';
import { Flow, parseTag } from './flow';
import { findPassages } from './layout';
import { splitAtBlankLines, splitLines } from './lines';
import { decliningInMarkup } from './mapped-block';
import type { Block } from './prose';

const PLACEHOLDERS = [
  /\{\{[^{}]{0,200}\}\}\}?|\{%[^{}]{0,200}%\}/, // Mustache, i18next, Jinja
  /[$%#@]\{[^{}]{0,200}\}|\{[^{}\u0980-\u09ff]{0,200}\}|\{[^\s{}]{1,40}\}/, // ICU, Python, Ruby, .NET
  /%(?:\(\w+\)|<\w+>|\d+\$)?[-+#0]*[\d*]*(?:\.[\d*]+)?(?:hh|ll|[hlLz])?[a-zA-Z@](?:\w*%)?|%\d+/, // printf, Qt
  /\$\w*\([^()]{0,100}\)|\$[A-Za-z_\d]\w*\$?|(?<![^\s(]):[a-z_]\w*/, // i18next, shells, Chrome, Laravel
  /`[^`'\n]{1,200}`/,
];
const PARTS = {
  choice: /\{\s*\w+\s*,\s*(?:plural|select|selectordinal)\s*,(?:\s*offset:\d+)?\s*=?\w+\s*\{/,
  branch: /\}\s*=?\w+\s*\{(?!\w+\})/,
  subtitleStyle: /\{\\[^{}]{0,100}\}/,
  placeholder: new RegExp(PLACEHOLDERS.map(pattern => pattern.source).join('|')),
  choiceEnd: /\}\s*\}/,
  count: /#/,
  tag: /<\/?\w[^<>]{0,1000}>/,
  entity: /&#?\w{1,32};/,
  accelerator: / ?\([&_~]\w\)|(?<!\w)[&_~](?=[\u0985-\u09b9])/,
  alternative: / \| /,
};
const MARKUP = new RegExp(
  Object.entries(PARTS)
    .map(([name, pattern]) => `(?<${name}>${pattern.source})`)
    .join('|'),
  'g',
);
const SPECIAL = /[{}<>%$&#`]/;

function readPassage(source: string, passage: Span, flow: Flow): void {
  let at = passage.start,
    choices = 0;
  for (const { 0: written, index, groups = {} } of source.slice(passage.start, passage.end).matchAll(MARKUP)) {
    if (choices === 0 && (groups.count ?? groups.choiceEnd ?? groups.branch)) continue;
    const start = passage.start + index,
      end = start + written.length;
    flow.text?.copy(at, start);
    at = end;
    if (groups.choice) choices++;
    if (groups.choiceEnd) choices--;

    // To the sentence around it, a choice between plural forms is one unknown word. Each form is read on its own.
    if (groups.choice) flow.text?.opaque(start, end);
    if (groups.choice ?? groups.branch ?? groups.choiceEnd ?? groups.alternative) flow.endBlock();
    if (groups.placeholder ?? groups.count ?? groups.choiceEnd) flow.text?.opaque(start, end);
    else if (groups.tag) flow.tag(parseTag(source, { start, end }));
    else if (groups.entity) flow.text?.substitute(start, end, decodeHTMLStrict(written));
  }
  flow.text?.copy(at, passage.end);
  flow.endBlock();
}

/** Whether the line breaks of a string are known to be mere wraps, or its layout has to tell. */
export type LineBreaks = 'wraps' | 'layout';

/** The prose of an interface string, a comment or a subtitle, already freed of its quoting. Placeholders are opaque. */
export function readMessage(message: Block, lineBreaks: LineBreaks = 'layout'): Block[] {
  const { text } = message;
  if (!mayHoldBangla(text) && !mayHoldBijoy(text)) return [];
  const lines = splitLines(text);
  const passages =
    lineBreaks === 'layout'
      ? findPassages(lines)
      : splitAtBlankLines(lines).map(group => ({ start: group[0].start, end: group[group.length - 1].end }));
  return passages.flatMap(passage => {
    const flow = new Flow(text, decliningInMarkup(SPECIAL, text));
    readPassage(text, passage, flow);
    return flow.blocks.map(block => nested(message, block));
  });
}

/** `readMessage` for a string that a program reads. */
export function readValue(value: Block, lineBreaks?: LineBreaks): Block[] {
  return readMessage(value, lineBreaks).map(asValue);
}
