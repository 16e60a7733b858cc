interface Level {
  /** A level in brackets has none, and lasts until they close. */
  readonly column?: number;
  step: string | number;
}

/** Follows the keys and list places that lead to each value, from a lexer's tokens. */
export class YamlKeys {
  private readonly levels: Level[] = [];

  get path(): string {
    return this.levels.map(({ step }) => step).join('.');
  }

  key(name: string, column: number): void {
    const level = this.innermostFrom(column);
    if (level) level.step = name;
    else this.levels.push({ column, step: name });
  }

  /** A list may start in the column of its key, and still lie within it. */
  item(dashColumn: number): void {
    const column = dashColumn + 0.5;
    if (this.innermostFrom(column)) this.next();
    else this.levels.push({ column, step: 0 });
  }

  next(): void {
    const level = this.levels.at(-1);
    if (typeof level?.step === 'number') level.step++;
  }

  open(): void {
    this.levels.push({ step: 0 });
  }

  close(): void {
    this.levels.pop();
  }

  /** Leaves the deeper levels, and gives the one that goes on at this column. */
  private innermostFrom(column: number): Level | undefined {
    while ((this.levels.at(-1)?.column ?? -1) > column) this.levels.pop();
    const level = this.levels.at(-1);
    return level && (level.column ?? column) === column ? level : undefined;
  }
}
