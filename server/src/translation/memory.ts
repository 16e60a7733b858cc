import { isLoanword } from '../lexicon/listed';
import { analyseNoun } from '../morphology/nouns';
import { append } from '../text/append';
import { lazy } from '../text/memo';
import { hasBangla } from '../text/script';
import { commandOf } from './bangla-words';
import type { Dictionary, Entry } from './dictionary';
import { englishSentences, inSentences } from './english/sentences';
import { type EnglishToken, englishTokens } from './english/tokens';
import { termEntries } from './glossary';
import { commonest, type KeyedPair, lemmasOf, type Term, TermLearner } from './term-learner';

export interface TranslatedPair {
  readonly english: string;
  readonly bangla: string;
  /** It may still teach terms, but is never repeated. Telling takes long, so it is asked only of a pair that would be. */
  readonly isFaulty?: () => boolean;
}

/** A translation, and the pair that it is all or a sentence of. */
interface Found {
  readonly bangla: string;
  readonly pair: TranslatedPair;
}

/** All that a draft learns from a memory, it learns by these. */
export type MemoryQuestion = readonly [kind: 'exact' | 'inStrings', about: string];

const CONTENT = /^(?:N|V|Adj|Name|Collocate)$/;
const MAX_TERM_WORDS = 3;

const spaced = (text: string): string => text.trim().replace(/\s+/g, ' ');
const sentencesOf = (text: string): string[] =>
  englishSentences(text).map(({ body }) => text.slice(body.start, body.end));

/** Case does not matter, except in code and placeholders. */
const matchKey = (tokens: readonly EnglishToken[]): string =>
  tokens.map(({ kind, key, text }) => (kind === 'word' ? key : text)).join(' ');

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
  private readonly index = lazy(() => {
    const byText = new Map<string, Found[]>(),
      byLayout = new Map<string, Found[]>();
    const keyed = this.pairs.map((pair): KeyedPair => {
      const { english, bangla } = pair,
        tokens = englishTokens(english);
      append(byText, matchKey(tokens), { bangla, pair });
      if (/[^\S ]| {2}/.test(english.trim())) append(byLayout, english.trim(), { bangla, pair });
      const [sources, targets] =
        inSentences(english, tokens).length > 1 ? [english, bangla].map(sentencesOf) : [[], []];
      if (sources.length === targets.length)
        sources.forEach((source, at) => append(byText, matchKey(englishTokens(source)), { bangla: targets[at], pair }));
      return { keys: tokens.map(({ key }) => key), bangla };
    });
    return { byText, byLayout, learner: lazy(() => new TermLearner(keyed)) };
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
    const { byLayout, byText } = this.index();
    const among = (found: readonly Found[] = [], tidy: (text: string) => string): string | undefined => {
      const texts = found.filter(({ pair }) => !pair.isFaulty?.()).map(({ bangla }) => tidy(bangla));
      return texts.length > 0 ? commonest(texts) : undefined;
    };
    return (
      among(byLayout.get(english.trim()), text => text.trim()) ??
      among(byText.get(matchKey(englishTokens(english))), spaced)
    );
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
    const term = this.terms.get(lemma) ?? this.index().learner().termFor(lemma);
    this.terms.set(lemma, term);
    return term;
  }
}
