import { PART_OF_SPEECH_BITS } from '../../lexicon/lexicon-data';
import type { Word } from '../../lexicon/word';
import { memoise } from '../../morphology/memo';
import { attachEnding } from '../../morphology/nouns';
import { analyseVerb } from '../../morphology/verbs';
import type { Detector } from '../detector';
import type { Evidence } from '../evidence';

/** Bound forms that are no noun endings. */
const SUFFIXES = ['নি', 'ই', 'সহ', 'ভাবে', 'কারী', 'কৃত', 'ভিত্তিক', 'মূলক', 'যোগ্য', 'গুলা'];

/** Endings and suffixes whose habits differ, so that the ranker must tell them apart. */
const TOLD_APART = ['ও', 'এ', 'কে', 'এর', 'তে', 'টা', 'টি', 'জন', 'গুলি', 'র', ...SUFFIXES];

const isBound = memoise(key => SUFFIXES.includes(key) || attachEnding('ঘর', key) !== undefined || attachEnding('মাথা', key) !== undefined);

/** The key of the two tokens written as one, if that could be a word. */
function joinedKey({ words, tokens, language }: Evidence, at: number): string | undefined {
  const [{ key: first }, { key: second }] = [words[at], words[at + 1]];
  if (isBound(second)) return (tokens[at].kind === 'word' ? attachEnding(first, second) : undefined) ?? first + second;
  return words[at].entry < 0 || language.vocabulary.find(first + second) >= 0 ? first + second : undefined;
}

function joined(evidence: Evidence, at: number): Word {
  return evidence.dictionary.get(joinedKey(evidence, at) as string);
}

/** Two words that should be one. */
export const joining: Detector = {
  applies(evidence, at) {
    const { tokens, words } = evidence;
    if (tokens[at + 1]?.kind !== 'word' || (tokens[at].kind !== 'word' && tokens[at].kind !== 'number') || !evidence.isSpaced(at)) return false;
    const key = joinedKey(evidence, at);
    return key !== undefined && (isBound(words[at + 1].key) || evidence.language.vocabulary.find(key) >= 0);
  },

  glance(evidence, at, features) {
    const { words, dictionary: { lexicon } } = evidence;
    const whole = joined(evidence, at);
    const second = words[at + 1];
    features.add(whole.edited);
    features.add(whole.edited - whole.informal);
    features.add(lexicon.count('editedApart', whole.entry));
    features.add(whole.edited - lexicon.count('editedApart', whole.entry));
    features.add(lexicon.flags(whole.entry) & PART_OF_SPEECH_BITS);
    features.add(words[at].edited);
    features.add(second.edited);
    features.add(second.edited - second.informal);
    features.add(whole.edited - Math.min(words[at].edited, second.edited));
    features.flag(isBound(second.key));
    features.add(TOLD_APART.indexOf(second.key));
    features.flag(evidence.tokens[at].kind === 'number');
  },

  study(evidence, at, features) {
    const { words, readings } = evidence;
    const whole = joined(evidence, at);
    evidence.addGains(at, at + 2, [whole.id], features);
    features.add(readings[0].gain(at, at + 2, [whole.id]));
    features.add(readings[0].backward(at + 1) - readings[0].unigram(at + 1));
    features.add(words[at].key.length);
    features.add(words[at + 1].key.length);
    features.add(words[at].edited - words[at].informal);
    features.flag(analyseVerb(words[at].key).some(({ person }) => person !== undefined));
    features.flag(analyseVerb(whole.key).length > 0);
    features.flag(words[at + 2]?.key === '-' || words[at - 1]?.key === '-');
    features.flag(words.at(-1)?.key === '?');
    features.addAll(whole.traits);
  },

  explain(evidence, at) {
    const { text, tokens, words } = evidence;
    const replacement = tokens[at].kind === 'number' ? text.slice(tokens[at].start, tokens[at].end) + (/^[অ-ঔ]./.test(words[at + 1].key) || words[at + 1].key === 'এ' ? '-' : '') + words[at + 1].key : joined(evidence, at).key;
    return [{ kind: 'detached', from: at, to: at + 2, replacements: [replacement] }];
  },
};
