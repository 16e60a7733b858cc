// Speech without quotation marks, and verse, may be in any dialect or register.
import type { Block } from '../formats/prose';
import { wordClass } from '../knowledge/word-classes';
import type { Cursor } from '../syntax/cursor';
import { rememberLast } from '../text/memo';
import { normaliseWord } from '../text/normalise';
import { splitSentences } from '../text/sentences';
import { overlaps, type Span } from '../text/span';
import { type DocumentFacts, type Reporter, type Sentence, WORDS_TAG } from './rule';

/** A dash or a bare colon, or a speaker's name with any stage direction and a colon. */
const OPENS_SPEECH =
  /^\s*(?:[-–—―:]|(?:[\u0980-\u09ff.]+ ){0,2}?([\u0980-\u09ff]+?) ?(?:\([^()]{1,60}\) ?)?[:ঃ](?=\s|-))/;

/**
 * Some keyboards give the closing quotation mark for both, and the tokeniser sees no quotation there. One that follows a pause
 * may run to the end of its paragraph; elsewhere a lone ’ stands for a lost letter: ’পরে.
 */
const BACKWARD_QUOTATION =
  /(?<![^\s,:(—–-])[’”]{1,2}[অ-হ].{0,600}?[’”](?![\u0980-\u09e3])|(?<=^|[,:—–] ?)[’”]{1,2}[অ-হ].*/gs;
const CLOSING_MARK = /[’”]/,
  FIRST_LETTER = /[অ-হ]/;

const SPEECH_TAG = 'speech';
/** A document with a speech in every so many words is dialogue throughout. */
const WORDS_PER_SPEECH = 50;
const MIN_SPEECHES = 8;

/** A hyphen opens an item of a list as well as a speech. Unlike items, speeches often ask or exclaim. */
const HYPHEN_TAG = 'hyphen',
  LIVELY_HYPHEN_TAG = 'hyphen:lively';
const LIVELY_END = /[?!]["”’]?$/;
/** A question about code or an English term is a manual's. */
const TECHNICAL = /[A-Za-z\ufffc]/;
const LIVELY_IN_DIALOGUE = 0.2;

const hyphenTagFor = (sentence: string): string => `hyphen-opens:${sentence}`;
const hyphensOpenSpeech = (document: DocumentFacts): boolean =>
  document.count(LIVELY_HYPHEN_TAG) > LIVELY_IN_DIALOGUE * document.count(HYPHEN_TAG);

function tallyHyphen(text: string, reporter: Reporter): void {
  const sentences = splitSentences(text).map(({ start, end }) => text.slice(start, end));
  reporter.tally(HYPHEN_TAG);
  if (!TECHNICAL.test(text) && sentences.some(sentence => LIVELY_END.test(sentence))) reporter.tally(LIVELY_HYPHEN_TAG);
  for (const sentence of sentences) reporter.tally(hyphenTagFor(sentence));
}

const tagFor = (sentence: string): string => `spoken:${sentence}`;

function backwardQuotations(text: string): Span[] {
  if (!CLOSING_MARK.test(text)) return [];
  // The opening mark clings to the sentence before it.
  return [...text.matchAll(BACKWARD_QUOTATION)].map(({ 0: quotation, index }) => ({
    start: index + quotation.search(FIRST_LETTER),
    end: index + quotation.length,
  }));
}

/** A comma that Bangla follows, and the word before it. */
const PAUSE = /,(?<=([\u0980-\u09e3]+) ?,)\s*(?=[অ-হ])/g;

/** Nothing shows where such a speech ends, so it is taken to fill its paragraph. */
function toldSpeech(text: string): Span[] {
  for (const { 0: pause, 1: word, index } of text.matchAll(PAUSE))
    if (wordClass('tells-speech').has(normaliseWord(word))) return [{ start: index + pause.length, end: text.length }];
  return [];
}

/** Several rules ask about each paragraph. */
const speechIn = rememberLast((text: string): readonly string[] => {
  const opening = OPENS_SPEECH.exec(text);
  const isSpeech = opening !== null && !wordClass('label-before-colon').has(normaliseWord(opening.at(1) ?? ''));
  const spans = isSpeech ? [{ start: 0, end: text.length }] : [...backwardQuotations(text), ...toldSpeech(text)];
  if (spans.length === 0) return [];
  const spoken = splitSentences(text).filter(sentence => spans.some(span => overlaps(span, sentence)));
  return [...(isSpeech ? [SPEECH_TAG] : []), ...spoken.map(({ start, end }) => tagFor(text.slice(start, end)))];
});

/** A sentence cannot see how its paragraph opens, so the paragraph tallies its sentences for `isNarration`. */
export function tallySpeech({ text, followsHyphen }: Pick<Block, 'text' | 'followsHyphen'>, reporter: Reporter): void {
  if (followsHyphen) tallyHyphen(text, reporter);
  for (const tag of speechIn(text)) reporter.tally(tag);
}

export function isNarration({ text }: Sentence): (document: DocumentFacts) => boolean {
  return document =>
    document.count(tagFor(text)) === 0 && !(document.count(hyphenTagFor(text)) > 0 && hyphensOpenSpeech(document));
}

export function isDialogue(document: DocumentFacts): boolean {
  const speeches = document.count(SPEECH_TAG) + (hyphensOpenSpeech(document) ? document.count(HYPHEN_TAG) : 0);
  return speeches >= MIN_SPEECHES && speeches >= document.count(WORDS_TAG) / WORDS_PER_SPEECH;
}

/** A poet's word in a line of verse, or any word in a sentence that quotes verse. */
export function isVerse({ kind, tokens }: Sentence, word: Cursor): boolean {
  return (kind === 'fragment' && word.isIn('poetic')) || tokens.some(({ key }) => wordClass('only-in-verse').has(key));
}
