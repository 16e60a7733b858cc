import type { Finding } from '../../linter/finding';

export interface Tally {
  readonly findings: number;
  readonly certain: number;
  readonly errors: number;
}

interface Counted {
  readonly findings: readonly Finding[];
  /** The cache gives it, and reads the findings themselves only if they are asked for. */
  readonly tally?: Tally;
}

export function tallyOf(result: Counted): Tally {
  const count = (test: (finding: Finding) => boolean): number => result.findings.filter(test).length;
  return (
    result.tally ?? {
      findings: result.findings.length,
      certain: count(({ certain }) => certain),
      errors: count(({ severity }) => severity === 'error'),
    }
  );
}

export function withFindings<Result extends Counted>(result: Result, findings: readonly Finding[]): Result {
  return { ...result, findings, tally: undefined };
}
