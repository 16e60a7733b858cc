import { Wildcards } from '../knowledge/class-of';
import { analyseNoun } from '../morphology/nouns';
import { readWord } from '../syntax/words';
import { append } from '../text/append';
import { memoise } from '../text/memo';
import { type Anchors, FIRST_GROUP_CODE, type Membership } from './anchors';
import { formOf } from './form';
import type { PatternSentence } from './searched-sentence';
import type { Places } from './sequence-search';

export type Lookup = Pick<ReadonlyMap<string, string>, 'get'>;

/** Finds the groups that hold a word. */
class GroupSearch {
  private readonly wildcards: Wildcards;

  constructor(private readonly membership: Membership<Lookup>) {
    this.wildcards = new Wildcards(membership.wildcards);
  }

  collect(word: string, found: number[]): void {
    this.collectMember(word, found);
    for (const member of this.wildcards.fitting(word)) this.collectMember(member, found);
  }

  private collectMember(member: string, found: number[]): void {
    const groups = this.membership.groups.get(member) ?? '';
    for (let at = 0; at < groups.length; at++) found.push(groups.charCodeAt(at) - FIRST_GROUP_CODE);
  }
}

/** A word's anchors, one after another in one array, which is far quicker to run through than objects. */
type PackedAnchors = readonly number[];
const enum Field {
  Line,
  Step,
  MostBefore,
  MostAfter,
  Count,
}

const NONE: PackedAnchors = [];

/** What the index that last asked found for a word. A memo is never freed, so indexes share them. */
export type AnchorMemo = (word: string) => { index?: PatternIndex['id']; anchors: PackedAnchors };
export const newAnchorMemo = (): AnchorMemo => memoise(() => ({ index: -1, anchors: NONE }));
let indexes = 0;

/** Tells, in one pass over a sentence, which of all `match` lines could match in it, and where. */
export class PatternIndex {
  readonly id = indexes++;
  private readonly groupsOfWord: GroupSearch;
  private readonly groupsOfLemma: GroupSearch;
  private readonly unanchored: readonly number[];
  /** For each line, a bit for each anchor that the sentence in hand meets. */
  private readonly met: Uint16Array;
  /** The line, the step and the token of each anchor that it meets. */
  private readonly hits: number[] = [];

  constructor(
    private readonly anchors: Anchors<Lookup>,
    private readonly memo: AnchorMemo,
  ) {
    this.groupsOfWord = new GroupSearch(anchors.word);
    this.groupsOfLemma = new GroupSearch(anchors.lemma);
    this.unanchored = [...anchors.wanted.keys()].filter(line => anchors.wanted[line] === 0);
    this.met = new Uint16Array(anchors.wanted.length);
  }

  /** By the lines' numbers. */
  candidatesIn({ text, tokens }: PatternSentence): ReadonlyMap<number, Places> {
    const {
      met,
      hits,
      anchors: { wanted },
    } = this;
    let hitCount = 0;
    for (let at = 0, end = -1; at < tokens.length; at++) {
      while (end <= at || (end < tokens.length && tokens[end].kind !== 'end')) end++;
      const anchors = this.anchorsOf(formOf(text, tokens[at]));
      for (let anchor = 0; anchor < anchors.length; anchor += Field.Count) {
        if (at > anchors[anchor + Field.MostBefore] || end - at - 1 > anchors[anchor + Field.MostAfter]) continue;
        const line = anchors[anchor + Field.Line],
          step = anchors[anchor + Field.Step];
        met[line] |= 1 << step;
        hits[hitCount++] = line;
        hits[hitCount++] = step;
        hits[hitCount++] = at;
      }
    }

    const candidates = new Map<number, Map<number, number[]>>();
    for (const line of this.unanchored) candidates.set(line, new Map());
    for (let hit = 0; hit < hitCount; hit += 3) {
      const line = hits[hit];
      if (met[line] !== wanted[line]) continue;
      const places = candidates.get(line) ?? new Map<number, number[]>();
      candidates.set(line, places);
      append(places, hits[hit + 1], hits[hit + 2]);
    }
    met.fill(0);
    return candidates;
  }

  private anchorsOf(form: string): PackedAnchors {
    const found = this.memo(form);
    if (found.index !== this.id) {
      found.anchors = this.lookUp(form);
      found.index = this.id;
    }
    return found.anchors;
  }

  private lookUp(form: string): PackedAnchors {
    const groups: number[] = [];
    this.groupsOfWord.collect(form, groups);
    const { finite, nonFinite, pronouns } = readWord(form);
    let last = '';
    for (const readings of [finite, nonFinite, pronouns])
      for (const { lemma } of readings) if (lemma !== last) this.groupsOfLemma.collect((last = lemma), groups);
    this.groupsOfLemma.collect(form, groups);
    for (const { stem } of analyseNoun(form)) if (stem !== form) this.groupsOfLemma.collect(stem, groups);
    if (groups.length === 0) return NONE;
    const isIn = (anyOf: readonly number[]): boolean => anyOf.some(group => groups.includes(group));
    const found: number[] = [];
    for (const group of groups)
      for (const { line, step, mostBefore, mostAfter, others } of this.anchors.byGroup[group])
        if (others.length === 0 || others.every(isIn)) found.push(line, step, mostBefore, mostAfter);
    return found;
  }
}
