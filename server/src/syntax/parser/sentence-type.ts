import { coarse } from '../tagger/model';
import { isLeaf, type Tree } from './tree';

export const SENTENCE_TYPES = ['assertive', 'interrogative', 'imperative', 'exclamatory'] as const;
export type SentenceType = (typeof SENTENCE_TYPES)[number];

/** The tags of the main clauses: those of subordinate and reported ones are left out. */
function mainTags(tree: Tree): string[] {
  if (isLeaf(tree)) return [tree.label];
  if (coarse(tree.label) === 'SBAR') return [];
  const reports = tree.children.some(({ label }) => coarse(label) === 'VG');
  return tree.children.filter(({ label }) => !reports || coarse(label) !== 'S').flatMap(mainTags);
}

/** The end mark decides first. Without one, a question word makes a question. */
export function sentenceType(parts: readonly Tree[], endMark: string | undefined): SentenceType {
  const tags = parts.flatMap(mainTags);
  if (endMark === '?' || (endMark === undefined && tags.some(tag => tag.startsWith('WH')))) return 'interrogative';
  return tags.includes('VIMP') ? 'imperative' : endMark === '!' ? 'exclamatory' : 'assertive';
}
