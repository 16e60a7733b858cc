import { analyseNoun } from '../morphology/nouns';
import { analysePronoun } from '../morphology/pronouns';
import { analyseVerb } from '../morphology/verbs';
import { markingOf } from '../syntax/markings';
import { memoise } from '../text/memo';
import { isBanglaWord } from '../text/script';
import { isBound } from './bound-forms';
import { type Correction, NO_CORRECTIONS } from './correction';
import { findCorrections, mayHaveCommonerSound } from './corrections';
import type { Lexicon } from './lexicon';
import { logCount, PART_OF_SPEECH_BITS } from './lexicon-data';
import { confusedWith, hasEnglishEnding, isListedAsFix, isListedAsRight, isLoanword, type Misspelling } from './listed';
import { findMisspelling } from './misspellings';
import { findSplit } from './splits';
import { wordHash } from './word-filter';

// Counts are logarithms, from edited text.

/** Edited text prints the right spelling at least this many times as often as a misspelling. */
const DOMINANCE = Math.log(4);
const MAX_SOUND_ALIKE_COST = 9.5;
const COMMONEST_SLIP_COST = 5;
const FAMILIAR = Math.log(8);
const WELL_KNOWN = Math.log(100);
/** A word this common is more than a loanword, whatever English word it also spells. */
const EVERYDAY = Math.log(600);
const SHORT_TERM = 3;
/** Blogs print a misspelling at least this much more often than editors do. */
const WIDELY_MISSPELT = Math.log(10);
const MIN_STEM_COUNT = Math.log(3);
const MIN_SHORT_STEM_COUNT = Math.log(100);
/** A stem this much rarer than the word itself is a chance likeness. */
const MAX_STEM_DEFICIT = 1.5;

/** As many as a small integer has bits. */
const MOST_QUESTIONS = 30;
let questions = 0;

/** A number under which each word remembers a yes or a no. */
export function newQuestion(): number {
  if (questions === MOST_QUESTIONS) throw new Error(`A word remembers ${MOST_QUESTIONS} answers at most.`);
  return 1 << questions++;
}

/** One normalised token, with what the lexicon knows of it. The costly parts are worked out when first asked for. */
export class Word {
  /** The id in the lexicon, or -1. */
  readonly entry: number;
  readonly isBangla: boolean;
  readonly hash: number;
  /** It can be an ending or suffix. */
  readonly isBound: boolean;
  /** server/data/confusions.tsv lists it. */
  readonly isConfused: boolean;
  /** As they are stored: a fraction in a field would be an object of its own. */
  private readonly editedCode: number;
  private readonly informalCode: number;
  private modelId: number;
  private found?: readonly Correction[];
  private foundSplit?: Correction | null;
  private foundMisspelling?: Misspelling | null;
  private inDictionary?: boolean;
  private listedAsRight?: boolean;
  private real?: boolean;
  private otherVariety?: boolean;
  private asked = 0;
  private affirmed = 0;

  constructor(
    readonly key: string,
    private readonly words: Words,
  ) {
    const { lexicon } = words;
    this.entry = lexicon.vocabulary.find(key);
    this.modelId = this.entry;
    this.isBangla = isBanglaWord(key);
    this.hash = wordHash(key);
    if (!this.isBangla) [this.found, this.foundSplit, this.foundMisspelling] = [NO_CORRECTIONS, null, null];
    this.isBound = this.entry >= 0 && isBound(key);
    this.isConfused = this.isBangla && confusedWith(key).length > 0;
    this.editedCode = this.entry < 0 ? 0 : lexicon.data.edited[this.entry];
    this.informalCode = this.entry < 0 ? 0 : lexicon.data.informal[this.entry];
  }

  /** The id in the language model, where an unknown word goes by its ending. */
  get id(): number {
    if (this.modelId < 0) this.modelId = this.words.lexicon.vocabulary.endingId(this.key);
    return this.modelId;
  }

  /** Undefined until it has been given one. */
  answerTo(question: number): boolean | undefined {
    return (this.asked & question) === 0 ? undefined : (this.affirmed & question) !== 0;
  }

  answer(question: number, isSo: boolean): boolean {
    this.asked |= question;
    if (isSo) this.affirmed |= question;
    return isSo;
  }

  /** Counts, as log(1 + count). */
  get edited(): number {
    return logCount(this.editedCode);
  }

  get informal(): number {
    return logCount(this.informalCode);
  }

  /** See `Lexicon.standing`. */
  get standing(): number {
    return this.words.lexicon.standing(this.entry);
  }

