import { analyseNoun, inflectNoun, nounEndings } from '../morphology/nouns';
import { analyseVerb } from '../morphology/verbs';
import { readWord } from '../syntax/words';
import { lazy } from '../text/memo';
import { type Correction, NO_CORRECTIONS, priorOf, type Slip } from './correction';
import { confusedWith, listedMisspelling, listedTargets } from './listed';
import { isWithinSlips, nearWordsIn } from './near-words';
import { isRightBeside, isRareVerbForm, MIN_STEM_LENGTH, withoutVariants } from './right-words';
import type { KeySlip } from './slip-search';
import { alignmentCost, differingMiddles, slipCost } from './slips';
import { soundKey } from './sound';
import { soundHash, wordsWithSound } from './sound-index';
import { areDistinct } from './variants';
import type { Entries, Entry } from './entry';
import { MAX_SEARCHED_LENGTH } from './word-filter';

const MAX_CORRECTIONS = 8;
/** A correction must be able to explain a share of the word's occurrences that is at least e to the minus this. */
const MAX_DEFICIT = 12.5;
/** Below this log count, a word that no dictionary holds is worth the wider searches. */
const RARE = Math.log(8);
/** The standing of a listed word that the corpus hardly has. */
const LISTED_STANDING = Math.log(12);
/** An inflected form is about this much rarer than its stem. */
const INFLECTION_COST = 3;
const ONE_SLIP_COST = 10.5;
/** Slips come together, so two cost less than twice one. */
const MAX_DOUBLE_COST = 14.5;
/** Shorter words are two slips from too many others. */
export const MIN_LENGTH_FOR_TWO_SLIPS = 7;
/** The cost of being a writer who types by ear, and the share that such a writer's own slips then count for. */
const BY_EAR_COST = 7.5,
  BY_EAR_SHARE = 0.6;
/** Sound-alike slips are plausible even if too rare to have been counted: cost beyond this counts for less. */
const PLAUSIBLE_COST = 8;
const MAX_CONFUSION_COST = 6;
const SHORT_WORD = 4;
/** The letters that Bangla no longer tells apart in speech. */
const CLASSIC_SLIPS = /^(?:[সশষ] [সশষ]|[নণ] [নণ]|[জয] [জয]|[িী] [িী]|[ুূ] [ুূ]|ঁ | ঁ)$/;
const MAX_CLASSIC_COST = 6.8;
const VERB_VARIANT_COST = 2;

export const needsWiderSearch = ({ standing, isHeadword }: Entry): boolean => standing < RARE && !isHeadword;

/** A word's id, or its spelling if the lexicon lacks it. Most candidates lose, and are never spelt out. */
type Meant = number | string;

interface Candidate extends Omit<Correction, 'key' | 'ids'> {
  readonly meant: Meant;
}

/** False if no correction of a word can be a commoner sound-alike, which is far quicker to tell than what they are. */
export function mayHaveCommonerSound(word: Entry, { lexicon }: Entries): boolean {
  const { key, standing } = word;
  return (
    needsWiderSearch(word) ||
    confusedWith(key).length > 0 ||
    analyseVerb(key).some(({ variety }) => variety === 'spelling') ||
    wordsWithSound(lexicon.data.sounds, soundHash(soundKey(key))).some(id => lexicon.standing(id) > standing)
  );
}

/** Gathers what one word may have been meant as. */
class CorrectionSearch {
  private readonly found = new Map<Meant, Candidate>();
  private readonly leastPrior: number;
  private readonly sound: string;

  constructor(
    private readonly word: Entry,
    private readonly words: Entries,
  ) {
    this.sound = soundKey(word.key);
    this.leastPrior = word.entry < 0 ? -Infinity : word.standing - MAX_DEFICIT;
  }

  run(): readonly Correction[] {
    const { word, words } = this;
    this.bySound();
    words.lexicon
      .slipSearch()
      .undo(word.key, (id, cost, slip) => this.offer(id, cost, slip, words.lexicon.standing(id)));
    if (needsWiderSearch(word) && !word.isListedAsRight) {
      this.amongListedWords();
      this.byStem();
      this.byEnding();
      if (word.key.length >= MIN_LENGTH_FOR_TWO_SLIPS && !this.isExplained())
        for (const key of words.lexicon.longWordsNear(word.key)) this.offerNear(key);
    }
    if (this.found.size === 0) return NO_CORRECTIONS;
    const likeliest: Candidate[] = [];
    for (const candidate of this.found.values()) rank(likeliest, candidate);
    return withoutVariants(word, this.withRightSpellings(likeliest), words);
  }

