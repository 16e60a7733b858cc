import { append } from '../../text/append';
import { analyseNoun, attachEnding, inflectNoun, nounForms } from '../../morphology/nouns';
import { analyseVerb, conjugate } from '../../morphology/verbs';
import { hasBangla } from '../../text/script';
import { tokenise, type Token } from '../../text/sentences';
import type { Span } from '../../text/span';
import type { Sentence } from '../rule';

export interface TermMatch<Value> extends Span {
  readonly value: Value;
  /** The term stands with no ending. */
  readonly bare: boolean;
  /** Another term, with the ending that this one has here. */
  inflect(term: string): string;
}

interface Entry<Value> {
  readonly words: readonly string[];
  readonly value: Value;
  readonly inflects: boolean;
}

type Inflect = (term: string) => string;
type Text = Pick<Sentence, 'text' | 'tokens'>;

const BANGLA_ENDING = /-?[\u0980-\u09e3\u200c\u200d]+$/;
const LAST_WORD = /\S+$/;
/** After a hyphen the sign ে is written as a letter: GitHub-এর. */
const LEADING_E_SIGN = /^ে/,
  LETTER_E = 'এ';
/** A foreign word takes the endings of a stem that ends in one. */
const ANY_CONSONANT = 'ক';

/** Foreign words and numbers all share a key, so they go by how they are written, less any Bangla ending. */
function wordOf(text: string, token: Token): string {
  return token.kind === 'foreign' || token.kind === 'number'
    ? text.slice(token.start, token.end).replace(BANGLA_ENDING, '')
    : token.key;
}

/** Applies `change` to the last word, which is the one that takes endings. */
function onLastWord(change: (word: string) => string): Inflect {
  return term => term.replace(LAST_WORD, change);
}

function asForeign(ending: string): Inflect {
  return onLastWord(word => (hasBangla(word) ? (attachEnding(word, ending) ?? word + ending) : `${word}-${ending}`));
}

function asNoun(word: string, stem: string): Inflect | undefined {
  const features = analyseNoun(word).find(analysis => analysis.stem === stem)?.features;
  return (
    features &&
    onLastWord(other => {
      if (!hasBangla(other))
        return `${other}-${inflectNoun(ANY_CONSONANT, features).slice(ANY_CONSONANT.length).replace(LEADING_E_SIGN, LETTER_E)}`;
      const forms = nounForms(other, features);
      return forms.find(form => form === other + word.slice(stem.length)) ?? forms[0];
    })
  );
}

function asVerb(word: string, lemma: string): Inflect | undefined {
  const analysis = analyseVerb(word).find(reading => reading.lemma === lemma && reading.variety === 'cholito');
  return analysis && onLastWord(other => conjugate(other, analysis) ?? other);
}

const ANYWHERE = -1;

/** The first two letters, as one number. */
const openingOf = (word: string): number => (word.charCodeAt(0) << 15) ^ word.charCodeAt(1);

/** Finds terms of one or more words in any inflected form. */
export class TermIndex<Value> {
  /** By first letter, the one thing that inflection mostly leaves alone; longest first. */
  private readonly entries = new Map<number, Entry<Value>[]>();
  /** Most words are ruled out by their first two letters; a term of one letter is noted by that alone. */
  private readonly openings = new Set<number>();
  private readonly verbs = new Set<Entry<Value>>();

  /** `isVerb` marks a term that ends in a verbal noun and is to be found in every tense. */
  add(term: string, value: Value, { inflects = true, isVerb = false } = {}): void {
    const words = tokenise(term).map(token => (token.kind === 'word' ? token.key : wordOf(term, token)));
    if (words.length === 0) return;
    const entry = { words, value, inflects };
    if (isVerb) this.verbs.add(entry);
    // ওঠা becomes উঠে, so a lone verb is filed where every word is looked up.
    const key = isVerb && words.length === 1 ? ANYWHERE : words[0].charCodeAt(0);
    this.openings.add(words[0].length > 1 ? openingOf(words[0]) : words[0].charCodeAt(0));
    append(this.entries, key, entry);
    this.entries
      .get(key)
      ?.sort((a, b) => b.words.length - a.words.length || b.words.join().length - a.words.join().length);
  }

  /** In order, never overlapping. */
  find(sentence: Text): TermMatch<Value>[] {
    const { text, tokens } = sentence;
    const matches: TermMatch<Value>[] = [];
    const anywhere = this.entries.get(ANYWHERE);
    for (let at = 0; at < tokens.length && this.entries.size > 0; at++) {
      const token = tokens[at];
      const entries =
        token.kind === 'word' ? this.entriesFor(token.key) : this.entries.get(text.charCodeAt(token.start));
      const match = this.firstMatch(entries, sentence, at) ?? this.firstMatch(anywhere, sentence, at);
      if (!match) continue;
      matches.push(match);
      while (tokens[at].end < match.end) at++;
    }
    return matches;
  }

  /** False if no term of Bangla words can start at this one. */
  mayOpenWith(key: string): boolean {
    const alone: Text = { text: key, tokens: [{ kind: 'word', key, start: 0, end: key.length, quoted: false }] };
    return (
      this.entriesFor(key)?.some(({ words }) => words.length > 1 && words[0] === key) || this.find(alone).length > 0
    );
  }

  private entriesFor(key: string): readonly Entry<Value>[] | undefined {
    return this.openings.has(openingOf(key)) || this.openings.has(key.charCodeAt(0))
      ? this.entries.get(key.charCodeAt(0))
      : undefined;
  }

  private firstMatch(
    entries: readonly Entry<Value>[] | undefined,
    sentence: Text,
    at: number,
  ): TermMatch<Value> | undefined {
    if (!entries) return undefined;
    for (const entry of entries) {
      const last = at + entry.words.length - 1;
      const inflect = last < sentence.tokens.length ? this.inflectionOf(entry, sentence, at) : undefined;
      if (inflect)
        return {
          start: sentence.tokens[at].start,
          end: sentence.tokens[last].end,
          value: entry.value,
          bare: inflect === unchanged,
          inflect,
        };
    }
    return undefined;
  }

  private inflectionOf(entry: Entry<Value>, { text, tokens }: Text, at: number): Inflect | undefined {
    const last = entry.words.length - 1;
    for (let index = 0; index < last; index++)
      if (wordOf(text, tokens[at + index]) !== entry.words[index]) return undefined;
    const token = tokens[at + last],
      word = wordOf(text, token),
      stem = entry.words[last];
    if (word === stem) {
      const ending = token.kind === 'foreign' ? token.key.slice(1) : '';
      return ending ? asForeign(ending) : unchanged;
    }
    if (token.kind !== 'word' || !entry.inflects) return undefined;
    // An ending may change the last letter of a stem: জগৎ, জগতের.
    const mayBeNoun = word.length > stem.length && word[1] === stem[1] && word.startsWith(stem.slice(0, -1));
    return (this.verbs.has(entry) ? asVerb(word, stem) : undefined) ?? (mayBeNoun ? asNoun(word, stem) : undefined);
  }
}

const unchanged: Inflect = term => term;
