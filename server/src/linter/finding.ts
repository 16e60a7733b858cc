import type { Register, Severity } from '../rule-kit/rule';
import type { Fix, Span } from '../text/span';

/** Plain data; offsets refer to the file as written. */
export interface Finding extends Span {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly confidence: number;
  /** Best first, three at most. */
  readonly fixes: readonly Fix[];
  /** The first fix is safe to apply unseen. */
  readonly certain: boolean;
  /** For `unlikely-sentence`: the sentence's score, and the threshold that it fell below. */
  readonly verdict?: { readonly score: number; readonly threshold: number };
  /** The pattern that found it, and its file. */
  readonly pattern?: string;
}

export interface Report {
  /** In the order of the file. Only those against a source, which may span a whole string, overlap others. */
  readonly findings: readonly Finding[];
  readonly register: Register;
  /** Bangla words checked. */
  readonly words: number;
}
