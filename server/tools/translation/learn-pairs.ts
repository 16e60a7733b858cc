import type { Tagger } from '../../src/syntax/tagger/tagger';
import { append } from '../../src/text/append';
import { tally } from '../../src/training/counts';
import { banglaWordsOf, commandOf, stemAmong, verbAt, verbLemma } from '../../src/translation/bangla-words';
import type { Dictionary } from '../../src/translation/dictionary';
import { inflectionsOf } from '../../src/translation/english/inflection';
import { englishTokens } from '../../src/translation/english/tokens';
import { headwordOf } from '../../src/translation/look-up';
import { align } from './align';
import { LEARNED_NOTICE } from './notice';
import type { Pair } from './parallel';

const CATEGORIES = [
  ['NN', 'N'],
  ['VB', 'V'],
  ['JJ', 'Adj'],
  ['RB', 'Adv'],
] as const;
/** A new word's pair is kept if it is linked this often, and its two words mostly occur together. */
const NEW_WORD = { links: 2, dice: 0.45, teams: 1 };
/** A further sense of a listed word competes with senses that are known to be right, so separate teams must use it. */
const NEW_SENSE = { links: 3, dice: 0.2, teams: 2 };
/** Bangla may deny with a word of its own, and the link then gives the opposite: "unconstructive" as গঠনমূলক. */
const DENYING_PREFIX = /^(?:un(?!i|der)|non|dis)/,
  DENYING_AFFIX = /^(?:অ|আন|নন|বে|নি|ডিস)|হীন$/;

interface EnglishWord {
  readonly lemma: string;
  readonly category?: string;
}

/** The lexicon's category for a Penn tag; none for function words. */
export function categoryOf(tag: string): string | undefined {
  return CATEGORIES.find(([prefix]) => tag.startsWith(prefix))?.[1];
}

function englishWords(
  sentence: string,
  isCommand: boolean,
  tagger: Tagger,
  isLemma: (word: string) => boolean,
): EnglishWord[] {
  const tokens = englishTokens(sentence);
  const words = tokens.map(({ key }) => (key === 'i' ? 'I' : key));
  // The tagger takes the verb of a bare command for a noun.
  const tags = isCommand ? tagger.tag(['Please', ...words]).slice(1) : tagger.tag(words);
  return tokens.flatMap(({ kind, key, text }, at) => {
    if (kind !== 'word') return [];
    const lemmas = inflectionsOf(key).flatMap(({ tag, lemma }) => (tag === tags[at] ? lemma : [])),
      lemma = lemmas.find(isLemma);
    // Alignment links one word to one, and would give a compound half its meaning. Brackets cut words up: [a]ttach.
    const plain =
      !/[[\]]/.test(sentence) &&
      /^[a-z]{3,}$/.test(at === 0 ? text[0].toLowerCase() + text.slice(1) : text) &&
      (lemma !== undefined || lemmas.length === 0);
    return [{ lemma: lemma ?? key, category: plain ? categoryOf(tags[at]) : undefined }];
  });
}

/** What the linked word gives the lexicon: a verb needs its light verb, and an adverb keeps its ending. */
function translationOf(
  category: string,
  words: readonly string[],
  stems: readonly string[],
  at: number,
): string | undefined {
  if (category === 'V') return verbAt(words, at)?.replace(/ হওয়া$/, ' করা');
  const word = category === 'N' ? stems[at] : words[at];
  // A genitive whose stem was never seen alone is no headword, and neither is a prefix.
  return verbLemma(words[at]) || word.length < 2 || (category === 'N' && /(?:ের|গুলি|গুলো|সমূহ|টি)$/.test(word))
    ? undefined
    : word;
}

/** The words and senses that alignment finds and the written lexicon lacks, as the text of a lexicon file. */
export function learnPairs(pairs: readonly Pair[], written: Dictionary, tagger: Tagger): string {
  const seenEnglish = new Set(pairs.flatMap(({ source }) => source.match(/\b[a-z]+\b/g) ?? []));
  const isListed = (word: string): boolean => written.find(word).length > 0;
  const bangla = pairs.map(({ references }) => banglaWordsOf(references[0]));
  const english = pairs.map(({ source }, index) =>
    englishWords(
      source,
      commandOf(bangla[index]) !== undefined,
      tagger,
      word => isListed(word) || seenEnglish.has(word),
    ),
  );
  const seenBangla = new Set(bangla.flat());
  const stems = bangla.map(words => words.map(word => stemAmong(seenBangla, word)));
  const lemmas = english.map(words => words.map(({ lemma }) => lemma));

  const linked = new Map<string, (string | undefined)[]>();
  align(lemmas.map((source, index) => [source, stems[index]])).forEach((links, index) => {
    for (const [source, target] of links) {
      const { lemma, category } = english[index][source];
      const translation =
        category && seenEnglish.has(lemma) && translationOf(category, bangla[index], stems[index], target);
      if (translation)
        append(linked, [category, lemma, translation, stems[index][target]].join('\t'), pairs[index].team);
    }
  });

  const [lemmaCounts, stemCounts] = [lemmas, stems].map(side => tally(side.flatMap(words => [...new Set(words)])));
  const lines = new Map<string, string[]>(),
    taken = new Set<string>();
  for (const [link, teams] of [...linked].sort(([a, x], [b, y]) => y.length - x.length || (a < b ? -1 : 1))) {
    const [category, lemma, translation, stem] = link.split('\t'),
      count = teams.length;
    const own = written.find(lemma).filter(entry => entry.category === category);
    const isNew = ![lemma, ...inflectionsOf(lemma).map(other => other.lemma)].some(
      word => isListed(word) && (word === lemma || category !== 'N'),
    );
    // A word of a listed sense would give half of it: আঙুলের ছাপ.
    // An adjective's sense comes up for a noun where the tagger erred: "light" as হালকা.
    const rivals = written.find(lemma).filter(entry => entry.category === category || entry.category === 'Adj');
    // A verb's further senses are mostly halves of idioms, or take another subject: "lose" as হারিয়ে যাওয়া.
    const isNewSense =
      own.length > 0 &&
      category !== 'V' &&
      rivals.every(
        ({ senses, features }) =>
          !features.closed &&
          senses.every(sense => !headwordOf(sense).includes(translation.split(' ')[0].slice(0, -1))),
      );
    const least = isNew ? NEW_WORD : NEW_SENSE,
      uses = lemmaCounts.get(lemma) ?? 0;
    const dice = (2 * count) / (uses + (stemCounts.get(stem) ?? 0));
    if (
      !(isNew || isNewSense) ||
      (DENYING_PREFIX.test(lemma) && !DENYING_AFFIX.test(translation)) ||
      count < least.links ||
      dice < least.dice ||
      new Set(teams).size < least.teams ||
      taken.has(lemma)
    )
      continue;
    taken.add(lemma);
    append(lines, category, `${lemma}\t${translation}`);
  }
  const sections = [...lines.keys()]
    .sort()
    .map(category => `[${category}]\n${lines.get(category)?.sort().join('\n')}\n`);
  return [LEARNED_NOTICE, ...sections].join('\n');
}
