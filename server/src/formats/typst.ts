import { hasBangla } from '../text/script';
import type { Span } from '../text/span';
import { withCheckedFixes } from './checked-fixes';
import { inFileOrder } from './flow';
import { readValue } from './message';
import { inParts, type Reading } from './parts';
import type { Block } from './prose';
import { insideQuotes, unquote } from './quoted';
import { TypstText } from './typst-text';

/** Typst goes back and forth between markup and code. */
type Mode =
  | 'brackets' // markup in brackets that are only text
  | 'inline' // a content block that goes on with the sentence
  | 'aside' // one that is a text of its own
  | 'call' // an expression after #, which arguments may yet follow
  | 'statement' // code up to the end of its line
  | 'branch' // code up to the end of its last block
  | 'group'; // code in parentheses or braces

interface Frame {
  readonly mode: Mode;
  /** The function or keyword that it belongs to. */
  readonly name: string;
  /** Of the #. Missing if that lies in an earlier part. */
  readonly start?: number;
  /** Whether some of the call has been read as part of the sentence. */
  isSeen?: boolean;
}

const MARKUP_MODES: readonly (Mode | undefined)[] = [undefined, 'brackets', 'inline', 'aside'];
/** These show their content in the sentence, and so does a content block with no function. */
const INLINE_FUNCTION = /^(?:emph|strong|text|underline|overline|strike|highlight|link|smallcaps|box|)$/;
/** Their strings are code, names, patterns or paths. */
const TAKES_NO_PROSE =
  /^(?:import|include|show|raw|eval|regex|label|ref|cite|link|image|read|json|yaml|toml|csv|xml|bibliography|counter|state|at)$/;
/** A state with more frames would cost more to carry than it saves. */
const DEEPEST_STATE = 32;

const NAME = String.raw`[\p{XID_Start}_][\p{XID_Continue}-]*`;
const SHARED = String.raw`(?<comment>//.*|/\*)|(?<raw>\x60+)|(?<maths>\$[^$\\]*(?:\\[^][^$\\]*)*)`;
const MARKUP = new RegExp(
  [
    String.raw`(?<opaque>https?://(?:[\w!#$%&*+,\-./:;=?@~']|\([\w\-.%]*\)|(?<=[/_=#])[\u0980-\u09ff]+)*(?<![!,.:;?'])|(?<reference>@[\p{XID_Continue}\-:.]+(?<![:.])))`,
    SHARED,
    String.raw`\\(?<escaped>u\{[\da-fA-F]{1,5}\}|[^\s\p{L}\p{M}])`,
    String.raw`(?<lineBreak>\\(?!\S))`,
    String.raw`#(?:context +)?(?<embedded>${NAME}|(?=[([{"\d]))`,
    String.raw`(?<silent><[\p{XID_Continue}\-:.]+>|-\?|\\)`,
    String.raw`(?<emphasis>(?<![\p{Alphabetic}\p{N}])[*_]|[*_](?![\p{Alphabetic}\p{N}]))`,
    String.raw`---?|[~\n[\]]`,
  ].join('|'),
  'gu',
);
const STRING = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"?`;
const CODE = new RegExp(String.raw`${SHARED}|(?<string>${STRING})|(?<name>[a-zA-Z_][\w-]*)|[\n;()[\]{}]`, 'g');
const AFTER_CALL = new RegExp(String.raw`\.${NAME}|[([]|(?<=#|context )(?:\{|${STRING}|[\d.]*\d[a-z%]*)|;`, 'uy');
const SHORTHANDS: Readonly<Record<string, string>> = { '~': ' ', '--': '–', '---': '—' };

type Groups = Record<string, string | undefined>;

class TypstReader {
  private readonly blocks: Block[] = [];
  private readonly comments: Span[] = [];
  private readonly frames: Frame[];
  /** The document's, and one for each aside that is open. */
  private readonly texts: TypstText[];
  private awaits?: string;
  /** The last name in code, and where it ends. */
  private callee = { name: '', end: -1 };
  private at = 0;

