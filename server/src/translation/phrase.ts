/**
 * What a phrase must end in. `acc` is কে on a person and nothing on a thing. On a clause the cases go on the verbal
 * noun (করা, করার), `inf`, `conj` and `cond` give করতে, করে and করলে, and `that` leaves it finite. `link` joins a noun to the
 * next, bare or in the genitive as the n-gram model prefers. The last three are for English adjectives: bigger, biggest, nicely.
 */
export const ENDINGS = [
  'nom',
  'acc',
  'obj',
  'gen',
  'loc',
  'inf',
  'conj',
  'cond',
  'that',
  'link',
  'more',
  'most',
  'ly',
] as const;
export type Ending = (typeof ENDINGS)[number];

/** The parts of a Bangla clause, in their order. `first` is the former of two joined verb phrases, and `twin` of two verbs that share all else. */
export const CLAUSE_ROLES = [
  'front',
  'subj',
  'also',
  'ask',
  'time',
  'first',
  'adv',
  'iobj',
  'pp',
  'obj',
  'how',
  'wh',
  'pred',
  'twin',
  'verb',
  'aux',
  'tail',
] as const;
/** An `aside`, such as a closing bracket, never takes its phrase's ending. The last three are parts of an English noun phrase. */
export const ROLES = [...CLAUSE_ROLES, 'aside', 'det', 'head', 'owner'] as const;
export type Role = (typeof ROLES)[number];

/** One way to say something. */
export interface Sense {
  readonly words: readonly string[];
  /** The case of a subject that the verb does not agree with: আমার ভালো লাগে. */
  readonly subject?: Ending;
  /** The only kind of subject that it is for: a price that falls কমে. */
  readonly doer?: string;
  /** The ending, and then the postposition, of what a verb or a preposition governs. */
  readonly object?: Ending;
  readonly postposition?: string;
  /** An English sense keeps those of its entry. */
  readonly features?: Features;
}

export type Features = Readonly<Partial<Record<string, string>>>;

/** Holds either the senses of a word, best first, or a smaller phrase. */
export interface Part {
  readonly role?: Role;
  readonly ending?: Ending;
  readonly senses?: readonly Sense[];
  readonly phrase?: Phrase;
}

/** What transfer makes of some English words: Bangla parts, not yet inflected. */
export interface Phrase {
  readonly features: Features;
  readonly parts: readonly Part[];
  /** Other ways to put it, and a name for the choice. */
  readonly others?: { readonly name: string; readonly phrases: readonly Phrase[] };
}

export function isClause({ parts }: Phrase): boolean {
  return parts.some(({ role }) => role === 'verb');
}

/** On the phrase, or on any within it. */
export function hasFeature({ features, parts }: Phrase, name: string): boolean {
  return features[name] !== undefined || parts.some(({ phrase }) => phrase !== undefined && hasFeature(phrase, name));
}

export function isAnimate(features: Features): boolean {
  return features.class === 'person' || features.class === 'animal';
}
