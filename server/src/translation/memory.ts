import { isLoanword } from '../lexicon/listed';
import { analyseNoun } from '../morphology/nouns';
import { append } from '../text/append';
import { lazy } from '../text/memo';
import { hasBangla } from '../text/script';
import { banglaWordsOf, commandOf, stemAmong, verbAt } from './bangla-words';
import type { Dictionary, Entry } from './dictionary';
import { inflectionsOf } from './english/inflection';
import { englishSentences } from './english/sentences';
import { englishTokens } from './english/tokens';
import { termEntries } from './glossary';

export interface TranslatedPair {
  readonly english: string;
  readonly bangla: string;
}

interface Analysed {
  readonly words: readonly string[];
  readonly stems: readonly string[];
}

interface Term {
  readonly verb?: string;
  readonly noun?: string;
}

/** All that a draft learns from a memory, it learns by these. */
export type MemoryQuestion = readonly [kind: 'exact' | 'inStrings', about: string];

const CONTENT = /^(?:N|V|Adj|Name|Collocate)$/;
const MAX_TERM_WORDS = 3;
/** Within longer strings, a word's translation must be seen this often, and the two mostly together. */
const LEAST_PAIRS = 2,
  LEAST_DICE = 0.6;

const spaced = (text: string): string => text.trim().replace(/\s+/g, ' ');
const keysOf = (english: string): string[] => englishTokens(english).map(({ key }) => key);
const sentencesOf = (text: string): string[] =>
  englishSentences(text).map(({ body }) => text.slice(body.start, body.end));
const lemmasOf = (key: string): string[] => [key, ...inflectionsOf(key).map(({ lemma }) => lemma)];

/** Case does not matter, except in code and placeholders. */
const matchKey = (english: string): string =>
  englishTokens(english)
    .map(({ kind, key, text }) => (kind === 'word' ? key : text))
    .join(' ');

function commonest(texts: readonly string[]): string {
  const alike = new Map<string, string[]>();
  for (const text of texts) append(alike, text, text);
  return [...alike.values()].reduce((best, same) => (same.length > best.length ? same : best))[0];
}

/** A project's strings may have a noun only with endings: ফাইলে, ফাইলের. */
function withoutEnding(noun: string, term: string, dictionary: Dictionary): string {
  const senses = dictionary.find(term).flatMap(entry => entry.senses.map(({ words }) => words.join(' ')));
  const isHeadword = (word: string): boolean => senses.includes(word) || isLoanword(word);
  return isHeadword(noun) ? noun : (analyseNoun(noun).find(({ stem }) => isHeadword(stem))?.stem ?? noun);
}

/** The translations that a project already has. Nothing is indexed until the first draft. */
export class TranslationMemory {
  private readonly pairs: readonly TranslatedPair[];
  private readonly terms = new Map<string, Term>();
  private asked?: MemoryQuestion[];

  constructor(pairs: readonly TranslatedPair[]) {
    this.pairs = pairs.filter(({ english, bangla }) => hasBangla(bangla) && !hasBangla(english));
  }

  /** Whole strings, and the sentences of a string that has as many in both languages. */
  private readonly byText = lazy(() => {
    const index = new Map<string, string[]>();
    for (const { english, bangla } of this.pairs) {
      append(index, matchKey(english), spaced(bangla));
      const sources = sentencesOf(english),
        targets = sources.length > 1 ? sentencesOf(bangla) : [];
      if (sources.length === targets.length)
        sources.forEach((source, at) => append(index, matchKey(source), spaced(targets[at])));
    }
    return index;
  });

  private readonly byLayout = lazy(() => {
    const index = new Map<string, string[]>();
    for (const { english, bangla } of this.pairs)
      if (spaced(english) !== english.trim()) append(index, english.trim(), bangla.trim());
    return index;
  });

