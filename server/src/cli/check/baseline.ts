import { existsSync, statSync } from 'node:fs';
import { dirname, posix, relative, resolve, sep } from 'node:path';
import * as v from 'valibot';
import { fingerprint } from '../../linter/fingerprint';
import { FileError, readText, refusing } from '../../workspace/files';
import { checkReplaceable, replaceFile } from '../../workspace/replace-file';
import { notRecorded } from './baseline-match';
import type { Result } from './check-input';
import { withFindings } from './tally';

const SCHEMA = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.strictObject({ version: v.literal(1), files: v.record(v.string(), v.array(v.string())) }),
);

/** A fix may uncover an old error elsewhere in its sentence, which must not count as new. */
function entriesOf({ text, findings, onceFixed }: Result): string[] {
  const entries = findings.map(finding => fingerprint(text, finding));
  if (!onceFixed) return entries.sort();
  const uncovered = notRecorded(onceFixed.report.findings, onceFixed.text, entries);
  return entries.concat(uncovered.map(finding => fingerprint(onceFixed.text, finding))).sort();
}

/** The findings that a project has chosen to live with: for each file, one fingerprint per finding. */
export class Baseline {
  private constructor(
    private readonly path: string,
    private readonly files: Map<string, readonly string[]>,
  ) {}

  static async read(path: string): Promise<Baseline> {
    const parsed = v.safeParse(SCHEMA, await readText(path));
    if (!parsed.success) throw new FileError(path, 'not a baseline file; --write-baseline makes one under a new name');
    return new Baseline(path, new Map(Object.entries(parsed.output.files)));
  }

  /** An existing file must be a baseline, so that a slip in the arguments overwrites no document. */
  static async readOrStart(path: string): Promise<Baseline> {
    await checkReplaceable(path).catch(refusing(path));
    return existsSync(path) && statSync(path).size > 0 ? Baseline.read(path) : new Baseline(path, new Map());
  }

  subtractFrom(result: Result): Result {
    const entries = this.files.get(this.keyOf(result.input.path)) ?? [];
    return withFindings(result, notRecorded(result.findings, result.text, entries));
  }

  /** Replaces the entries of the files that were checked. Those of others stay, unless the file is gone or the run found it `excluded`. */
  async record(results: readonly Result[], excluded: readonly string[]): Promise<void> {
    const excludedKeys = new Set(excluded.map(path => this.keyOf(path)));
    const isExcluded = (key: string): boolean =>
      excludedKeys.has(key) || (key !== posix.dirname(key) && isExcluded(posix.dirname(key)));
    for (const file of this.files.keys())
      if (isExcluded(file) || !existsSync(resolve(dirname(this.path), file))) this.files.delete(file);
    for (const result of results) this.files.set(this.keyOf(result.input.path), entriesOf(result));
    const files = [...this.files].filter(([, entries]) => entries.length > 0).sort(([a], [b]) => (a < b ? -1 : 1));
    await replaceFile(this.path, `${JSON.stringify({ version: 1, files: Object.fromEntries(files) }, undefined, 2)}\n`);
  }

  private keyOf(path: string): string {
    return relative(dirname(this.path), path).replaceAll(sep, '/');
  }
}
