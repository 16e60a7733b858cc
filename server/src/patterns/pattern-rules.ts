import compiled from '../knowledge/compiled/rules.json';
import { lookUp, type PackedMap } from '../knowledge/packed-map';
import type { Rule } from '../rule-kit/rule';
import { rememberLast } from '../text/memo';
import type { Membership } from './anchors';
import { type CompiledPatterns, compilePatterns, headOf, type RuleHead } from './compile';
import { type Lookup, newAnchorMemo } from './pattern-index';
import { PatternSet } from './pattern-set';
import type { RuleFile } from './rule-file';
import type { PatternSentence } from './searched-sentence';

/** What the build made of server/data/rules. */
const { anchors, ...builtIn } = compiled as unknown as CompiledPatterns<PackedMap>;

const unpacked = ({ groups, wildcards }: Membership<PackedMap>): Membership<Lookup> => ({
  groups: { get: word => lookUp(groups, word) },
  wildcards,
});

const BUILT_IN = new PatternSet(
  { ...builtIn, anchors: { ...anchors, word: unpacked(anchors.word), lemma: unpacked(anchors.lemma) } },
  newAnchorMemo(),
);
const TEAMS_MEMO = newAnchorMemo();

function withHeads(rules: readonly Rule[], heads: readonly RuleHead[]): Rule[] {
  return [
    ...rules.map(rule => {
      const added = heads.flatMap(({ id, examples }) => (id === rule.id ? examples : []));
      return added.length > 0 ? { ...rule, examples: [...rule.examples, ...added] } : rule;
    }),
    ...heads.flatMap(({ id, declaration, examples }) => (declaration ? { id, ...declaration, examples } : [])),
  ];
}

/** These rules with the examples of their patterns, and after them the rules that server/data declares. */
export const withBuiltInRules = (rules: readonly Rule[]): Rule[] => withHeads(rules, builtIn.files);

/** These rules, and after them those that a team's files declare. */
export const withDeclaredRules = (rules: readonly Rule[], files: readonly RuleFile[]): Rule[] =>
  withHeads(rules, files.map(headOf));

function withSet(rules: readonly Rule[], set: PatternSet): Rule[] {
  const dueIn = rememberLast(
    (sentence: PatternSentence) => set.dueIn(sentence),
    ({ tokens }) => tokens,
  );
  const extended =
    ({ id, check }: Rule): Rule['check'] =>
    (sentence, reporter) => {
      check?.(sentence, reporter);
      for (const due of dueIn(sentence))
        if (due.rule === id) for (const proposal of due.proposals()) reporter.propose(proposal);
    };
  return rules.map(rule =>
    set.compiled.files.some(({ id }) => id === rule.id) ? { ...rule, check: extended(rule) } : rule,
  );
}

/** These rules, each of which now also proposes what the patterns under its id find: the built-in ones, or a team's. */
export function withPatterns(rules: readonly Rule[], teamFiles: readonly RuleFile[]): Rule[] {
  return withSet(withSet(rules, BUILT_IN), new PatternSet(compilePatterns(teamFiles), TEAMS_MEMO));
}
