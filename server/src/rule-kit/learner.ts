// A learner makes the same kind of error time and again. In a long text that is right throughout, one odd case is sooner a misreading.
import { DOUBTFUL, proposeIf } from './proposals';
import { type Proposal, type Reporter, WORDS_TAG } from './rule';

/** A writer who has yet to learn a rule breaks it at least once in so many words. */
const WORDS_PER_ERROR = 400;

export interface GrammarError extends Proposal {
  /** Anyone makes this slip, or the sentence is too simple to misread. */
  readonly standsInAnyText: boolean;
}

/** Any other error is only doubtful, unless its document is short or has many under this tag. */
export function reportGrammarError(tag: string, error: GrammarError | undefined, reporter: Reporter): void {
  if (!error) return;
  if (error.confidence <= DOUBTFUL) return reporter.propose(error);
  reporter.tally(tag);
  if (error.standsInAnyText) reporter.propose(error);
  else proposeIf(document => document.count(tag) * WORDS_PER_ERROR >= document.count(WORDS_TAG), error, reporter);
}
