import type { Phrase, Sense } from '../phrase';
import { generalised } from '../preferences';

/** The decisions taken while one draft is written. Whatever is not preset takes its first option. */
export class Choices {
  /** How many options each decision had. */
  readonly met = new Map<string, number>();
  /** What was taken, for the learned preferences. */
  readonly taken = new Set<string>();

  constructor(private readonly preset: ReadonlyMap<string, number> = new Map()) {}

  /** Decisions with the same name go the same way, so a word is translated alike throughout a sentence. */
  pick<Option>(
    name: string,
    options: readonly Option[],
    label = (option: Option): string => `${name}=${String(option)}`,
  ): Option {
    if (options.length === 1) return options[0];
    this.met.set(name, options.length);
    const option = options[Math.min(this.preset.get(name) ?? 0, options.length - 1)];
    this.taken.add(label(option));
    return option;
  }

  formOf(phrase: Phrase): Phrase {
    if (!phrase.others) return phrase;
    const { name, phrases } = phrase.others,
      options = [phrase, ...phrases];
    return this.pick(name, options, option => `${name}=${options.indexOf(option)}`);
  }

  senseOf(senses: readonly Sense[]): Sense {
    if (senses.length === 1) return senses[0];
    const label = ({ words }: Sense): string => `=${generalised(words.join(' '))}`;
    return this.pick(senses.map(label).join(''), senses, label);
  }

  /** How far down their lists the options taken were. */
  get rank(): number {
    let rank = 0;
    for (const [name, option] of this.preset) if (this.met.has(name)) rank += Math.sqrt(option);
    return rank;
  }

  with(name: string, option: number): Choices {
    return new Choices(new Map(this.preset).set(name, option));
  }
}