  private named(key: string): Meant {
    const id = this.words.lexicon.vocabulary.find(key);
    return id < 0 ? key : id;
  }

  private offer(meant: Meant, cost: number, slip: Slip, standing: number, isComposed?: boolean): void {
    const { word, found } = this;
    const earlier = found.get(meant);
    if (standing - cost < (earlier ? priorOf(earlier) : this.leastPrior)) return;
    if (meant !== (word.entry < 0 ? word.key : word.entry))
      found.set(meant, { meant, cost, standing, slip: earlier?.slip === 'sound' ? 'sound' : slip, isComposed });
  }

  private isExplained(): boolean {
    for (const candidate of this.found.values()) if (priorOf(candidate) > RARE - ONE_SLIP_COST) return true;
    return false;
  }

  private bySound(): void {
    const {
      word,
      sound,
      words: { lexicon },
    } = this;
    for (const id of wordsWithSound(lexicon.data.sounds, soundHash(sound))) {
      const standing = lexicon.standing(id);
      if (id === word.entry || standing < word.standing - MAX_DEFICIT / 2) continue;
      const key = lexicon.vocabulary.wordOf(id);
      if (soundKey(key) === sound) this.offer(id, this.soundCost(key), 'sound', standing);
      if (!word.isInDictionary)
        this.offer(
          id,
          BY_EAR_COST + BY_EAR_SHARE * alignmentCost(lexicon.data.phonetic, word.key, key),
          'phonetic',
          standing,
        );
    }
    for (const key of confusedWith(word.key))
      this.offer(this.named(key), this.soundCost(key), 'sound', this.words.get(key).standing);
    for (const { variety, standard } of analyseVerb(word.key))
      if (variety === 'spelling')
        this.offer(this.named(standard), VERB_VARIANT_COST, 'sound', Math.max(0, this.words.get(standard).standing));
  }

  private soundCost(intended: string): number {
    const written = this.word.key,
      cost = slipCost(this.words.lexicon.data.slips, written, intended);
    if (areDistinct(written, intended)) return Math.min(MAX_CONFUSION_COST, cost);
    if (CLASSIC_SLIPS.test(differingMiddles(written, intended).join(' '))) return Math.min(MAX_CLASSIC_COST, cost);
    return written.length <= SHORT_WORD ? cost : Math.min(cost, PLAUSIBLE_COST + (cost - PLAUSIBLE_COST) / 3);
  }

  private amongListedWords(): void {
    const { key } = this.word;
    for (const target of listedTargets(key.length >= MIN_LENGTH_FOR_TWO_SLIPS ? 2 : 1, key))
      this.offerNear(target, LISTED_STANDING);
  }

  /** For a word that is known to be a slip or two away. */
  private offerNear(key: string, leastStanding = -Infinity): void {
    const written = this.word.key,
      { lexicon } = this.words;
    const meant = this.named(key);
    const standing = Math.max(leastStanding, lexicon.standing(typeof meant === 'number' ? meant : -1));
    const earlier = this.found.get(meant);
    if (earlier) this.offer(meant, earlier.cost, earlier.slip, standing);
    else if (soundKey(key) === this.sound) this.offer(meant, this.soundCost(key), 'sound', standing);
    else if (isWithinSlips(written, key, 1))
      this.offer(
        meant,
        Math.min(ONE_SLIP_COST, slipCost(lexicon.data.slips, written, key, 1)),
        keySlipOf(written, key),
        standing,
      );
    else
      this.offer(
        meant,
        Math.min(MAX_DOUBLE_COST, Math.max(ONE_SLIP_COST + 1, slipCost(lexicon.data.slips, written, key, 2))),
        'double',
        standing,
      );
  }