  constructor(
    private readonly source: string,
    state: string,
  ) {
    this.frames = JSON.parse(state || '[]') as Frame[];
    const asides = this.frames.filter(({ mode }) => mode === 'aside');
    this.texts = [false, ...asides.map(() => true)].map(isAside => new TypstText(source, this.blocks, isAside));
  }

  read(): Reading {
    if (this.isInMarkup) this.at = this.text.startLine(0);
    while (this.at < this.source.length) {
      const frame = this.frames.at(-1);
      if (!frame || this.isInMarkup) this.readMarkup();
      else if (frame.mode === 'call') this.readCall(frame);
      else this.readCode(frame);
    }
    if (this.frames.at(-1)?.mode === 'call') this.endCall();
    // A sentence may go on after the content that interrupts it, and after a comma.
    const unfinished = this.texts.filter(({ builder }) => !builder.isBlank);
    const goesOn = unfinished.some(text => text !== this.text || !this.isInMarkup || this.source.endsWith(',\n'));
    if (goesOn || this.frames.length > DEEPEST_STATE) this.awaits ??= '';
    for (const text of this.texts) text.endBlock();
    const state = JSON.stringify(this.frames, ['mode', 'name', 'isSeen']);
    return { blocks: inFileOrder(this.blocks), comments: this.comments, awaits: this.awaits, state };
  }

  private get text(): TypstText {
    return this.texts[this.texts.length - 1];
  }

  private get isInMarkup(): boolean {
    return MARKUP_MODES.includes(this.frames.at(-1)?.mode);
  }

  /** Moves past the next match, or to the end. */
  private find(pattern: RegExp): { start: number; written: string; groups: Groups } {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    this.at = match ? pattern.lastIndex : this.source.length;
    return { start: match?.index ?? this.at, written: match?.[0] ?? '', groups: match?.groups ?? {} };
  }

  private readMarkup(): void {
    const { text, at } = this;
    const { builder } = text;
    const { start, written, groups } = this.find(MARKUP);
    const { opaque, reference, escaped, lineBreak, embedded, silent, emphasis, raw, maths } = groups;
    builder.copy(at, start);
    this.passShared(start, groups);
    if (written === '\n') this.at = text.startLine(this.at);
    else if (raw && raw.length > 2 && this.source.slice(start, this.at).includes('\n')) text.endBlock();
    else if (reference && this.source[this.at] === '[') this.frames.push({ mode: 'call', name: 'ref', start });
    else if (opaque ?? raw ?? maths) builder.opaque(start, this.at);
    else if (escaped)
      builder.substitute(
        start,
        this.at,
        escaped.length > 2 ? String.fromCodePoint(parseInt(escaped.slice(2), 16)) : escaped,
      );
    else if (embedded !== undefined) this.openEmbedded(start, embedded);
    else if (emphasis) text.passEmphasis(start, emphasis as '*' | '_');
    else if (written === '[' || written === ']') this.passBracket(start, written === '[');
    else if (!silent && written in SHORTHANDS) builder.substitute(start, this.at, SHORTHANDS[written]);
    // A displayed formula may hold its sentence's end mark.
    if (lineBreak ?? /^\$\s/.test(maths ?? '')) text.askNoEndMark();
    if (lineBreak) text.endBlock();
  }

