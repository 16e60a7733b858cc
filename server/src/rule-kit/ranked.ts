import type { Suspect, SuspicionKind } from '../ranking/detector';
import { wordsOf } from '../syntax/cursor';
import { isPlainCommand } from './commands';
import type { DocumentFacts, Message, Proposal, Sentence } from './rule';

const RESPELLING: readonly SuspicionKind[] = ['misspelt', 'non-standard', 'confused'];

const respellsCommand = ({ tokens }: Sentence, { kind, from }: Suspect): boolean =>
  RESPELLING.includes(kind) && isPlainCommand(wordsOf(tokens)[from]);

export function suspectsOf(sentence: Sentence, ...kinds: SuspicionKind[]): Suspect[] {
  return sentence.suspects().filter(suspect => kinds.includes(suspect.kind) && !respellsCommand(sentence, suspect));
}

/** A proposal for what the ranker suspects. */
export function proposalFor(
  { tokens }: Sentence,
  { from, to, replacements, confidence, cutoff }: Suspect,
  message: Message,
): Proposal {
  const [start, end] = [tokens[from].start, tokens[to - 1].end];
  return { start, end, message, confidence, cutoff, fixes: replacements.map(text => ({ start, end, text })) };
}

/** The models see so many tokens on each side of a word, so an error there can make it look out of place. */
export const WORDING_REACH = 2;

/** For a weak sign of trouble, which any finding within so many tokens explains better. */
export function reachOf({ tokens }: Sentence, { from, to }: Suspect, distance: number): Pick<Proposal, 'reach'> {
  return {
    reach: {
      start: tokens[Math.max(0, from - distance)].start,
      end: tokens[Math.min(tokens.length, to + distance) - 1].end,
    },
  };
}

/** Sadhu prose that uses a spelling at least this often, beside today's, is entitled to it. */
const OLD_USAGE_SHARE = 0.05;

export function unlessOldUsage(
  sentence: Sentence,
  { from, replacements }: Pick<Suspect, 'from' | 'replacements'>,
): (document: DocumentFacts) => boolean {
  const isOld =
    sentence.facts(sentence.tokens[from].key).sadhu > OLD_USAGE_SHARE * sentence.facts(replacements[0]).sadhu;
  return ({ register }) => !isOld || register !== 'sadhu';
}
