// --rule and --changed. Every rule still reads the whole of a file, so what they show is a part of what `check` shows.
import type { Selection } from '../../linter/fix-all';
import { RULES } from '../../rules';
import type { Projects } from '../../workspace/projects';
import { changesSince } from './changes';
import type { Result } from './check-input';
import type { CheckFlags } from './flags';
import type { Input } from './inputs';
import type { Log } from './log';
import { withFindings } from './tally';

export interface Scope {
  /** Those that may have a finding within it. */
  readonly inputs: readonly Input[];
  readonly selectionIn: (input: Input) => Selection;
  readonly narrow: (result: Result) => Result;
}

/** A rule that cannot speak would pass for one that found nothing. */
function checkRuleIds(
  ids: readonly string[],
  inputs: readonly Input[],
  flags: CheckFlags,
  projects: Projects,
  log: Log,
): void {
  const settings = [...new Set(inputs.map(({ path }) => projects.of(path).optionsFor(path)))];
  const known = new Set([...RULES, ...settings.flatMap(({ teamRules }) => teamRules)].map(({ id }) => id));
  for (const id of ids) {
    if (!known.has(id)) throw new Error(`there is no rule "${id}"; the rules are ${[...known].sort().join(', ')}`);
    if (settings.length === 0) continue;
    const isGuess = RULES.some(rule => rule.id === id && rule.isGuess);
    if (settings.every(({ rules }) => rules[id] === 'off')) log.note(`the configuration turns the rule ${id} off`);
    else if (isGuess && settings.every(({ sensitivity }) => (flags.sensitivity ?? sensitivity) !== 'high'))
      log.note(`the rule ${id} speaks only with --sensitivity high`);
  }
}

export async function scopeOf(
  inputs: readonly Input[],
  flags: CheckFlags,
  projects: Projects,
  log: Log,
): Promise<Scope> {
  const { rule: ids, changed } = flags;
  if (ids) checkRuleIds(ids, inputs, flags, projects, log);
  const changes = changed === undefined ? undefined : await changesSince(changed, inputs);
  const selectionIn =
    (input: Input): Selection =>
    (text, findings) => {
      const ofRules = ids ? findings.filter(({ rule }) => ids.includes(rule)) : findings;
      return changes?.get(input)?.(text, ofRules) ?? ofRules;
    };
  return {
    inputs: changes ? inputs.filter(input => changes.has(input)) : inputs,
    selectionIn,
    narrow: result =>
      ids || changes ? withFindings(result, selectionIn(result.input)(result.text, result.findings)) : result,
  };
}
