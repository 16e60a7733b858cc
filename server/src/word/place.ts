import type { Language } from '../rule-kit/rule';
import { printable } from '../text/printable';
import { lastAtOrBefore } from '../text/search';
import { splitSentences } from '../text/sentences';
import { overlaps, type Span, touches } from '../text/span';

export type Region = 'body' | 'table' | 'text box' | 'footnote' | 'endnote' | 'header' | 'footer';

/** Where a paragraph of a Word document stands. */
export interface Place extends Span {
  /** Counts the paragraphs that hold anything, from 1. It is the paragraph's line in the document's text. */
  readonly paragraph: number;
  readonly region: Region;
  /** Which table, footnote or the like, from 1. */
  readonly number: number;
}

const IN_BANGLA: Readonly<Record<Exclude<Region, 'body'>, string>> = {
  table: 'সারণি',
  'text box': 'টেক্সট বক্স',
  footnote: 'পাদটীকা',
  endnote: 'অন্ত্যটীকা',
  header: 'হেডার',
  footer: 'ফুটার',
};

const DIGITS = new Map<Language, Intl.NumberFormat>();

/** “paragraph 12”, or “paragraph 40 (footnote 2)”. */
export function describePlace({ paragraph, region, number }: Place, language: Language = 'en'): string {
  const inBangla = language === 'bn',
    digits = DIGITS.get(language) ?? new Intl.NumberFormat(language, { useGrouping: false });
  DIGITS.set(language, digits);
  const within = region === 'body' ? '' : ` (${inBangla ? IN_BANGLA[region] : region} ${digits.format(number)})`;
  return `${inBangla ? 'অনুচ্ছেদ' : 'paragraph'} ${digits.format(paragraph)}${within}`;
}

export function placeAt<Placed extends Place>(places: readonly Placed[], offset: number): Placed {
  return places[lastAtOrBefore(places.length, index => places[index].start, offset)];
}

/** A finding's message for where only the whole document can be pointed at. */
export function withPlace(
  text: string,
  place: Place,
  finding: Span & { readonly message: string },
  language?: Language,
): string {
  return `${describePlace(place, language)}: ${finding.message} │ ${inSentence(text, place, finding)}`;
}

/** The sentence around a span, which is marked in brackets. */
export function inSentence(text: string, place: Place, span: Span, mark = (marked: string): string => marked): string {
  const { start, end } = sentenceAround(text, place, span);
  const part = (from: number, to: number): string => printable(text.slice(from, to));
  return part(start, span.start) + mark(`⟦${part(span.start, span.end)}⟧`) + part(span.end, end);
}

/** The sentences of a paragraph that hold a span of the document's text. */
export function sentenceAround(text: string, place: Place, span: Span): Span {
  const sentences = splitSentences(text.slice(place.start, place.end))
    .map(({ start, end }) => ({ start: place.start + start, end: place.start + end }))
    .filter(sentence => (span.start < span.end ? overlaps : touches)(sentence, span));
  return {
    start: Math.min(span.start, sentences[0]?.start ?? Infinity),
    end: Math.max(span.end, sentences.at(-1)?.end ?? 0),
  };
}
