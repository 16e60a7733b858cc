import { append } from '../text/append';
import { lazy } from '../text/memo';
import { hasBangla } from '../text/script';
import { banglaWordsOf, commandOf, stemAmong, verbAt } from './bangla-words';
import { type Dictionary, type Entry } from './dictionary';
import { inflectionsOf } from './english/inflection';
import { englishSentences } from './english/sentences';
import { englishTokens } from './english/tokens';
import { termEntries } from './glossary';

export interface TranslatedPair {
  readonly english: string;
  readonly bangla: string;
}

interface Analysed {
  readonly lemmas: ReadonlySet<string>;
  readonly words: readonly string[];
}

const MAX_TERM_WORDS = 3;
/** Within longer strings, a word's translation must be seen this often, and the two mostly together. */
const LEAST_PAIRS = 2,
  LEAST_DICE = 0.6;

const spaced = (text: string): string => text.trim().replace(/\s+/g, ' ');
const keysOf = (english: string): string[] => englishTokens(english).map(({ key }) => key);
const lemmasOf = (key: string): string[] => [key, ...inflectionsOf(key).map(({ lemma }) => lemma)];

/** Case does not matter, except in code and placeholders. */
const matchKey = (english: string): string =>
  englishTokens(english)
    .map(({ kind, key, text }) => (kind === 'word' ? key : text))
    .join(' ');

function commonest(texts: readonly string[]): string {
  const countOf = (text: string): number => texts.filter(other => other === text).length;
  return [...new Set(texts)].reduce((best, text) => (countOf(text) > countOf(best) ? text : best));
}

/** The translations that a project already has. Nothing is indexed until the first draft. */
export class TranslationMemory {
  private readonly pairs: readonly TranslatedPair[];

  constructor(pairs: readonly TranslatedPair[]) {
    this.pairs = pairs.filter(({ english, bangla }) => hasBangla(bangla) && !hasBangla(english));
  }

  /** Whole strings, and the sentences of a string that has as many in both languages. */
  private readonly byText = lazy(() => {
    const index = new Map<string, string[]>();
    for (const { english, bangla } of this.pairs) {
      append(index, matchKey(english), spaced(bangla));
      const [sources, targets] = [english, bangla].map(text =>
        englishSentences(text).map(({ body }) => text.slice(body.start, body.end)),
      );
      if (sources.length > 1 && sources.length === targets.length)
        sources.forEach((source, at) => append(index, matchKey(source), spaced(targets[at])));
    }
    return index;
  });

  private readonly analysed = lazy(() => {
    const pairs = this.pairs.map(({ english, bangla }) => ({
      lemmas: new Set(keysOf(english).flatMap(lemmasOf)),
      words: banglaWordsOf(bangla),
    }));
    const seen = new Set(pairs.flatMap(({ words }) => words));
    const byLemma = new Map<string, Analysed[]>(),
      byStem = new Map<string, Analysed[]>();
    for (const pair of pairs) {
      for (const lemma of pair.lemmas) append(byLemma, lemma, pair);
      for (const stem of new Set(pair.words.map(word => stemAmong(seen, word)))) append(byStem, stem, pair);
    }
    return { seen, byLemma, byStem };
  });

  /** The project's translation of this very text; the commonest, if it has several. */
  exact(english: string): string | undefined {
    const found = this.byText().get(matchKey(english));
    return found && commonest(found);
  }

  /** The project's terms for the words of a sentence. */
  termsFor(keys: readonly string[], dictionary: Dictionary): Entry[] {
    return keys.flatMap((key, at) => {
      const lemmas = lemmasOf(key).filter(lemma => lemma === key || dictionary.startingWith(lemma).length > 0);
      const phrases = Array.from({ length: Math.min(MAX_TERM_WORDS, keys.length - at) - 1 }, (_, more) =>
        keys.slice(at, at + more + 2).join(' '),
      );
      return [...lemmas, ...phrases].flatMap(term => this.entriesFor(term, dictionary));
    });
  }

  private entriesFor(term: string, dictionary: Dictionary): Entry[] {
    const keys = term.split(' ');
    if (!/^[a-z][a-z -]+$/.test(term)) return [];
    const isIn = (categories: readonly string[], text = term): boolean =>
      dictionary.find(text).some(({ category }) => categories.includes(category));
    const isContent = (key: string): boolean =>
      lemmasOf(key).every(lemma => dictionary.find(lemma).every(({ category }) => /^(?:N|V|Adj|Name)$/.test(category)));
    const label = this.exact(term);
    const words = label !== undefined && /^[\p{Script=Bengali}\u200c\u200d -]+$/u.test(label) ? label.normalize('NFC').split(' ') : [];
    const command = commandOf(words);
    const inStrings = keys.length === 1 && isContent(term) ? this.learn(term) : {};
    const verb = command ?? inStrings.verb,
      noun = words.length > 0 && words.length <= MAX_TERM_WORDS && !command ? words.join(' ') : inStrings.noun;
    const isNominal =
      keys.every(isContent) &&
      (keys.length > 1 ? !isIn(['V'], keys[0]) || isIn(['N'], keys[0]) : isIn(['N', 'Adj']) || lemmasOf(term).every(lemma => !isIn(['N', 'V'], lemma)));
    return [
      ...(verb && (isIn(['V']) || (keys.length === 1 && !isIn(['N', 'Adj']))) ? termEntries(`to ${term}`, verb, dictionary) : []),
      ...(noun && isNominal ? termEntries(term, noun, dictionary) : []),
    ];
  }

  /** What stands for a word within the project's longer strings. */
  private learn(lemma: string): { verb?: string; noun?: string } {
    const { seen, byLemma, byStem } = this.analysed(),
      pairs = byLemma.get(lemma) ?? [];
    const [best, second] = [...new Set(pairs.flatMap(({ words }) => words.map(word => stemAmong(seen, word))))]
      .map(stem => {
        const withStem = byStem.get(stem) ?? [],
          shared = withStem.filter(({ lemmas }) => lemmas.has(lemma));
        return { stem, shared, dice: (2 * shared.length) / (pairs.length + withStem.length) };
      })
      .sort((a, b) => b.dice - a.dice);
    if (!best || best.shared.length < LEAST_PAIRS || best.dice < LEAST_DICE || best.dice === second?.dice) return {};
    const uses = best.shared.map(({ words }) =>
      verbAt(words, words.findIndex(word => stemAmong(seen, word) === best.stem)),
    );
    const verbs = uses.filter(use => use !== undefined);
    return {
      verb: verbs.length > 0 ? commonest(verbs) : undefined,
      noun: verbs.length < uses.length ? best.stem : undefined,
    };
  }
}
