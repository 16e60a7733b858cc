import type { Rule } from '../rule-kit/rule';
import { type Anchors, findAnchors } from './anchors';
import type { RuleFile, RunnablePattern } from './rule-file';
import { WordLists } from './word-lists';

/** What a rule file tells users about its rule. */
export interface RuleHead extends Pick<RuleFile, 'id' | 'name' | 'declaration'> {
  /** The first example of each pattern. */
  readonly examples: Rule['examples'];
}

/** Rule files, ready to run. A document needs few of their patterns and lists, so these are JSON until it does. */
export interface CompiledPatterns<Table = ReadonlyMap<string, string>> {
  readonly files: readonly (RuleHead & { readonly lists: string })[];
  readonly patterns: readonly { readonly file: number; readonly firstLine: number; readonly json: string }[];
  /** For each `match` line. */
  readonly patternOf: readonly number[];
  readonly anchors: Anchors<Table>;
}

export function headOf({ id, name, declaration, patterns }: RuleFile): RuleHead {
  const examples = patterns.flatMap(({ examples: [{ wrong, right }] }) =>
    right ? { wrong: wrong.text, right: right.text } : [],
  );
  return { id, name, declaration, examples };
}

const withoutExamples = (key: string, value: unknown): unknown =>
  key === 'examples' || key === 'accepted' ? undefined : value;
const toJson = (pattern: RunnablePattern): string => JSON.stringify(pattern, withoutExamples);

export function compilePatterns(files: readonly RuleFile[]): CompiledPatterns {
  const lists = files.map(file => new WordLists(file));
  const all = files.flatMap(({ patterns }, file) => patterns.map(pattern => ({ pattern, file })));
  const lines = all.flatMap(({ pattern, file }, index) =>
    pattern.sequences.map(steps => ({ steps, lists: lists[file], index })),
  );
  const patternOf = lines.map(({ index }) => index);
  return {
    files: files.map(file => ({
      ...headOf(file),
      lists: JSON.stringify({ classes: file.classes, tables: file.tables }),
    })),
    patterns: all.map(({ pattern, file }, index) => ({
      file,
      firstLine: patternOf.indexOf(index),
      json: toJson(pattern),
    })),
    patternOf,
    anchors: findAnchors(lines),
  };
}
