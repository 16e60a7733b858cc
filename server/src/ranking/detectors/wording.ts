import { NO_EVIDENCE } from '../../lexicon/traits';
import { SENTENCE_END, SENTENCE_START } from '../../ngram/vocabulary';
import { fitsPoorly, WORDING_KINDS } from '../context-net';
import type { Detector, Suspicion } from '../detector';
import type { Evidence } from '../evidence';
import { addClauseEvidence } from './clause';

interface Filler {
  readonly id: number;
  readonly gain: number;
}

/** The words that the corpus has seen between the neighbours of `from..to`, best first. */
function fillers({ ids, readings, language: { table }, dictionary: { lexicon } }: Evidence, from: number, to: number): Filler[] {
  const left = from > 0 ? ids[from - 1] : SENTENCE_START;
  const right = ids[to] ?? SENTENCE_END;
  const found: Filler[] = [];
  const attempt = (id: number): void => {
    if (id !== ids[from] && !found.some(filler => filler.id === id)) found.push({ id, gain: readings[0].gain(from, to, [id]) });
  };
  for (const id of lexicon.neighbours('followers', left)) if (id !== SENTENCE_START && table.find(2, id, right) >= 0) attempt(id);
  for (const id of lexicon.neighbours('leaders', right)) if (id !== SENTENCE_START && table.find(2, left, id) >= 0) attempt(id);
  return found.sort((a, b) => b.gain - a.gain);
}

const isWord = ({ tokens }: Evidence, at: number): boolean => tokens[at]?.kind === 'word';

/** A word that is extra, wrong or swapped with the next, or one that is missing before this token. It explains in the order of `WORDING_KINDS`. */
export const wording: Detector = {
  applies(evidence, at) {
    if (!fitsPoorly(evidence.readings, at)) return false;
    return (isWord(evidence, at) && evidence.words[at].entry >= 0) || (evidence.tokens[at].kind === 'end' && isWord(evidence, at - 1));
  },

  glance(evidence, at, features) {
    features.flag(isWord(evidence, at));
    features.add(evidence.vectors.listen(evidence.ids, at).suits(evidence.ids[at]));
  },

  study(evidence, at, features) {
    const { ids, words, readings } = evidence;
    const last = ids.length - 1;
    evidence.addGains(at, at + 1, [], features);
    evidence.addGains(at, at + 2, at < last ? [ids[at + 1], ids[at]] : undefined, features);
    for (let other = at - 1; other <= at + 1; other++) {
      features.add(readings[0].backward(other) - readings[0].unigram(other));
      features.add(words[other] ? words[other].edited - words[other].informal : NO_EVIDENCE);
      features.flag(isWord(evidence, other));
    }
    features.add(readings[2].matched(at));
    features.add(readings[2].matched(at + 1));
    features.flag(evidence.isSpaced(at) && (at === 0 || evidence.isSpaced(at - 1)));
    addClauseEvidence(evidence, at, features);

    const scores = evidence.net.judge(ids, at);
    let odds = 0;
    for (let kind = 1; kind <= WORDING_KINDS.length; kind++) {
      features.add(scores[kind] - scores[0]);
      odds += Math.exp(scores[kind] - scores[0]);
    }
    features.add(Math.log(odds));
  },

  explain(evidence, at) {
    const { words, language: { vocabulary } } = evidence;
    const keysOf = (from: number, to: number): string[] => fillers(evidence, from, to).map(({ id }) => vocabulary.wordOf(id));
    const { key } = words[at];
    const missing: Suspicion = isWord(evidence, at - 1)
      ? { kind: 'missing', from: at - 1, to: at, replacements: keysOf(at, at).map(filler => `${words[at - 1].key} ${filler}`) }
      : { kind: 'missing', from: at, to: at + 1, replacements: keysOf(at, at).map(filler => `${filler} ${key}`) };
    if (!isWord(evidence, at)) return [undefined, missing, undefined, undefined];
    const swappable = isWord(evidence, at + 1) && evidence.isSpaced(at);
    return [
      { kind: 'extra', from: at, to: at + 1, replacements: [''] },
      missing,
      swappable ? { kind: 'misplaced', from: at, to: at + 2, replacements: [`${words[at + 1].key} ${key}`] } : undefined,
      { kind: 'wrong', from: at, to: at + 1, replacements: keysOf(at, at + 1) },
    ];
  },
};
