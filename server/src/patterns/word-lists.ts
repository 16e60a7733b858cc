import { classOf } from '../knowledge/class-of';
import { isWordClass, wordClass } from '../knowledge/word-classes';
import { isWordTable, type WordTable, wordTable } from '../knowledge/word-tables';
import type { Condition, RuleFile } from './rule-file';

export type WordGroup = Pick<ReadonlySet<string>, 'has' | 'keys'>;

/** The classes and tables that a rule file can name. Its own hide the built-in ones. */
export class WordLists {
  private readonly classes: ReadonlyMap<string, WordGroup>;
  private readonly tables: ReadonlyMap<string, WordTable>;
  private readonly matchers = new Map<Condition, (word: string) => boolean>();

  constructor({ classes, tables }: Pick<RuleFile, 'classes' | 'tables'>) {
    this.classes = new Map(classes.map(([name, members]) => [name, classOf(members)]));
    this.tables = new Map(tables.map(([name, rows]) => [name, new Map(rows)]));
  }

  group(name: string): WordGroup {
    return this.classes.get(name) ?? this.tables.get(name) ?? (isWordClass(name) ? wordClass(name) : this.table(name));
  }

  /** Tells whether a word is one of a condition's values, or in one of its classes. */
  matcher(condition: Condition): (word: string) => boolean {
    let matches = this.matchers.get(condition);
    if (!matches) {
      const groups = [classOf(condition.values), ...condition.classes.map(name => this.group(name))];
      this.matchers.set(condition, (matches = word => groups.some(group => group.has(word))));
    }
    return matches;
  }

  table(name: string): WordTable {
    const table = this.tables.get(name) ?? (isWordTable(name) ? wordTable(name) : undefined);
    if (!table) throw new Error(`There is no class or table named ${name}.`);
    return table;
  }
}