  private readonly analysed = lazy(() => {
    const texts = this.pairs.map(({ bangla }) => banglaWordsOf(bangla)),
      seen = new Set(texts.flat());
    const byLemma = new Map<string, Analysed[]>(),
      byStem = new Map<string, Analysed[]>();
    texts.forEach((words, at) => {
      const pair = { words, stems: words.map(word => stemAmong(seen, word)) };
      for (const lemma of new Set(keysOf(this.pairs[at].english).flatMap(lemmasOf))) append(byLemma, lemma, pair);
      for (const stem of new Set(pair.stems)) append(byStem, stem, pair);
    });
    return { byLemma, byStem };
  });

  /** Adds to `asked` the questions that the work puts. While their answers stay the same, so does its result. */
  recording<Result>(asked: MemoryQuestion[], work: () => Result): Result {
    this.asked = asked;
    try {
      return work();
    } finally {
      this.asked = undefined;
    }
  }

  answer([kind, about]: MemoryQuestion): unknown {
    return kind === 'exact' ? this.exact(about) : this.inStrings(about);
  }

  /** The project's translation of this very text; the commonest, if it has several. Lines that break alike stay so. */
  exact(english: string): string | undefined {
    this.asked?.push(['exact', english]);
    const found = this.byLayout().get(english.trim()) ?? this.byText().get(matchKey(english));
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
    const categoriesOf = (text: string): string[] => dictionary.find(text).map(({ category }) => category);
    const [own, ofLemmas] = [categoriesOf(term), keys.flatMap(lemmasOf).flatMap(categoriesOf)];
    if (!/^[a-z][a-z -]+$/.test(term)) return [];
    // The small words of grammar are left to the rules, but in a verb such as "sign in".
    const isContent = ofLemmas.every(category => CONTENT.test(category));
    const labelled = this.inLabel(term),
      learned = keys.length === 1 && isContent ? this.inStrings(term) : {};
    const [verb, noun] = [
      labelled.verb ?? learned.verb,
      labelled.noun ?? (learned.noun && withoutEnding(learned.noun, term, dictionary)),
    ];
    const isUnlisted = keys.length === 1 && ofLemmas.length === 0;
    const canBeNoun =
      keys.length === 1 ? isUnlisted || own.includes('N') || own.includes('Adj') : !categoriesOf(keys[0]).includes('V');
    return [
      ...(verb && (own.includes('V') || isUnlisted) ? termEntries(`to ${term}`, verb, dictionary) : []),
      ...(noun && isContent && canBeNoun ? termEntries(term, noun, dictionary) : []),
    ];
  }

  /** What stands for a term that is a whole string of the project. */
  private inLabel(term: string): Term {
    const label = this.exact(term)?.normalize('NFC') ?? '',
      words = label.split(' ');
    if (!/^[\p{Script=Bengali}\u200c\u200d -]+$/u.test(label) || words.length > MAX_TERM_WORDS) return {};
    const verb = commandOf(words);
    return verb ? { verb } : { noun: label };
  }

  /** What stands for a word within the project's longer strings. */
  private inStrings(lemma: string): Term {
    this.asked?.push(['inStrings', lemma]);
    const term = this.terms.get(lemma) ?? this.learnTerm(lemma);
    this.terms.set(lemma, term);
    return term;
  }

  private learnTerm(lemma: string): Term {
    const { byLemma, byStem } = this.analysed(),
      pairs = byLemma.get(lemma) ?? [];
    const sharing = new Map<string, Analysed[]>();
    for (const pair of pairs) for (const stem of new Set(pair.stems)) append(sharing, stem, pair);
    const [best, second] = Array.from(sharing, ([stem, shared]) => ({
      stem,
      shared,
      dice: (2 * shared.length) / (pairs.length + (byStem.get(stem)?.length ?? 0)),
    })).sort((a, b) => b.dice - a.dice);
    if (!best || best.shared.length < LEAST_PAIRS || best.dice < LEAST_DICE || best.dice === second?.dice) return {};
    const uses = best.shared.map(({ words, stems }) => verbAt(words, stems.indexOf(best.stem)));
    const verbs = uses.filter(use => use !== undefined);
    return {
      verb: verbs.length > 0 ? commonest(verbs) : undefined,
      noun: verbs.length < uses.length ? best.stem : undefined,
    };
  }
}
