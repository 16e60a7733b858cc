import type { Lexicon } from '../lexicon/lexicon';
import { normaliseWord } from '../text/normalise';
import { isOneGlyph, readingsOf } from './glyphs';
import { inUnicodeOrder, type Reading } from './syllables';

// Costs are negative natural logarithms of chances.
const COST = { fault: 12, unknownWord: 2.5, digit: 3.5, mark: 10 };
/** What counts only between the readings of one word. */
const HANDICAP = {
  fault: 20,
  rarerReading: 1,
  /** The keyboard would have put in the conjunct's own glyph. */
  pieced: 8,
  /** Any letter or two make a likely word, so taking a glyph for a mark would nearly always pay. */
  markInShortWord: 15,
};
const SHORT_WORD = 3;
const MAX_READINGS = 32;
const WORD_DIGIT_OR_MARK = /([\u0980-\u09e3\u200c\u200d]+)|([০-৯])|[^]/g;
const MARK = /[^\u0980-\u09ff]/;

export interface WordReading extends Reading {
  /** How unlikely a Bangla text is to have it. */
  readonly cost: number;
  /** The corpus has it. */
  readonly isKnown: boolean;
}

function usesPerMillion(key: string, lexicon: Lexicon): number {
  const { edited, informal, sadhu } = lexicon.facts(key);
  return (edited + informal + sadhu) / 3;
}

function costOfWord(key: string, lexicon: Lexicon): number {
  return Math.min(-Math.log(usesPerMillion(key, lexicon) / 1e6), COST.unknownWord - lexicon.shape(key).total);
}

function costOf({ text, faults }: Reading, lexicon?: Lexicon): number {
  let cost = COST.fault * faults;
  for (const [, word, digit] of text.matchAll(WORD_DIGIT_OR_MARK)) {
    if (!word) cost += digit ? COST.digit : COST.mark;
    else if (lexicon) cost += costOfWord(normaliseWord(word), lexicon);
  }
  return cost;
}

/** Each way to choose among the readings of a word's characters. */
function waysToRead(word: string): { pieces: string[]; handicap: number }[] {
  let ways = [{ pieces: word.split('').map(character => readingsOf(character)[0]), handicap: 0 }];
  for (let at = 0; at < word.length && ways.length < MAX_READINGS; at++) {
    const readings = readingsOf(word[at]);
    if (readings.length === 1) continue;
    ways = ways.flatMap(({ pieces, handicap }) =>
      readings.map((piece, rank) => ({
        pieces: pieces.with(at, piece),
        handicap:
          handicap +
          HANDICAP.rarerReading * rank +
          (at > 0 && isOneGlyph(pieces[at - 1] + piece) ? HANDICAP.pieced : 0) +
          (word.length <= SHORT_WORD && MARK.test(piece) ? HANDICAP.markInShortWord : 0),
      })),
    );
  }
  return ways;
}

/** The likeliest Bangla for a word in Bijoy. Without a lexicon, that is the commonest reading that is well formed. */
export function readWord(word: string, lexicon?: Lexicon): WordReading {
  const { reading, cost } = waysToRead(word)
    .map(({ pieces, handicap }) => {
      const reading = inUnicodeOrder(pieces),
        cost = costOf(reading, lexicon);
      return { reading, cost, total: cost + handicap + HANDICAP.fault * reading.faults };
    })
    .reduce((best, way) => (way.total < best.total ? way : best));
  const isKnown = reading.faults === 0 && !!lexicon && usesPerMillion(normaliseWord(reading.text), lexicon) > 0;
  return { ...reading, cost, isKnown };
}
