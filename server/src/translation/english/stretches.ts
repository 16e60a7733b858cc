import { Parser } from 'htmlparser2';
import { isScalar, parseAllDocuments, visit } from 'yaml';
import { type Format, isCode } from '../../formats/detect';
import { htmlRoleOf } from '../../formats/flow';
import { findPassages } from '../../formats/layout';
import { blankLine, joinSpans, splitLines } from '../../formats/lines';
import { MARKDOWN } from '../../formats/markdown';
import { markdownParser, mdxParser } from '../../formats/markdown-syntax';
import type { Span } from '../../text/span';

/** Text that may be reworded, and how it is written. Keys, quotes and the markup of blocks lie outside it. */
export interface Stretch extends Span {
  readonly style: 'text' | 'markup' | 'latex' | 'comment' | 'string' | 'yaml single' | 'yaml plain';
  /** It may as well be a name or an option. */
  readonly isValue?: boolean;
  /** What starts each further line, besides white space. */
  readonly margin?: string;
}

const moved = (stretches: Stretch[], by: number): Stretch[] =>
  stretches.map(stretch => ({ ...stretch, start: stretch.start + by, end: stretch.end + by }));

const within = (text: string, { start, end }: Span, read: (part: string) => Stretch[]): Stretch[] =>
  moved(read(text.slice(start, end)), start);

/** A named group is a stretch. What matches without one is passed over. */
function matching(text: string, ...patterns: RegExp[]): Stretch[] {
  const pattern = new RegExp(patterns.map(({ source }) => source).join('|'), 'dgm');
  return [...text.matchAll(pattern)].flatMap(({ indices }) =>
    Object.entries(indices?.groups ?? {}).flatMap(([name, place]) => {
      const style = name.replace(/\d+$/, '') as Stretch['style'];
      return place ? [{ start: place[0], end: place[1], style, isValue: style === 'string' }] : [];
    }),
  );
}

