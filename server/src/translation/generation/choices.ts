/** The decisions taken while one draft is written. Whatever is not preset takes its first option. */
export class Choices {
  /** How many options each decision had. */
  readonly met = new Map<string, number>();

  constructor(private readonly preset: ReadonlyMap<string, number> = new Map()) {}

  /** Decisions with the same name go the same way, so a word is translated alike throughout a sentence. */
  pick<Option>(name: string, options: readonly Option[]): Option {
    if (options.length === 1) return options[0];
    this.met.set(name, options.length);
    return options[this.preset.get(name) ?? 0] ?? options[0];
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
