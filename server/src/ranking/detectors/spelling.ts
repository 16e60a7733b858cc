import { type Correction, priorOf } from '../../lexicon/corrections';
import { PART_OF_SPEECH_BITS } from '../../lexicon/lexicon-data';
import { differingMiddles } from '../../lexicon/slips';
import { academyChoice, areDistinct } from '../../lexicon/variants';
import type { Word } from '../../lexicon/word';
import { analyseNoun } from '../../morphology/nouns';
import { analyseVerb } from '../../morphology/verbs';
import type { Detector, SuspicionKind } from '../detector';
import { type Evidence, NO_EVIDENCE } from '../evidence';
import type { Features } from '../forest';
import { cuesAt, RIVAL_WEIGHT_SCALE, support } from '../rivals';

interface Weighed {
  readonly correction: Correction;
  /** The noisy channel's log odds for it against the word as written. */
  readonly score: number;
  /** What the rival weights say; 0 where they know nothing. */
  readonly preference: number;
}

const WORD_VIEW_WEIGHT = 0.6;
const CLUSTER_VIEW_WEIGHT = 0.4;
const RIVAL_WEIGHT = 0.6;
/** As log counts in edited text. */
const RIVAL_STANDING = Math.log(8);
/** A fix that is this much less likely than the best is not offered. */
const MAX_SCORE_GAP = 5;

function weigh(evidence: Evidence, at: number): Weighed[] {
  const { readings, ids, dictionary, rivalWeights } = evidence;
  const word = evidence.words[at];
  const cues = word.edited >= RIVAL_STANDING ? cuesAt(ids, at, dictionary.clusters) : undefined;
  const own = cues ? support(rivalWeights, word.id, cues) : 0;
  return (word.split ? [...word.corrections, word.split] : word.corrections)
    .map(correction => {
      const rival = cues && correction.soundAlike && correction.standing >= RIVAL_STANDING;
      const preference = rival ? (support(rivalWeights, correction.ids[0], cues) - own) / RIVAL_WEIGHT_SCALE : 0;
      const context = WORD_VIEW_WEIGHT * readings[0].fitGain(at, at + 1, correction.ids) + CLUSTER_VIEW_WEIGHT * readings[2].fitGain(at, at + 1, correction.ids);
      return { correction, preference, score: priorOf(correction) - word.edited + context + RIVAL_WEIGHT * preference };
    })
    .sort((a, b) => b.score - a.score);
}

function addCorrection(word: Word, correction: Correction | undefined, features: Features): void {
  features.add(correction ? priorOf(correction) - word.edited : NO_EVIDENCE);
  features.add(correction ? correction.standing - word.edited : NO_EVIDENCE);
  features.add(correction ? -correction.cost : NO_EVIDENCE);
}

/** Slips whose kind matters beyond their cost, as written and intended letters. */
const SLIP_KINDS = [/^ি ী$/, /^ী ি$/, /^ [োও]$/, /^ো $/, /ঁ/, /^(?:ন ণ|ণ ন)$/, /^[সশষ] [সশষ]$/, /^(?:র ড়|ড় র)$/, /^(?:ই য়|য় ই)$/, /^[ুূ] [ুূ]$/, /্/, /^ /, / $/];

function isRealWord({ key, entry, edited }: Word, { dictionary: { lexicon } }: Evidence): boolean {
  const listed = (id: number): boolean => (lexicon.flags(id) & PART_OF_SPEECH_BITS) !== 0;
  const formed = listed(entry) || analyseVerb(key).some(({ variety }) => variety === 'cholito') || analyseNoun(key).some(({ stem }) => stem.length > 2 && listed(lexicon.vocabulary.find(stem)));
  return formed && edited >= RIVAL_STANDING;
}

function kindOf(word: Word, { key, ids }: Correction, evidence: Evidence): SuspicionKind {
  if (ids.length > 1) return 'run-together';
  const real = isRealWord(word, evidence);
  if (real && areDistinct(word.key, key)) return 'confused';
  // The Academy's short vowel is for words that are not from Sanskrit; before -তা and -ত্ব it was always the rule.
  if (word.entry >= 0 && academyChoice(word.key, key) && !/ী(?:তা|ত্ব)/.test(word.key)) return 'non-standard';
  const { clusters } = evidence.dictionary;
  return real && clusters[word.id] !== clusters[ids[0]] ? 'confused' : 'misspelt';
}

/** One word that stands for another, or for two. */
export const spelling: Detector = {
  applies({ words, tokens }, at) {
    return tokens[at].kind === 'word' && (words[at].corrections.length > 0 || words[at].split !== undefined);
  },

  glance({ words }, at, features) {
    const word = words[at];
    features.addAll(word.traits);
    addCorrection(word, word.corrections[0], features);
    addCorrection(word, word.corrections.find(({ soundAlike }) => soundAlike), features);
    addCorrection(word, word.split, features);
  },

  study(evidence, at, features) {
    const { words, tokens, readings, dictionary } = evidence;
    const { lexicon, clusters } = dictionary;
    const word = words[at];
    const [{ correction, score, preference }, second] = weigh(evidence, at);
    const [id] = correction.ids;
    features.add(score);
    features.add(second ? score - second.score : -NO_EVIDENCE);
    addCorrection(word, correction, features);
    features.add(correction.standing);
    features.add(preference);
    features.add(preference === 0 ? NO_EVIDENCE : preference + correction.standing - word.edited);
    const gain = evidence.addGains(at, at + 1, correction.ids, features);
    features.add(gain / readings.length + correction.standing - word.edited);
    features.add(lexicon.count('informal', id) - word.informal);
    features.add(lexicon.count('informal', id) - word.informal - correction.standing + word.edited);
    features.add(lexicon.flags(id));
    features.add(correction.ids.length > 1 ? 3 : correction.soundAlike ? 0 : 1);
    features.flag(correction.inflected);
    features.flag(word.entry >= 0 && clusters[word.id] === clusters[id]);
    features.add(lexicon.shape(correction.key.replace(' ', '')).total - lexicon.shape(word.key).total);
    features.add(readings[0].backward(at) - readings[0].unigram(at));

    const slip = differingMiddles(word.key, correction.key).join(' ');
    features.add(SLIP_KINDS.findIndex(pattern => pattern.test(slip)));
    features.flag(word.key.at(-1) === correction.key.at(-1));
    features.flag(word.key[0] === correction.key[0]);
    features.add(word.corrections.length);
    // Names come in runs of rare words, in quotation marks and beside hyphens.
    features.add(words[at - 1]?.edited ?? NO_EVIDENCE);
    features.add(words[at + 1]?.edited ?? NO_EVIDENCE);
    features.flag(tokens[at].quoted);
    features.flag(words[at - 1]?.key === '-' || words[at + 1]?.key === '-');
    features.flag(words.some((other, index) => other === word && index !== at));
    features.flag(words.at(-1)?.key === '?');
  },

  explain(evidence, at) {
    const weighed = weigh(evidence, at);
    const replacements = weighed.filter(({ score }) => score > weighed[0].score - MAX_SCORE_GAP).map(({ correction }) => correction.key);
    return [{ kind: kindOf(evidence.words[at], weighed[0].correction, evidence), from: at, to: at + 1, replacements }];
  },
};
