// Models whose every opinion a test states, so that no retraining can change what a test of logic finds.
import { PartOfSpeech } from '../../server/src/lexicon/lexicon-data';
import type { Word } from '../../server/src/lexicon/word';
import { standardVerbSpelling } from '../../server/src/morphology/verbs';
import type { Suspect } from '../../server/src/ranking/detector';
import type { Sentence, WordFacts } from '../../server/src/rule-kit/rule';
import { markingOf } from '../../server/src/syntax/markings';
import type { Parse } from '../../server/src/syntax/parser/parser';
import { isLeaf, lastLeaf, leavesOf, type Tree } from '../../server/src/syntax/parser/tree';
import { isVerb, readWord } from '../../server/src/syntax/words';
import { tokenise } from '../../server/src/text/sentences';
import { readTree } from '../../server/tools/syntax/treebank';

export interface Opinions {
  /** Edited text. Its words are common, and each pair of neighbours that it holds makes a sentence likelier. */
  readonly read?: string;
  /** The dictionary, as words parted by spaces. */
  readonly nouns?: string;
  readonly adjectives?: string;
  /** Counts for single words, in place of those that `read` gives. */
  readonly facts?: Readonly<Record<string, Partial<WordFacts>>>;
  /** The ranker: from a written word to what it makes of it. */
  readonly suspects?: Readonly<Record<string, Pick<Suspect, 'kind' | 'replacements'> & Partial<Suspect>>>;
  /** The company weights: how much better a sound-alike suits any place. Others suit none. */
  readonly preferences?: Readonly<Record<string, number>>;
  /** The parser: bracketed trees, as `parse` prints them. Any other sentence gets no parse. */
  readonly trees?: readonly string[];
}

/** Uses in a million words. */
const COMMON = 200;
const GAIN_PER_PAIR = 10;
const SURE_SUSPECT = { confidence: 0.95, cutoff: 0.5 };

const keysOf = (text = '') => tokenise(text).map(({ key }) => key);
const byKey = <Value>(record: Readonly<Record<string, Value>> = {}) =>
  new Map(Object.entries(record).map(([word, value]) => [word.normalize('NFC'), value]));

/** The parser marks a noun phrase that is a pronoun, as printed trees do not. */
function withKinds(tree: Tree): Tree {
  if (isLeaf(tree)) return tree;
  const isPronoun = tree.label === 'NP' && lastLeaf(tree).label === 'PR';
  return { label: isPronoun ? 'NP.pronoun' : tree.label, children: tree.children.map(withKinds) };
}

function parseOf(bracketed: string): Parse {
  const { label, children } = readTree(bracketed);
  const tree = { label, children: children.map(withKinds) };
  return { tree, type: 'assertive', complete: label !== 'FRAGMENTS', logProbability: 0 };
}

/** Gives a sentence's text, tokens and style as they are, and these opinions of them. */
export function standIn(opinions: Opinions): (sentence: Sentence) => Sentence {
  const lines = (opinions.read ?? '').split('\n').map(keysOf);
  const corpus = lines.map(keys => ` ${keys.join(' ')} `).join('\n');
  const isRead = (keys: readonly string[]) => corpus.includes(` ${keys.join(' ')} `);
  const [nouns, adjectives] = [opinions.nouns, opinions.adjectives].map(keysOf);
  const [given, suspects] = [byKey(opinions.facts), byKey(opinions.suspects)];
  const preferences = byKey(opinions.preferences);
  const parses = (opinions.trees ?? []).map(parseOf);

  /** Every verb and marked form is common in its own kind of text, and in no other. Blogs have the misspelt verbs. */
  function facts(key: string): WordFacts {
    const marking = standardVerbSpelling(key) ? 'dialect' : markingOf(key).marking;
    const isStandard = marking === 'cholito' || (marking === 'neutral' && (isVerb(readWord(key)) || isRead([key])));
    const edited = isStandard ? COMMON : 0;
    return {
      edited,
      informal: marking === 'dialect' ? COMMON : edited,
      sadhu: marking === 'sadhu' ? COMMON : 0,
      partsOfSpeech:
        (nouns.includes(key) ? PartOfSpeech.noun : 0) | (adjectives.includes(key) ? PartOfSpeech.adjective : 0),
      ...given.get(key),
    };
  }

  function word(key: string): Word {
    const { edited, informal } = facts(key);
    const known: Partial<Word> = {
      key,
      entry: edited + informal > 0 ? 0 : -1,
      edited: Math.log1p(edited),
      informal: Math.log1p(informal),
      standing: Math.log1p(edited),
      isBangla: true,
      isInDictionary: true,
      isReal: edited > 0,
      corrections: [],
      answerTo: () => undefined,
      answer: (_, isSo) => isSo,
    };
    return known as Word;
  }

  const score = (keys: readonly string[]) =>
    GAIN_PER_PAIR * keys.filter((key, at) => at > 0 && isRead([keys[at - 1], key])).length;

  return ({ text, tokens, kind, style, showsDoubts }) => {
    const keys = tokens.map(({ key }) => key);
    return {
      text,
      tokens,
      kind,
      style,
      showsDoubts,
      words: keys.map(word),
      facts,
      word,
      letterScore: () => 0,
      gain: (from, to, others) => score(keys.toSpliced(from, to - from, ...others)) - score(keys),
      preference: (_, key) => preferences.get(key) ?? -Infinity,
      attested: run => run.findLastIndex((_, last) => isRead(run.slice(0, last + 1))) + 1,
      verdict: () => undefined,
      suspects: () =>
        keys.flatMap((key, from) => {
          const suspect = suspects.get(key);
          return suspect ? { ...SURE_SUSPECT, from, to: from + 1, ...suspect } : [];
        }),
      parse: () => parses.find(({ tree }) => leavesOf(tree).every(({ word: key, at }) => keys[at] === key)),
    };
  };
}