  /** A slip in the stem of a form that the corpus lacks. */
  private byStem(): void {
    for (const { stem: stemKey, features } of analyseNoun(this.word.key)) {
      if (stemKey.length < MIN_STEM_LENGTH || stemKey === this.word.key) continue;
      const stem = this.words.get(stemKey);
      if (stem.isListedAsRight || (stem.isHeadword && !mayHaveCommonerSound(stem, this.words))) continue;
      // Many words end in রা by chance, and few nouns take it.
      if (features.marker === 'রা' && stem.entry < 0 && !stem.corrections.some(({ slip }) => slip === 'sound'))
        continue;
      for (const { key, cost, slip, standing } of stem.corrections.slice(0, 2))
        if (standing > stem.standing + 1 && takesNounEndings(key) && (slip === 'sound' || !stem.isHeadword))
          this.offer(this.named(inflectNoun(key, features)), cost, slip, standing - INFLECTION_COST, true);
    }
  }

  /** A slip in the ending of such a form. */
  private byEnding(): void {
    const { key } = this.word,
      { lexicon } = this.words;
    if (analyseNoun(key).some(({ stem }) => stem !== key && this.words.get(stem).standing > RARE)) return;
    for (let cut = Math.max(MIN_STEM_LENGTH + 1, key.length - MAX_ENDING_LENGTH); cut < key.length - 1; cut++) {
      const stem = key.slice(0, cut),
        standing = lexicon.standing(lexicon.vocabulary.find(stem));
      if (standing < RARE) continue;
      for (const ending of longEndings().within(1, key.slice(cut))) {
        if (analyseNoun(stem + ending).some(form => form.stem === stem))
          this.offer(
            this.named(stem + ending),
            ONE_SLIP_COST,
            keySlipOf(key, stem + ending),
            standing - 2 * INFLECTION_COST,
            true,
          );
      }
    }
  }

  /** A fix is never itself a misspelling, and never only another way to say the word. */
  private withRightSpellings(corrections: readonly Candidate[]): Correction[] {
    const { vocabulary } = this.words.lexicon;
    const right: Correction[] = [];
    for (const { meant, cost, standing, slip, isComposed } of corrections) {
      const found = typeof meant === 'number' ? vocabulary.wordOf(meant) : meant;
      const key = listedMisspelling(found)?.rights[0] ?? found;
      if (key === this.word.key || key.includes(' ') || isRightBeside(this.word, key)) continue;
      const id = typeof meant === 'number' && key === found ? meant : vocabulary.idOf(key);
      if (!right.some(other => other.ids[0] === id && other.key === key))
        right.push({ key, ids: [id], cost, standing, slip, isComposed });
    }
    return right;
  }
}

/** Keeps the likeliest few in order. Of equals, the earlier comes first. */
function rank(likeliest: Candidate[], candidate: Candidate): void {
  let at = likeliest.length;
  for (; at > 0 && priorOf(likeliest[at - 1]) < priorOf(candidate); at--)
    if (at < MAX_CORRECTIONS) likeliest[at] = likeliest[at - 1];
  if (at < MAX_CORRECTIONS) likeliest[at] = candidate;
}

const MAX_ENDING_LENGTH = 8;
const longEndings = lazy(() => nearWordsIn(nounEndings().filter(({ length }) => length >= MIN_STEM_LENGTH)));

function takesNounEndings(key: string): boolean {
  const { surelyFinite, pronouns } = readWord(key);
  return !surelyFinite && pronouns.length === 0;
}

function keySlipOf(written: string, intended: string): KeySlip {
  if (written.length !== intended.length) return written.length < intended.length ? 'dropped' : 'added';
  return differingMiddles(written, intended)[0].length > 1 ? 'swapped' : 'mistyped';
}

/** Save after ত and শ (মূলতঃ, ক্রমশঃ), a final visarga stands for a colon, which is punctuation's business. */
const VISARGA_FOR_COLON = /[^তশ]ঃ$/;

/** What the writer may have meant, likeliest first. */
export function findCorrections(word: Entry, words: Entries): readonly Correction[] {
  return word.key.length > MAX_SEARCHED_LENGTH || VISARGA_FOR_COLON.test(word.key) || isRareVerbForm(word.key)
    ? NO_CORRECTIONS
    : new CorrectionSearch(word, words).run();
}
