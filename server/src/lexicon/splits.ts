import { wordClass } from '../knowledge/word-classes';
import { analyseNoun } from '../morphology/nouns';
import { analysePronoun } from '../morphology/pronouns';
import { analyseVerb } from '../morphology/verbs';
import { HASANTA, NUKTA } from '../text/script';
import { isBound } from './bound-forms';
import type { Correction } from './correction';
import type { Lexicon } from './lexicon';
import { PartOfSpeech } from './lexicon-data';
import { isStressedPerfect } from './right-words';
import type { Entries, Entry } from './entry';

/** Both parts must be at least this well established, as log counts in edited text. */
const MIN_PART_STANDING = Math.log(4);
/** The cost of leaving out a space; writers do it all the time before না and a few other particles. */
const SPACE_COST = 9;
const PARTICLE_COST = 3;
const PARTICLES = wordClass('clinging-particle');
/** A word this common works as grammar, whatever else the dictionary calls it. */
const FUNCTION_WORD = Math.log(6000);
const MIN_PART_LENGTH = 2;
/** No two words are longer, and the search takes time by the square of the length. */
const MAX_LENGTH = 60;
/** A word that edited text prints is split only if it prints the two parts far more often. */
const APART_DOMINANCE = Math.log(8);

const startsWord = (letter: string): boolean => letter >= 'অ' && letter <= 'হ';

/** Bangla freely writes a bare noun and the noun or adjective after it as one word (শিক্ষকনেতা). */
function mayBeCompound(head: string, tail: string, lexicon: Lexicon): boolean {
  if (wordClass('closes-compound').has(tail)) return true;
  const { noun, particle, adverb, adjective } = PartOfSpeech;
  const count = (word: string): number => lexicon.count('edited', lexicon.vocabulary.find(word));
  const isGrammatical = (word: string): boolean => {
    const flags = lexicon.flagsOf(word);
    if (count(word) < FUNCTION_WORD && (flags & (noun | adjective)) !== 0) return false;
    return (
      (flags & (particle | adverb)) !== 0 ||
      analysePronoun(word).length > 0 ||
      analyseVerb(word).some(({ variety }) => variety === 'cholito')
    );
  };
  const isInflected =
    (lexicon.flagsOf(head) & noun) === 0 &&
    analyseNoun(head).some(({ stem }) => stem !== head && count(stem) > count(head) - 1);
  return !isInflected && !isGrammatical(head) && !isGrammatical(tail);
}

/** The likeliest reading of a word as two that were run together. */
export function findSplit({ key, entry, edited }: Entry, { lexicon }: Entries): Correction | undefined {
  if (key.length > MAX_LENGTH || isStressedPerfect(key)) return undefined;
  if (edited >= MIN_PART_STANDING && lexicon.count('editedApart', entry) < edited + APART_DOMINANCE) return undefined;
  const { vocabulary } = lexicon;
  const logTotal = Math.log(1e6 * lexicon.data.millionsOfWords.edited);
  let best: Correction | undefined;
  for (let at = 1; at <= key.length - MIN_PART_LENGTH; at++) {
    if (
      !startsWord(key[at]) ||
      key[at - 1] === HASANTA ||
      key[at + 1] === NUKTA ||
      (at < MIN_PART_LENGTH && key[0] !== 'এ')
    )
      continue;
    const tail = key.slice(at);
    const second = vocabulary.find(tail);
    if (lexicon.count('edited', second) < MIN_PART_STANDING) continue;
    const head = key.slice(0, at);
    const first = vocabulary.find(head);
    const negated = tail === 'না' && analyseVerb(head).some(({ person }) => person !== undefined);
    if (!negated && lexicon.count('edited', first) < MIN_PART_STANDING) continue;
    if (!negated && (isBound(tail) || mayBeCompound(head, tail, lexicon))) continue;
    const standing = lexicon.count('edited', first) + lexicon.count('edited', second) - logTotal;
    const cost = negated || (tail !== 'না' && PARTICLES.has(tail)) ? PARTICLE_COST : SPACE_COST;
    if (!best || standing - cost > best.standing - best.cost) {
      best = {
        key: `${head} ${tail}`,
        ids: [vocabulary.idOf(head), second],
        cost,
        standing,
        slip: 'split',
      };
    }
  }
  return best;
}
