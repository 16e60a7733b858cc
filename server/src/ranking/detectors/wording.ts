import { SENTENCE_END, SENTENCE_START } from '../../ngram/vocabulary';
import type { Detector, Suspicion } from '../detector';
import { type Evidence, NO_EVIDENCE } from '../evidence';
import type { Features } from '../forest';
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

function addFillers(evidence: Evidence, from: number, to: number, features: Features): void {
  const found = fillers(evidence, from, to);
  const replaced = from < to ? evidence.readings[0].unigram(from) : 0;
  features.add(found.length > 0 ? Math.log(found.reduce((sum, { gain }) => sum + Math.exp(gain), 0)) + replaced : NO_EVIDENCE);
  evidence.addGains(from, to, found.length > 0 ? [found[0].id] : undefined, features);
}

const isWord = ({ tokens }: Evidence, at: number): boolean => tokens[at]?.kind === 'word';

/** A word that is extra, wrong or swapped with the next, or one that is missing before this token. */
export const wording: Detector = {
  applies(evidence, at) {
    return (isWord(evidence, at) && evidence.words[at].entry >= 0) || (evidence.tokens[at].kind === 'end' && isWord(evidence, at - 1));
  },

  glance(evidence, at, features) {
    features.flag(isWord(evidence, at));
  },

  study(evidence, at, features) {
    const { ids, words, readings } = evidence;
    const last = ids.length - 1;
    evidence.addGains(at, at + 1, [], features);
    evidence.addGains(at, at + 2, at < last ? [ids[at + 1], ids[at]] : undefined, features);
    evidence.addGains(at - 1, at + 1, at > 0 ? [ids[at], ids[at - 1]] : undefined, features);
    features.add(at > 0 ? readings[2].fitGain(at - 1, at, []) : NO_EVIDENCE);
    features.add(at < last ? readings[2].fitGain(at + 1, at + 2, []) : NO_EVIDENCE);
    addFillers(evidence, at, at, features);
    addFillers(evidence, at, at + 1, features);
    for (let other = at - 1; other <= at + 1; other++) {
      features.add(readings[0].backward(other) - readings[0].unigram(other));
      features.add(words[other] ? words[other].edited - words[other].informal : NO_EVIDENCE);
      features.flag(isWord(evidence, other));
    }
    features.add(readings[2].matched(at));
    features.add(readings[2].matched(at + 1));
    features.flag(evidence.isSpaced(at) && (at === 0 || evidence.isSpaced(at - 1)));
    addClauseEvidence(evidence, at, features);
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

/** The order of `explain`'s results. */
export const WORDING_KINDS = ['extra', 'missing', 'misplaced', 'wrong'] as const;