  /** What the writer may have meant, likeliest first. */
  get corrections(): readonly Correction[] {
    return (this.found ??= findCorrections(this, this.words));
  }

  get split(): Correction | undefined {
    if (this.foundSplit === undefined) this.foundSplit = findSplit(this, this.words) ?? null;
    return this.foundSplit ?? undefined;
  }

  /** If server/data lists it, or its stem, as wrong. */
  get misspelling(): Misspelling | undefined {
    if (this.foundMisspelling === undefined) this.foundMisspelling = findMisspelling(this, this.words) ?? null;
    return this.foundMisspelling ?? undefined;
  }

  /** server/data lists it, or its stem, as an accepted word or a loanword. */
  get isListedAsRight(): boolean {
    return (this.listedAsRight ??=
      isListedAsRight(this.key) ||
      (this.edited < EVERYDAY && analyseNoun(this.key).some(({ stem }) => this.isListedStem(stem))));
  }

  get isHeadword(): boolean {
    return (this.words.lexicon.flags(this.entry) & PART_OF_SPEECH_BITS) !== 0;
  }

  /** A headword or a listed word, or a standard inflection of one. */
  get isInDictionary(): boolean {
    return (this.inDictionary ??= this.isHeadword || this.isStandardForm() || this.isListedAsRight);
  }

  /** Right in itself, so that only its context can show it to be the wrong word. */
  get isReal(): boolean {
    return (this.real ??=
      (this.isInDictionary && this.edited >= FAMILIAR) || this.edited >= EVERYDAY || this.isConfused);
  }

  /** A sadhu or dialect form is not misspelt, and has a rule of its own. But a common misspelling may read as one by chance (দুষিত). */
  get isOtherVariety(): boolean {
    if (this.otherVariety !== undefined) return this.otherVariety;
    const { marking } = markingOf(this.key);
    const isMarked = (marking === 'sadhu' || marking === 'dialect') && this.entry >= 0;
    return (this.otherVariety = isMarked && (this.dominantSoundAlike?.cost ?? Infinity) > COMMONEST_SLIP_COST);
  }

  /** A word that sounds like this one, and that edited text clearly prefers. */
  get dominantSoundAlike(): Correction | undefined {
    if (!this.found && !mayHaveCommonerSound(this, this.words)) return undefined;
    return this.corrections.find(
      ({ slip, cost, standing }) =>
        slip === 'sound' && cost <= MAX_SOUND_ALIKE_COST && standing - this.standing >= DOMINANCE,
    );
  }

  /** However often such a word is written, it is not learned. Short words sound alike by chance (গিট, গিঁট), so they must be a habit of blogs, for a well-known word. */
  get isSoundAlikeMisspelling(): boolean {
    if (this.misspelling || this.isListedAsRight) return this.misspelling !== undefined;
    const other = this.dominantSoundAlike;
    return (
      other !== undefined &&
      (this.key.length > SHORT_TERM || (other.standing >= WELL_KNOWN && this.informal >= WIDELY_MISSPELT + this.edited))
    );
  }

  /** Nearly any short word is a short stem with an ending, so the corpus must have seen such a form. */
  private isListedStem(stem: string): boolean {
    return (
      (stem === this.key || stem.length > SHORT_TERM || this.key.length > stem.length + 1 || this.entry >= 0) &&
      (isListedAsRight(stem) ||
        isLoanword(stem) ||
        hasEnglishEnding(stem) ||
        (isListedAsFix(stem) && this.words.get(stem).edited < FAMILIAR))
    );
  }

  private isStandardForm(): boolean {
    const { lexicon } = this.words;
    const isGoodStem = (stem: string): boolean => {
      const id = lexicon.vocabulary.find(stem),
        least = stem.length > 2 ? MIN_STEM_COUNT : MIN_SHORT_STEM_COUNT;
      return (
        (lexicon.flags(id) & PART_OF_SPEECH_BITS) !== 0 &&
        lexicon.count('edited', id) > Math.max(least, this.edited - MAX_STEM_DEFICIT)
      );
    };
    const isStandard = ({ variety }: { variety: string }): boolean => variety === 'cholito' || variety === 'sadhu';
    return (
      analyseVerb(this.key).some(isStandard) ||
      analysePronoun(this.key).some(isStandard) ||
      analyseNoun(this.key).some(({ stem }) => isGoodStem(stem))
    );
  }
}

export class Words {
  /** `clusters` gives each word id's class in the cluster model. */
  constructor(
    readonly lexicon: Lexicon,
    readonly clusters: Uint16Array,
  ) {}

  readonly get = memoise((key: string): Word => new Word(key, this));
}
