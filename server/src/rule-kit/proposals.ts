import type { Fix, Span } from '../text/span';
import type { DocumentFacts, Proposal, Reporter } from './rule';

/** Fixes that replace a span, best first, without gaps or repeats. */
export function replacements({ start, end }: Span, texts: readonly (string | undefined)[]): Fix[] {
  return [...new Set(texts)].flatMap(text => (text === undefined ? [] : [{ start, end, text }]));
}

/** From the start of one span to the end of another. */
export function spanning(first: Span, last: Span = first): Span {
  return { start: first.start, end: last.end };
}

/** The part of a proposal that underlines a span and offers these texts for it. */
export function replacing(
  span: Span,
  texts: readonly (string | undefined)[],
): Pick<Proposal, 'start' | 'end' | 'fixes'> {
  return { start: span.start, end: span.end, fixes: replacements(span, texts) };
}

/** The confidence of a finding that only high sensitivity shows. */
export const DOUBTFUL = 0.35;

export const asDoubtful = (proposal: Proposal): Proposal => ({ ...proposal, confidence: DOUBTFUL, cutoff: undefined });

/** Proposes what is only doubtful, unless its document bears it out. Where both stand, the more confident one is shown. */
export function proposeIf(
  isBorneOut: (document: DocumentFacts) => boolean,
  proposal: Proposal,
  reporter: Reporter,
): void {
  reporter.propose({ ...proposal, holds: document => isBorneOut(document) && (proposal.holds?.(document) ?? true) });
  reporter.propose(asDoubtful(proposal));
}

export const inCholito = (document: DocumentFacts): boolean => document.register === 'cholito';

/** A document may hold a few slips of one kind, and one more for so many sentences. */
const FEW_SLIPS = 4,
  SENTENCES_PER_SLIP = 200;

/** Whether what was tallied under this tag is rare enough in the document to be a slip, and not its author's way. */
export function isStray(document: DocumentFacts, tag: string, few = FEW_SLIPS): boolean {
  const sentences = document.count('register:cholito') + document.count('register:sadhu');
  return document.count(tag) < few + sentences / SENTENCES_PER_SLIP;
}
