import type { TextDocument } from 'vscode-languageserver-textdocument';
import { Emitter, TextDocumentSaveReason } from 'vscode-languageserver/node';
import type { Finding } from '../linter/finding';
import { type Span, touches } from '../text/span';
import type { Documents } from './documents';

/** After this long without a keystroke, the word counts as finished. The sentence waits for an edit elsewhere, or a save. */
const WORD_PAUSE_MS = 3000;
/** No word or sentence that someone is typing reaches further from the caret. */
const REACH = 1000;

/** Latin letters too: phonetic input methods show them until the word is converted. */
const WORD_CHARACTER = /[\p{L}\p{M}\u200c\u200d]/u;
const SENTENCE_CHARACTER = /[^।৷|?!\r\n]/;
const LINE_CHARACTER = /[^\r\n]/;

/** What these rules find in half a sentence is mostly that it is half a sentence. */
const WHOLE_SENTENCE_RULES = [
  'end-mark',
  'unlikely-sentence',
  'missing-word',
  'extra-word',
  'wrong-word',
  'word-order',
  'missing-comma',
  'agreement',
  'confusable',
  'changed-end-mark',
  'changed-negation',
  'changed-spacing',
  'glossary',
  'inconsistent-translation',
];
/** A quotation may run over several sentences before it closes. */
const WHOLE_LINE_RULES = ['unpaired-mark'];

function runAround(text: string, caret: number, character: RegExp): Span {
  let [start, end] = [caret, caret];
  while (start > 0 && caret - start < REACH && character.test(text[start - 1])) start--;
  while (end < text.length && end - caret < REACH && character.test(text[end])) end++;
  return { start, end };
}

function wordAt(text: string, caret: number): Span | undefined {
  return WORD_CHARACTER.test(text.charAt(caret - 1)) ? runAround(text, caret, WORD_CHARACTER) : undefined;
}

function unfinishedSentenceAt(text: string, caret: number): Span | undefined {
  const span = runAround(text, caret, SENTENCE_CHARACTER);
  const reachesLineEnd = text.charAt(span.end).trim() === '';
  return reachesLineEnd && text.slice(span.start, span.end).trim() !== '' ? span : undefined;
}

function growingLineAt(text: string, caret: number): Span | undefined {
  const span = runAround(text, caret, LINE_CHARACTER);
  return span.end === caret && span.start < caret ? span : undefined;
}

interface Unfinished {
  word?: Span;
  readonly sentence?: Span;
  readonly line?: Span;
  readonly timer: NodeJS.Timeout;
}

function isPremature(finding: Finding, { word, sentence, line }: Unfinished): boolean {
  const isIn = (span?: Span): boolean => span !== undefined && touches(finding, span);
  return (
    isIn(word) ||
    (isIn(sentence) && WHOLE_SENTENCE_RULES.includes(finding.rule)) ||
    (isIn(line) && WHOLE_LINE_RULES.includes(finding.rule))
  );
}

/** Holds back findings about the word and the sentence that are still being typed. */
export class Typing {
  private readonly released = new Emitter<TextDocument>();
  /** Something that was held back may now be shown. */
  readonly onDidRelease = this.released.event;
  private readonly unfinished = new WeakMap<TextDocument, Unfinished>();
  private readonly holdingBack = new WeakSet<TextDocument>();

  constructor(documents: Documents) {
    const autoSaved = new WeakSet<TextDocument>();
    documents.onDidChangeContent(({ document }) => this.follow(document, documents.typedUpTo(document)));
    documents.onDidClose(({ document }) => this.follow(document, undefined));
    documents.onWillSave(
      ({ document, reason }) => reason === TextDocumentSaveReason.AfterDelay && autoSaved.add(document),
    );
    documents.onDidSave(({ document }) => {
      if (autoSaved.delete(document)) return;
      this.follow(document, undefined);
      this.release(document);
    });
  }

  visible(document: TextDocument, findings: readonly Finding[]): readonly Finding[] {
    const unfinished = this.unfinished.get(document);
    const visible = unfinished ? findings.filter(finding => !isPremature(finding, unfinished)) : findings;
    if (visible.length < findings.length) this.holdingBack.add(document);
    return visible;
  }

  private follow(document: TextDocument, caret: number | undefined): void {
    const before = this.unfinished.get(document);
    clearTimeout(before?.timer);
    this.unfinished.delete(document);
    if (caret === undefined) return;
    const finishWord = (): void => {
      unfinished.word = undefined;
      this.release(document);
    };
    const text = document.getText();
    const word = wordAt(text, caret);
    const sentence = unfinishedSentenceAt(text, caret);
    // A correction inside a heading or a list item, which have no end mark, does not reopen it.
    const isGrowing =
      sentence &&
      (sentence.start === before?.sentence?.start ||
        !WORD_CHARACTER.test(text.slice(word?.end ?? caret, sentence.end)));
    const unfinished: Unfinished = {
      word,
      sentence: isGrowing ? sentence : undefined,
      line: growingLineAt(text, caret),
      timer: setTimeout(finishWord, WORD_PAUSE_MS),
    };
    this.unfinished.set(document, unfinished);
  }

  private release(document: TextDocument): void {
    if (this.holdingBack.delete(document)) this.released.fire(document);
  }
}