  /** Moves to the end of a comment, raw text or formula, which are the same in markup and in code. */
  private passShared(start: number, { comment, raw, maths }: Groups): void {
    if (comment === '/*') {
      for (let depth = 1; depth > 0;) {
        const { written } = this.find(/\/\*|\*\//g);
        if (!written) this.awaits = '*/';
        depth = written ? depth + (written === '/*' ? 1 : -1) : 0;
      }
    }
    if (comment) this.comments.push({ start, end: this.at });
    const closer = maths ? '$' : raw;
    if (!closer || closer === '``') return;
    const end = this.source.indexOf(closer, this.at);
    if (end < 0) this.awaits = closer;
    this.at = end < 0 ? this.source.length : end + closer.length;
  }

  private openEmbedded(start: number, name: string): void {
    const isStatement = /^(?:let|set|show|import|include|return)$/.test(name);
    const mode = isStatement ? 'statement' : /^(?:if|for|while)$/.test(name) ? 'branch' : 'call';
    this.frames.push({ mode, name, start });
  }

  private passBracket(start: number, opens: boolean): void {
    const mode = opens ? undefined : this.frames.pop()?.mode;
    if (opens) this.frames.push({ mode: 'brackets', name: '' });
    if (mode === 'inline') this.text.builder.close(start, this.at);
    else if (mode !== 'aside') this.text.builder.copy(start, this.at);
    else {
      this.texts.pop()?.endBlock();
      this.endBranch();
    }
  }

  private openAside(): void {
    this.frames.push({ mode: 'aside', name: '' });
    this.texts.push(new TypstText(this.source, this.blocks, true));
    this.at = this.text.startLine(this.at);
  }

  private readCall(call: Frame): void {
    AFTER_CALL.lastIndex = this.at;
    const written = AFTER_CALL.exec(this.source)?.[0] ?? '';
    this.at += written.length;
    if (written === '' || written === ';') this.endCall();
    else if (written === '(' || written === '{') this.frames.push({ mode: 'group', name: call.name });
    else if (written !== '[') return;
    else if (!INLINE_FUNCTION.test(call.name)) this.openAside();
    else {
      call.isSeen = true;
      this.frames.push({ mode: 'inline', name: '' });
    }
  }

  /** To its sentence a call is one unknown word. One that has its lines to itself, as a figure does, parts the text. */
  private endCall(): void {
    const { name, start, isSeen } = this.frames.pop() as Frame;
    const { source, text, at } = this;
    if (name === 'footnote') return;
    const endsLine = /^[ \t]*(?:<[^\s<>]+>[ \t]*)?(?:\n|$)/.test(source.slice(at, at + 100));
    if (endsLine) text.askNoEndMark();
    if (isSeen || start === undefined) return;
    const startsLine = /\n[ \t]*$/.test(`${start < 100 ? '\n' : ''}${source.slice(Math.max(0, start - 100), start)}`);
    if (startsLine && endsLine && /[)\]}]/.test(source[at - 1])) text.endBlock();
    else text.builder.opaque(start, at);
  }

  private endBranch(): void {
    if (this.frames.at(-1)?.mode === 'branch' && !/^ *else\b/.test(this.source.slice(this.at, this.at + 100)))
      this.endCall();
  }

  private readCode(frame: Frame): void {
    const { start, written, groups } = this.find(CODE);
    this.passShared(start, groups);
    if (groups.name) this.callee = { name: written, end: this.at };
    else if (groups.string) this.readString({ start, end: this.at }, frame);
    else if (written === '[') this.openAside();
    else if (written === '(' || written === '{')
      this.frames.push({ mode: 'group', name: this.callee.end === start ? this.callee.name : frame.name });
    else if (frame.mode !== 'group' && /^[\n;)\]}]$/.test(written)) {
      this.frames.pop();
      if (written !== ';') this.at = start;
    } else if (written === ')' || written === '}') {
      this.frames.pop();
      if (written === '}') this.endBranch();
    }
  }

  private readString(string: Span, { name }: Frame): void {
    const { source } = this;
    if (string.end === source.length) this.awaits = '"';
    const isKey = source[string.end] === ':';
    const isProse = !TAKES_NO_PROSE.test(name) || this.callee.name === 'alt';
    if (isKey || !isProse || !hasBangla(source.slice(string.start, string.end))) return;
    for (const block of readValue(unquote(source, [insideQuotes(source, string)]))) this.blocks.push(block);
  }
}

/** A blank line, a heading or an item; or the end of an argument, since a table may be long. */
const BOUNDARY = /\n[ \t]*\n|\n(?=(?:={1,9}|[-+/]) )|[\])"],\n/g;

export const TYPST = inParts(
  BOUNDARY,
  withCheckedFixes((source, state) => new TypstReader(source, state).read()),
);
