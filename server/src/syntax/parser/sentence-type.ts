import type { Token } from '../../text/sentences';
import { wordsOf } from '../cursor';
import { questionIn } from '../questions';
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

/** Plain questions count even with a danda. With no mark, a doubtful one counts if its word is in a main clause. */
function asks(tokens: readonly Token[], tags: readonly string[], endMark: string | undefined): boolean {
  if (endMark !== undefined && endMark !== '।') return endMark === '?';
  const question = questionIn(wordsOf(tokens));
  if (!question) return false;
  if (question.asking !== 'perhaps' && !question.afterPause) return true;
  const { asker } = question;
  const isInMainClause = asker.isIn('whether') ? tags.includes('PRT') : tags.some(tag => tag.startsWith('WH'));
  return endMark === undefined && isInMainClause && !asker.isIn('question-word-stating-alone');
}

export function sentenceType(
  parts: readonly Tree[],
  tokens: readonly Token[],
  endMark: string | undefined,
): SentenceType {
  const tags = parts.flatMap(mainTags);
  if (asks(tokens, tags, endMark)) return 'interrogative';
  return tags.includes('VIMP') ? 'imperative' : endMark === '!' ? 'exclamatory' : 'assertive';
}
