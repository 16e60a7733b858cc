import { memoise } from '../morphology/memo';
import { isBanglaWord } from '../text/script';
import { type Correction, findCorrections } from './corrections';
import type { Lexicon } from './lexicon';
import { findSplit } from './splits';
import { wordTraits } from './traits';

/** Edited text prints the right spelling at least this many times (as a logarithm) more often than a misspelling. */
const DOMINANCE = Math.log(4);
const MAX_SOUND_ALIKE_COST = 8;

/** One normalised token, with what the lexicon knows of it. The costly parts are worked out when first asked for. */
export class Word {
  /** The id in the lexicon, or -1. */
  readonly entry: number;
  /** The id in the language model, where an unknown word goes by its ending. */
  readonly id: number;
  readonly isBangla: boolean;
  /** Counts, as log(1 + count). */
  readonly edited: number;
  readonly informal: number;
  private found?: readonly Correction[];
  private foundSplit?: Correction | null;
  private foundTraits?: Float32Array;

  constructor(readonly key: string, private readonly words: Words) {
    const { lexicon } = words;
    this.entry = lexicon.vocabulary.find(key);
    this.id = this.entry >= 0 ? this.entry : lexicon.vocabulary.endingId(key);
    this.isBangla = isBanglaWord(key);
    this.edited = lexicon.count('edited', this.entry);
    this.informal = lexicon.count('informal', this.entry);
  }

  /** What the writer may have meant, likeliest first. */
  get corrections(): readonly Correction[] {
    return (this.found ??= this.isBangla ? findCorrections(this, this.words) : []);
  }

  get split(): Correction | undefined {
    if (this.foundSplit === undefined) this.foundSplit = findSplit(this, this.words) ?? null;
    return this.foundSplit ?? undefined;
  }

  get traits(): Float32Array {
    return (this.foundTraits ??= wordTraits(this, this.words));
  }

  /** Sounds like a word that edited text clearly prefers. However often it is written, it is not learned. */
  get isSoundAlikeMisspelling(): boolean {
    return this.corrections.some(({ soundAlike, cost, standing }) => soundAlike && cost <= MAX_SOUND_ALIKE_COST && standing - this.edited >= DOMINANCE);
  }
}

export class Words {
  /** `clusters` gives each word id's class in the cluster model. */
  constructor(readonly lexicon: Lexicon, readonly clusters: Uint16Array) {}

  readonly get = memoise((key: string): Word => new Word(key, this));
}
