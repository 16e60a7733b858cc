import { analyseNoun } from '../morphology/nouns';
import { analysePronoun } from '../morphology/pronouns';
import { analyseVerb } from '../morphology/verbs';
import { append } from '../text/append';
import { hasBangla } from '../text/script';
import { tokenise } from '../text/sentences';
import type { Dictionary, Entry } from './dictionary';
import { inflectionsOf } from './english/inflection';
import { englishTokens } from './english/tokens';
import { ADDRESS_WORDS } from './generation/address';
import type { Sense } from './phrase';

export interface Gloss {
  /** A word or an idiom of the text. */
  readonly text: string;
  /** Commonest first; none if the lexicon lacks it. */
  readonly meanings: readonly string[];
}

const MAX_LOOK_UP_WORDS = 40,
  MAX_MEANINGS = 3,
  MAX_IDIOM_WORDS = 4,
  MAX_WORD_LENGTH = 60;

export const headwordOf = ({ words }: Sense): string => words.filter(word => !word.startsWith('(')).join(' ');
const isVerb = ({ category }: Entry): boolean => category === 'V' || category === 'Chain' || category === 'Collocate';

/** Idioms, and verbs that mean this only beside another word, come after plain words. */
const obliqueness = ({ keys, category }: Entry): number =>
  keys.length - 1 + (category === 'Chain' || category === 'Collocate' ? 3 : 0);

/** Takes the longest run of words that has a meaning, again and again. */
function glossRuns(words: readonly string[], meaningsOf: (run: readonly string[]) => string[]): Gloss[] {
  const glosses: Gloss[] = [];
  for (let at = 0; at < Math.min(words.length, MAX_LOOK_UP_WORDS);) {
    let length = Math.min(MAX_IDIOM_WORDS, words.length - at);
    while (length > 1 && meaningsOf(words.slice(at, at + length)).length === 0) length--;
    const run = words.slice(at, (at += length));
    glosses.push({ text: run.join(' '), meanings: [...new Set(meaningsOf(run))].slice(0, MAX_MEANINGS) });
  }
  return glosses;
}

/** The lexicon as a dictionary for people: Bangla to English, and English to Bangla. Words may be inflected. */
export class LookUp {
  private readonly byBangla = new Map<string, { entry: Entry; rank: number }[]>();

  constructor(private readonly dictionary: Dictionary) {
    for (const entry of dictionary.entries)
      entry.senses.forEach((sense, rank) =>
        append(this.byBangla, headwordOf(sense), { entry, rank: rank + obliqueness(entry) }),
      );
  }

  gloss(text: string): Gloss[] {
    const bounded = text.slice(0, MAX_LOOK_UP_WORDS * MAX_WORD_LENGTH);
    if (hasBangla(bounded))
      return glossRuns(
        tokenise(bounded)
          .filter(({ kind }) => kind === 'word')
          .map(({ key }) => key),
        run => this.inEnglish(run),
      );
    return glossRuns(
      englishTokens(bounded)
        .filter(({ kind }) => kind === 'word')
        .map(({ key }) => key),
      run => this.inBangla(run),
    );
  }

  /** A Bangla idiom inflects its last word. */
  private inEnglish(run: readonly string[]): string[] {
    const word = run[run.length - 1];
    const find = (headword: string, accepts: (entry: Entry) => boolean = () => true): string[] =>
      (this.byBangla.get([...run.slice(0, -1), ADDRESS_WORDS.get(headword) ?? headword].join(' ')) ?? [])
        .toSorted((a, b) => a.rank - b.rank)
        .flatMap(({ entry }) => (accepts(entry) ? [isVerb(entry) ? `to ${entry.english}` : entry.english] : []));
    const verbs = analyseVerb(word).filter(({ variety }) => variety !== 'dialect');
    const direct = [
      ...find(word),
      ...analysePronoun(word).flatMap(({ lemma }) => find(lemma)),
      ...verbs.flatMap(({ lemma }) => find(lemma, entry => isVerb(entry) || entry.english === 'be')),
    ];
    return direct.length > 0
      ? direct
      : (analyseNoun(word)
          .map(({ stem }) => find(stem, entry => !isVerb(entry)))
          .find(found => found.length > 0) ?? []);
  }

  /** An English idiom inflects its first word. */
  private inBangla([first, ...rest]: readonly string[]): string[] {
    return [first, ...inflectionsOf(first).map(({ lemma }) => lemma)]
      .flatMap(lemma => this.dictionary.find([lemma, ...rest].join(' ')))
      .flatMap(({ senses }) => senses.map(headwordOf))
      .filter(headword => headword !== '');
  }
}

/** On one line: "বইগুলো: book; পড়ছি: to read, to fall". */
export function describeGlosses(glosses: readonly Gloss[]): string {
  return glosses.map(({ text, meanings }) => `${text}: ${meanings.join(', ') || '?'}`).join('; ');
}
