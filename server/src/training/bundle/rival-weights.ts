import type { Words } from '../../lexicon/word';
import { cuesAt, RIVAL_WEIGHT_SCALE, RIVAL_WEIGHTS, support, weightIndex } from '../../ranking/rivals';
import type { Corpus, CorpusDocument } from '../corpus';
import { sampleSentences } from '../folds';
import { Random } from '../random';
import { sourceOf } from './prepare-corpus';

const MIN_STANDING = Math.log(8);
const RATE = 0.12;
/** Smaller errors are not worth the noise that their updates add to a hashed table. */
const MIN_ERROR = 0.004;

/** The established words that sound like this one. */
export function rivalsOf(key: string, words: Words): number[] {
  const word = words.get(key);
  return word.edited < MIN_STANDING ? [] : word.corrections.filter(({ soundAlike, standing }) => soundAlike && standing >= MIN_STANDING).map(({ ids }) => ids[0]);
}

/** Softmax regression by AdaGrad. Outside edited text, a choice counts only if the writer also uses the rival. */
export function learnRivalWeights(corpus: Corpus, words: Words): Int8Array {
  const { lexicon, clusters } = words;
  const { size } = lexicon.vocabulary;
  const rivals = Array.from({ length: size }, (): number[] => []);
  const link = (a: number, b: number): unknown => rivals[a].includes(b) || rivals[a].push(b);
  for (let id = corpus.firstWord; id < size; id++) {
    if (lexicon.count('edited', id) < MIN_STANDING) continue;
    for (const rival of rivalsOf(corpus.keys[id], words)) {
      link(id, rival);
      link(rival, id);
    }
  }

  const weights = new Float32Array(RIVAL_WEIGHTS);
  const squares = new Float32Array(RIVAL_WEIGHTS).fill(0.1);
  const learn = (choices: readonly number[], cues: readonly number[]): void => {
    const odds = choices.map(id => Math.exp(lexicon.count('edited', id) + support(weights, id, cues)));
    const total = odds.reduce((sum, value) => sum + value);
    choices.forEach((id, choice) => {
      const error = Number(choice === 0) - odds[choice] / total;
      if (Math.abs(error) < MIN_ERROR) return;
      for (const cue of cues) {
        const index = weightIndex(id, cue);
        weights[index] += (RATE * error) / Math.sqrt((squares[index] += error * error));
      }
    });
  };

  for (const document of shuffled(corpus.documents)) {
    const used = sourceOf(document.path) === 'edited' ? undefined : new Set(corpus.tokens.subarray(document.start, document.end));
    for (const sentence of sampleSentences(corpus.tokens, [document], Infinity)) {
      const ids = sentence.map(id => (id < size ? id : corpus.endings[id]));
      ids.forEach((id, at) => {
        const others = used ? rivals[id].filter(rival => used.has(rival)) : rivals[id];
        if (others.length > 0) learn([id, ...others], cuesAt(ids, at, clusters));
      });
    }
  }
  return Int8Array.from(weights, weight => Math.max(-127, Math.min(127, Math.round(weight * RIVAL_WEIGHT_SCALE))));
}

function shuffled(documents: readonly CorpusDocument[]): CorpusDocument[] {
  const random = new Random(1);
  return documents.map(document => ({ document, lot: random.fraction() })).sort((a, b) => a.lot - b.lot).map(({ document }) => document);
}
