import type { Proposal } from '../rule-kit/rule';
import { append } from '../text/append';
import { lazy } from '../text/memo';
import type { CompiledPatterns } from './compile';
import { type AnchorMemo, type Lookup, PatternIndex } from './pattern-index';
import { PatternSearch } from './pattern-search';
import type { RuleFile, RunnablePattern } from './rule-file';
import { type PatternSentence, SearchedSentence } from './searched-sentence';
import type { Places } from './sequence-search';
import { WordLists } from './word-lists';

/** A pattern that could match in a sentence. */
export interface Due {
  readonly rule: string;
  readonly proposals: () => Proposal[];
}

/** The patterns of some files, which share one index. */
export class PatternSet {
  private readonly index: () => PatternIndex;
  private readonly lists: (WordLists | undefined)[] = [];
  private readonly searches: (PatternSearch | undefined)[] = [];

  constructor(
    readonly compiled: CompiledPatterns<Lookup>,
    memo: AnchorMemo,
  ) {
    this.index = lazy(() => new PatternIndex(compiled.anchors, memo));
  }

  /** In the order of the files. */
  dueIn(sentence: PatternSentence): Due[] {
    const { files, patterns, patternOf } = this.compiled;
    const candidates = this.index().candidatesIn(sentence);
    if (candidates.size === 0) return [];
    const linesByPattern = new Map<number, [number, Places][]>();
    for (const [line, places] of candidates)
      append(linesByPattern, patternOf[line], [line - patterns[patternOf[line]].firstLine, places]);
    const searched = lazy(() => new SearchedSentence(sentence));
    return [...linesByPattern]
      .sort((a, b) => a[0] - b[0])
      .map(([pattern, lines]) => ({
        rule: files[patterns[pattern].file].id,
        proposals: () => this.searchOf(pattern).proposalsIn(searched(), new Map(lines)),
      }));
  }

  private searchOf(pattern: number): PatternSearch {
    const { file, json } = this.compiled.patterns[pattern];
    const { name, lists } = this.compiled.files[file];
    return (this.searches[pattern] ??= new PatternSearch(
      JSON.parse(json) as RunnablePattern,
      (this.lists[file] ??= new WordLists(JSON.parse(lists) as Pick<RuleFile, 'classes' | 'tables'>)),
      name,
    ));
  }
}
