import { basename, extname } from 'node:path';
import { counted } from '../../text/counted';
import { printable } from '../../text/printable';
import type { Result } from './check-input';
import type { CheckFlags } from './flags';
import type { Log } from './log';
import { tallyOf } from './tally';

function total(results: readonly Result[], count: (result: Result) => number): number {
  return results.reduce((sum, result) => sum + count(result), 0);
}

const MAX_KINDS = 5;

/** Takes the files with Bangla that were passed over for their format. */
export function describeUnknown(paths: readonly string[]): string {
  const kinds = [...new Set(paths.map(path => extname(path) || basename(path)))];
  const listed = printable(kinds.slice(0, MAX_KINDS).join(', ')) + (kinds.length > MAX_KINDS ? ', …' : '');
  return `Passed over ${counted(paths.length, 'file')} with Bangla in an unknown format (${listed}); name a file to check it as plain text.`;
}

/** The last line of a run. `all` still holds the findings that the baseline hides. */
export function summarise(shown: readonly Result[], all: readonly Result[], flags: CheckFlags, log: Log): string {
  const words = total(all, result => result.words);
  const since = flags.changed === undefined ? '' : ` changed since ${printable(flags.changed)}`;
  if (words === 0 && all.every(result => tallyOf(result).findings === 0))
    return since && !log.hasTrouble ? `No Bangla text has${since}.` : 'No Bangla words were checked.';
  const findings = total(shown, result => tallyOf(result).findings);
  const hidden = total(all, result => tallyOf(result).findings) - findings;
  const certain = total(shown, result => tallyOf(result).certain);
  const edits = total(all, result => result.edits.length),
    mended = total(all, result => result.mended ?? 0);
  const fixes = counted(edits, 'fix', 'fixes') + (mended === edits ? '' : ` for ${counted(mended, 'finding')}`);
  const files = counted(all.filter(result => result.words + tallyOf(result).findings > 0).length, 'file');
  const ofRules = flags.rule ? ` of ${flags.rule.join(', ')}` : '';

  return [
    `Checked ${counted(words, 'Bangla word')} in ${files}: ${findings > 0 ? counted(findings, 'finding') : 'no findings'}${ofRules}${since && ` on the lines${since}`}.`,
    flags.writeBaseline !== undefined && `Recorded ${counted(hidden, 'finding')} in the baseline.`,
    flags.baseline !== undefined && `The baseline hides ${counted(hidden, 'finding')}.`,
    flags.fix && (flags.dryRun ? `--fix would apply ${fixes}.` : `Applied ${fixes}.`),
    !flags.fix && certain > 0 && `--fix mends ${certain} of them.`,
    log.hasTrouble && 'There was trouble: see above.',
  ]
    .filter(Boolean)
    .join(' ');
}
