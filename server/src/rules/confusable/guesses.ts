// Which of the ranker's guesses at a real word are right often enough to show by default.
import { wordClass } from '../../knowledge/word-classes';
import { wordTable } from '../../knowledge/word-tables';
import { soundKey } from '../../lexicon/sound';
import { analyseNoun } from '../../morphology/nouns';
import type { Suspect } from '../../ranking/detector';
import type { Sentence } from '../../rule-kit/rule';
import { gainWith } from '../../rule-kit/word-classes';
import type { Cursor } from '../../syntax/cursor';
import { agrees } from '../../syntax/subjects';
import { hasForm, readWord } from '../../syntax/words';

/** What the guess must gain, as a natural log, and how much more for each step by which its sentence is informal, and for a word that news lacks. */
const GAIN = { least: 3.5, perInformality: 3, rareInNews: 4 };

const CHANDRABINDU = 'ঁ';

function exactSoundOf(word: string): string {
  let sound = word.replaceAll(CHANDRABINDU, '');
  for (const [letters, [same]] of wordTable('same-sounds')) sound = sound.replaceAll(letters, same);
  return sound;
}

export const soundsTheSame = (word: string, other: string): boolean => exactSoundOf(word) === exactSoundOf(other);

/** How much commoner a word is in blogs than in edited text, as a log. */
function informality(sentence: Sentence, key: string): number {
  const { edited, informal } = sentence.facts(key);
  return Math.log1p(informal) - Math.log1p(edited);
}

/** The models learned from news, and so expect too little of the words and the sentences of any other text. */
function gainNeeded(sentence: Sentence, word: Cursor, guess: string): number {
  const others = [...word.earlier(), ...word.later()].filter(({ kind }) => kind === 'word');
  const style = others.reduce((sum, { key }) => sum + informality(sentence, key) / others.length, 0);
  const bias =
    informality(sentence, word.key) - informality(sentence, guess) + (isRareInNews(word, guess) ? GAIN.rareInNews : 0);
  return GAIN.least + GAIN.perInformality * style + bias;
}

/** News has few verbs of "I" or "if", and few relatives. Whether such a verb fits depends on more than the models see. */
function isRareInNews(word: Cursor, guess: string): boolean {
  const meant = readWord(guess);
  const isSameVerb = word.finite.some(({ lemma }) => meant.finite.some(other => other.lemma === lemma));
  if (!isSameVerb)
    return analyseNoun(word.key).some(({ stem }) => wordClass('elder').has(stem) && !guess.startsWith(stem));
  return (
    (agrees(word, ['first']) &&
      !agrees(meant, ['first']) &&
      !hasForm(word.previous.nonFinite, 'verbalNoun') &&
      !word.isIn('denies')) ||
    (hasForm(word.nonFinite, 'conditional') && hasForm(meant.nonFinite, 'conjunctive'))
  );
}

export function isGoodGuess(
  sentence: Sentence,
  word: Cursor,
  { replacements: [guess], conviction = 0 }: Suspect,
): boolean {
  const isHabit = conviction > 0 && soundsTheSame(word.key, guess);
  // The ranker trusts too much in a word that only sounds somewhat like this one: পাট and পাঠ, চিল and ছিল.
  const needsProof = soundKey(word.key) === soundKey(guess) || isRareInNews(word, guess);
  return isHabit || !needsProof || gainWith(sentence, word, guess) > gainNeeded(sentence, word, guess);
}
