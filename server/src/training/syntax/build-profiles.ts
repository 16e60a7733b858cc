import { NAME, PartOfSpeech } from '../../lexicon/lexicon-data';
import { inflectNoun } from '../../morphology/nouns';
import { wordSet } from '../../morphology/tables';
import { HABITS, type Habit, levelsBy, packProfile, type WordKind, type WordProfiles } from '../../syntax/tagger/profiles';
import { hashOf } from '../../syntax/tagger/tag-table';

const PROFILED_WORDS = 40_000;

/** The shares at which a habit reaches levels 1, 2 and 3. */
const STEPS: Readonly<Record<Habit, readonly number[]>> = {
  takesGenitive: [0.01, 0.1, 0.35],
  beforeDo: [0.03, 0.15, 0.45],
  afterIntensifier: [0.003, 0.02, 0.08],
  afterGenitive: [0.08, 0.22, 0.5],
  beforePostposition: [0.01, 0.05, 0.2],
  beforeMark: [0.02, 0.1, 0.4],
};

const INTENSIFIERS = wordSet('খুব খুবই অত্যন্ত বেশ সবচেয়ে অতি ভীষণ একেবারে যথেষ্ট অতিশয়');
const POSTPOSITIONS = wordSet('থেকে জন্য সঙ্গে নিয়ে দিয়ে মধ্যে ওপর উপর কাছে হইতে সম্পর্কে হিসেবে');
const DO = /^কর(?:ে|া|ার|তে|েন|েছে|েছেন|ছে|ছেন|বে|বেন|িয়া|িতে|িল|লেন|ল|ি)$/;

function habitsShown(before = '', after = '।'): Record<Habit, boolean> {
  return {
    takesGenitive: false,
    beforeDo: DO.test(after),
    afterIntensifier: INTENSIFIERS.has(before),
    afterGenitive: /..(?:ের|ার)$/.test(before),
    beforePostposition: POSTPOSITIONS.has(after),
    beforeMark: '।,?!'.includes(after),
  };
}

function kindOf(flags = 0): WordKind {
  if (flags & (PartOfSpeech.adverb | PartOfSpeech.particle)) return 'adverb';
  if (flags & PartOfSpeech.adjective) return flags & PartOfSpeech.noun ? 'nounOrAdjective' : 'adjective';
  return flags & PartOfSpeech.noun ? 'noun' : flags & NAME ? 'name' : 'unlisted';
}

/** `listed` has the lexicon's flags for the words of the public lists. */
export function buildProfiles(sentences: Iterable<readonly string[]>, listed: ReadonlyMap<string, number>): WordProfiles {
  const tallies = new Map<string, { count: number; habits: number[] }>();
  for (const words of sentences) {
    words.forEach((word, at) => {
      const tally = tallies.get(word) ?? { count: 0, habits: HABITS.map(() => 0) };
      if (tally.count++ === 0) tallies.set(word, tally);
      const shown = habitsShown(words[at - 1], words[at + 1]);
      HABITS.forEach((habit, index) => (tally.habits[index] += Number(shown[habit])));
    });
  }
  const commonest = [...tallies].sort((a, b) => b[1].count - a[1].count).slice(0, PROFILED_WORDS);
  const profiles = commonest.map(([word, { count, habits }]): [number, number] => {
    const genitives = tallies.get(inflectNoun(word, { case: 'genitive' }))?.count ?? 0;
    const levels = levelsBy((habit, index) => STEPS[habit].filter(step => (habit === 'takesGenitive' ? genitives : habits[index]) / count >= step).length);
    return [hashOf(word), packProfile({ kind: kindOf(listed.get(word)), levels })];
  });
  profiles.sort(([a], [b]) => a - b);
  return { hashes: Int32Array.from(profiles, ([hash]) => hash), profiles: Uint16Array.from(profiles, ([, profile]) => profile) };
}
