import { Wildcards } from '../knowledge/class-of';
import { analyseNoun } from '../morphology/nouns';
import { readWord } from '../syntax/words';
import { append } from '../text/append';
import { memoise } from '../text/memo';
import { type Anchor, type Anchors, FIRST_GROUP_CODE, type Membership } from './anchors';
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

const NONE: readonly Anchor[] = [];

/** What the index that last asked found for a word. A memo is never freed, so indexes share them. */
export type AnchorMemo = (word: string) => { index?: PatternIndex['id']; anchors: readonly Anchor[] };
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
      anchors: { wanted },
    } = this;
    const hits: Anchor[] = [];
    const hitPlaces: number[] = [];
    let end = -1;
    for (let at = 0; at < tokens.length; at++) {
      while (end <= at || (end < tokens.length && tokens[end].kind !== 'end')) end++;
      for (const anchor of this.anchorsOf(formOf(text, tokens[at]))) {
        if (at > anchor.mostBefore || end - at - 1 > anchor.mostAfter) continue;
        met[anchor.line] |= 1 << anchor.step;
        hits.push(anchor);
        hitPlaces.push(at);
      }
    }

    const candidates = new Map<number, Map<number, number[]>>();
    for (const line of this.unanchored) candidates.set(line, new Map());
    for (let hit = 0; hit < hits.length; hit++) {
      const { line, step } = hits[hit];
      if (met[line] !== wanted[line]) continue;
      const places = candidates.get(line) ?? new Map<number, number[]>();
      candidates.set(line, places);
      append(places, step, hitPlaces[hit]);
    }
    met.fill(0);
    return candidates;
  }

  private anchorsOf(form: string): readonly Anchor[] {
    const found = this.memo(form);
    if (found.index !== this.id) [found.index, found.anchors] = [this.id, this.lookUp(form)];
    return found.anchors;
  }

  private lookUp(form: string): readonly Anchor[] {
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
    const found: Anchor[] = [];
    for (const group of groups)
      for (const anchor of this.anchors.byGroup[group])
        if (anchor.others.length === 0 || anchor.others.every(isIn)) found.push(anchor);
    return found;
  }
}
