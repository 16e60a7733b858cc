// Words that sound alike, told apart by the cues in server/data/homophones.tsv and by the language model.
import { type Homophone, homophone } from '../../knowledge/homophones';
import { analyseNoun, inflectNoun } from '../../morphology/nouns';
import { analyseVerb, conjugate } from '../../morphology/verbs';
import { replacing } from '../../rule-kit/proposals';
import type { Proposal, Reporter, Sentence } from '../../rule-kit/rule';
import { gainWith, modernRate } from '../../rule-kit/word-classes';
import { type Cursor, wordsOf } from '../../syntax/cursor';
import { isPronoun, readWord } from '../../syntax/words';
import { memoise } from '../../text/memo';
import { describeConfusion } from '../spelling/messages';
import { tokensThat } from '../../rule-kit/sieve';

/** What a cue adds to the language model's gain (natural log), and what the sum must reach. */
const WEIGHT = { beside: 7, near: 3 };
const LEAST_ODDS = 4;
/** In tokens to either side. */
const NEAR = 6;
const CONFIDENCE = { least: 0.65, most: 0.99, perOdds: 0.04 };

/** One way to read a word as a form of a homophone, with the same form of one that sounds like it. */
interface Swap {
  readonly written: Homophone;
  readonly meant: Homophone;
  readonly form: string;
}

function swapsFor(lemma: string, inflect: (other: string) => string | undefined): Swap[] {
  const written = homophone(lemma);
  return (written?.soundsLike ?? []).flatMap(other => {
    const [meant, form] = [homophone(other), inflect(other)];
    return written && meant?.hasCues && form ? { written, meant, form } : [];
  });
}

/** A verb or a pronoun only looks like a noun with an ending: সরে, তাতে. */
function mayBeInflectedNoun(key: string): boolean {
  const word = readWord(key);
  return !isPronoun(word) && word.nonFinite.every(({ form }) => form === 'genitiveNoun' || form === 'locativeNoun');
}

function findSwaps(key: string): Swap[] {
  const swaps: Swap[] = [];
  for (const { stem, features } of analyseNoun(key))
    if (homophone(stem) && (stem === key || mayBeInflectedNoun(key)))
      swaps.push(...swapsFor(stem, other => inflectNoun(other, features)));
  for (const verb of analyseVerb(key))
    if (verb.variety === 'cholito') swaps.push(...swapsFor(verb.lemma, other => conjugate(other, verb)));
  return swaps;
}

const swapsOf = memoise(findSwaps);
const swappable = tokensThat(({ key }) => findSwaps(key).length > 0);

const lemmasOf = memoise((key: string): readonly string[] => [
  key,
  ...analyseNoun(key).map(({ stem }) => stem),
  ...analyseVerb(key).map(({ lemma }) => lemma),
]);

const isAmong = (cues: ReadonlySet<string>, { key }: Cursor): boolean => lemmasOf(key).some(lemma => cues.has(lemma));

function support({ cues }: Homophone, word: Cursor, around: readonly Cursor[]): number {
  const beside = Number(isAmong(cues.before, word.previous)) + Number(isAmong(cues.after, word.next));
  const near = cues.near.size > 0 ? around.filter(other => isAmong(cues.near, other)).length : 0;
  return WEIGHT.beside * beside + WEIGHT.near * near;
}

function proposalAt(sentence: Sentence, word: Cursor, swaps: readonly Swap[]): Proposal | undefined {
  const around = wordsOf(sentence.tokens)
    .slice(Math.max(0, word.at - NEAR), word.at + NEAR + 1)
    .filter(other => other !== word);
  const suggested = swaps.filter(({ meant }) => support(meant, word, around) > 0);
  if (suggested.length === 0) return undefined;
  const own = Math.max(...swaps.map(({ written }) => support(written, word, around)));
  const endsClause = word.next.isEnd || word.next.isPunctuation || word.next.isIn('clause-tail');
  const weighed = suggested.flatMap(swap => {
    if (!endsClause && readWord(swap.form).surelyFinite) return [];
    // A form that nobody writes is no better than one that people do.
    const isUnseen = swap.form !== swap.meant.word && modernRate(sentence, swap.form) === 0;
    if (isUnseen && modernRate(sentence, word.key) > 0) return [];
    // Where the other word stands too, its company is no news.
    const isPresent = around.some(({ key }) => lemmasOf(key).includes(swap.meant.word));
    const lead = support(swap.meant, word, isPresent ? [] : around) - own;
    return lead > 0 ? { ...swap, surplus: lead + gainWith(sentence, word, swap.form) - LEAST_ODDS } : [];
  });
  const best = weighed.sort((a, b) => b.surplus - a.surplus).at(0);
  if (!best || best.surplus < 0) return undefined;
  return {
    ...replacing(word, [best.form]),
    confidence: Math.min(CONFIDENCE.most, CONFIDENCE.least + best.surplus * CONFIDENCE.perOdds),
    message: describeConfusion(best.written, best.meant, best.form),
  };
}

export function checkHomophones(sentence: Sentence, reporter: Reporter): void {
  for (const word of swappable(sentence)) {
    const proposal = word.kind === 'word' && proposalAt(sentence, word, swapsOf(word.key));
    if (proposal) reporter.propose(proposal);
  }
}