/** A key, a subscript, a case or a module's name. */
const NAMING_STRING =
  /(?:\b(?:import|from|case)\s+|\b(?:require|import)\(|[\w)\]]\[|^\[[\w.]*)(?:"[^"\n]*"|'[^'\n]*')|(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')(?=\s*(?::|=))/;
const STRING = /"""(?<string1>[^]*?)"""|"(?<string2>(?:[^"\\\n]|\\.)*)"|'(?<string3>(?:[^'\\\n]|\\.)*)'/;
const TEMPLATE = /`(?<string4>(?:[^`\\]|\\[^])*)`/;
const LINE_COMMENT = /(?:\/\/+|#+ |-- )(?<comment1>.*)/;
const BLOCK_COMMENT = /\/\*+(?<comment2>[^]*?)\*\//;
const SETTING = /^[ \t]*[\w.-]+[ \t]*[:=][ \t]*(?<string5>.*)/;

function inCode(text: string): Stretch[] {
  const found = matching(text, NAMING_STRING, STRING, TEMPLATE, LINE_COMMENT, BLOCK_COMMENT);
  const stretches: Stretch[] = [];
  for (const stretch of found) {
    const last = stretches.at(-1);
    const isComment = stretch.style === 'comment';
    const continues =
      isComment && last?.style === 'comment' && /^\n[ \t]*(?:\/\/+|#+ |-- )$/.test(text.slice(last.end, stretch.start));
    if (continues) stretches.pop();
    stretches.push(isComment ? { ...stretch, start: continues ? last.start : stretch.start, margin: '/*#-' } : stretch);
  }
  return stretches;
}

function inYaml(text: string): Stretch[] {
  const values: Stretch[] = [];
  const scalars: Span[] = [];
  for (const document of parseAllDocuments(text, { uniqueKeys: false })) {
    visit(document, (role, node) => {
      if (!isScalar(node) || !node.range) return;
      const [start, end] = node.range;
      scalars.push({ start, end });
      if (role === 'key' || typeof node.value !== 'string') return;
      const add = (span: Span, style: Stretch['style']): unknown => values.push({ ...span, style, isValue: true });
      const body = { start: text.indexOf('\n', start) + 1 || end, end };
      if (node.type === 'PLAIN') add({ start, end }, 'yaml plain');
      else if (node.type === 'BLOCK_FOLDED') add(body, 'text');
      else if (node.type === 'BLOCK_LITERAL')
        for (const passage of within(text, body, inPlainText)) add(passage, 'text');
      else add({ start: start + 1, end: end - 1 }, node.type === 'QUOTE_SINGLE' ? 'yaml single' : 'string');
    });
  }
  const comments = matching(text, /(?:^|\s)#+ (?<comment>.*)/).filter(
    ({ start }) => !scalars.some(scalar => scalar.start <= start && start < scalar.end),
  );
  return [...values, ...comments].sort((a, b) => a.start - b.start);
}

/** These stay inside a sentence; any other tag ends it. */
const isInline = (name: string): boolean => htmlRoleOf(name) === 'inline' || name === 'code' || name === 'kbd';
const SHOWN_ATTRIBUTE = /\s(?:alt|title|placeholder|aria-label)=(?:"(?<markup1>[^"]*)"|'(?<markup2>[^']*)')/;

function inMarkup(text: string, xmlMode = false): Stretch[] {
  const stretches: Stretch[] = [];
  let [hidden, code, continues] = [0, 0, false];
  const extend = (): void => {
    const last = continues ? stretches.pop() : undefined;
    stretches.push({ start: last?.start ?? parser.startIndex, end: parser.endIndex + 1, style: 'markup' });
    continues = true;
  };
  const onTag = (name: string, depth: number): void => {
    if (htmlRoleOf(name) === 'hidden') hidden += depth;
    if (name === 'code' || name === 'kbd') code += depth;
    if (isInline(name) && hidden === 0) return extend();
    continues = false;
    const tag = { start: parser.startIndex, end: parser.endIndex + 1 };
    if (depth > 0) stretches.push(...within(text, tag, written => matching(written, SHOWN_ATTRIBUTE)));
  };
  const parser: Parser = new Parser(
    {
      onopentag: name => onTag(name, 1),
      onclosetag: name => onTag(name, -1),
      ontext: () => hidden + code === 0 && extend(),
      oncomment: () => (continues = false),
    },
    { xmlMode, decodeEntities: false },
  );
  parser.end(text);
  return stretches;
}

/** Front matter holds values, in YAML or TOML. */
function withFrontMatter(text: string, readBody: (body: string) => Stretch[]): Stretch[] {
  const end = MARKDOWN.bodyStart?.(text) ?? 0;
  const head = text.slice(0, end);
  return [
    ...(head.startsWith('+') ? inCode(head) : inYaml(head)),
    ...within(text, { start: end, end: text.length }, readBody),
  ];
}

function inMarkdown(text: string, isMdx: boolean): Stretch[] {
  const stretches: Stretch[] = [];
  (isMdx ? mdxParser : markdownParser).parse(text).iterate({
    enter({ name, from: start, to: end }) {
      if (name === 'HTMLBlock') stretches.push(...within(text, { start, end }, inMarkup));
      if (!/^(?:Paragraph|Task|TableCell|\w+Heading\d)$/.test(name)) return;
      const written = text.slice(start, end);
      if (isMdx && /^(?:import|export) /.test(written)) return false;
      // Between a heading's marks, a task's box, an alert's label, a container's fence, a loose row's bars and the breaks made by hand.
      let at = start;
      for (const mark of written.matchAll(
        /^#+ |^\[[ xX]\] |^\[![A-Z]+\]|^[ \t>]*(?::::|!!!).*|^[ \t>]*[=-]+ *$| #+$|(?:^| )\|(?: |$)| ?\{#.*\}$|(?: {2}|\\)\n[ \t>]*|$(?!\n)/gm,
      )) {
        stretches.push({ start: at, end: start + mark.index, style: 'text', margin: '>' });
        at = start + mark.index + mark[0].length;
      }
      return false;
    },
  });
  return stretches;
}

const LATEX = [
  /\\begin\{(?:verbatim|lstlisting|minted|equation|align|tikzpicture)\*?\}[^]*?\\end\{.*?\}|%.*/,
  /\\(?:(?:sub)*section|chapter|part|paragraph|title|caption|footnote)\*?\{(?<latex1>[^{}]*)\}/,
  /\\item\b(?:\[.*?\])?|\\\\|\\(?!emph|text|cite|ref)[A-Za-z]+\*?(?:\[.*?\]|\{.*?\})*/,
  /(?<latex2>(?:[^\\%&\n]|\\(?:[%&$#_]|emph|text|cite|ref)|\n(?![ \t]*\n))+)/,
];

function inPlainText(text: string, isStructure: (line: string) => boolean = () => false): Stretch[] {
  const lines = splitLines(text).map(line => (isStructure(line.text) ? blankLine(line.start) : line));
  return findPassages(lines).map(({ start, end }) => ({ start, end, style: 'text', margin: '>' }));
}

function inSubtitles(text: string): Stretch[] {
  const cues = matching(text, /-->.*\n(?<text>(?:(?!\d+ *$|.*-->).*\S.*\n?)+)/);
  return cues.flatMap(cue => {
    const lines = within(text, cue, speech => matching(speech, /^(?:- ?)?(?<text>.+)/));
    const speeches = joinSpans(lines, (last, next) => next.start === last.end + 1);
    return speeches.map((speech): Stretch => ({ ...speech, style: 'text' }));
  });
}

/** The readers in formats/ cannot tell, since they pass over English. `text` has "\n" for its line ends. */
export function stretchesOf(text: string, format: Format): Stretch[] {
  switch (format) {
    case 'markdown':
    case 'mdx':
      return withFrontMatter(text, body => inMarkdown(body, format === 'mdx'));
    case 'html':
      return withFrontMatter(text, inMarkup);
    case 'xml':
      return inMarkup(text, true);
    case 'yaml':
      return inYaml(text);
    case 'latex':
      return matching(text, ...LATEX);
    case 'subtitles':
      return inSubtitles(text);
    case 'po':
      // Programs look a translation up by its source string, and the first entry is the header.
      return matching(text, /^#.*|^msgid ""\nmsgstr.*(?:\n".*)*|^msg(?:id|ctxt).*(?:\n".*)*/, STRING);
    case 'notebook':
      return matching(
        text,
        /"cell_type": *"(?:code|raw)"[^]*?(?="cell_type"|$(?![^]))|"[^"\n]*": *"(?:[^"\\\n]|\\.)*"/,
        NAMING_STRING,
        STRING,
      );
    case 'properties':
      return matching(text, /^[ \t]*[#!](?<comment>.*)/, SETTING);
    case 'git-commit':
      return inPlainText(text, line => /^(?:#|[A-Z][a-z]*(?:-[A-Za-z]+)+: )/.test(line));
    case 'rst':
    case 'asciidoc':
    case 'typst':
    case 'org':
      // Only lines without markup, which a draft cannot break.
      return inPlainText(text, line => /^[\s.:=/+]|[`*_#@$<[{|~\\]|::|^-\S/.test(line));
    case 'csv':
    case 'tsv':
      return [];
    case 'unknown': {
      const isSetting = (line: string): boolean => /^\s*(?:[\w.-]+\s*=|\[.*\]\s*$)/.test(line);
      const values = matching(text, /^[ \t]*[\w.-]+[ \t]*=[ \t]*(?<string>.*)/);
      return [...inPlainText(text, isSetting), ...values].sort((a, b) => a.start - b.start);
    }
    default:
      return isCode(format) || format === 'json' ? inCode(text) : withFrontMatter(text, inPlainText);
  }
}
