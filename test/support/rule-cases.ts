import assert from 'node:assert/strict';
import { readProse } from '../../server/src/formats';
import { DEFAULT_OPTIONS, type LintOptions } from '../../server/src/linter/options';
import { ProseChecker } from '../../server/src/linter/prose-checker';
import { loadModels } from '../../server/src/model-store/model-files';
import { withPatterns } from '../../server/src/patterns/pattern-rules';
import type { Rule } from '../../server/src/rule-kit/rule';
import { RULES } from '../../server/src/rules';
import { applyFix } from '../../server/src/text/span';
import { store } from './models';
import { type Opinions, standIn } from './stand-in';

const { models } = loadModels(store);

/** For a rule that only a file in server/data/rules declares. */
export function ruleNamed(id: string): Rule {
  return RULES.find(rule => rule.id === id) ?? assert.fail(`There is no rule named ${id}.`);
}

const STAND_IN = 'stand-in:';

/** The rule and its patterns, which see these opinions and nothing of the bundled models. Its new id keeps the linter from adding the patterns again. */
export function believing(rule: Rule, opinions: Opinions = {}): Rule {
  const [whole] = withPatterns([rule], []);
  const asSeen = standIn(opinions);
  return { ...whole, id: STAND_IN + rule.id, check: (sentence, reporter) => whole.check?.(asSeen(sentence), reporter) };
}

/** The findings of one rule, or a few, alone. */
export function findingsOf(rules: Rule | readonly Rule[], text: string, options: Partial<LintOptions> = {}) {
  return new ProseChecker(models, { ...DEFAULT_OPTIONS, ...options }, { rules: [rules].flat() }).check(
    readProse(text, 'plaintext'),
    text,
  ).findings;
}

/** One text a line; ¶ stands for a paragraph break, and ↵ for a line break. */
export const textsIn = (lines: string) =>
  lines
    .trim()
    .split(/\s*\n\s*/)
    .map(line => line.replaceAll('¶', '\n\n').replaceAll('↵', '\n'));

/** The text as written and as it should be, from a line with ⟦written→right⟧ in it. */
export const sidesOf = (line: string) => ['$1', '$2'].map(side => line.replace(/⟦(.*?)→(.*?)⟧/gs, side));

/** Each line marks one error as ⟦written→right⟧. It gets one finding, whose first fix gives the right text, which gets none. */
export function itMends(rule: Rule, title: string, lines: string) {
  it(`mends ${title}`, () => {
    const failures = textsIn(lines).flatMap(line => {
      const [wrong, right] = sidesOf(line);
      const findings = findingsOf(rule, wrong);
      const results = findings.flatMap(({ fixes }) => fixes.map(fix => applyFix(wrong, fix).normalize('NFC')));
      const mended =
        findings.length === 1 && results[0] === right.normalize('NFC') && findingsOf(rule, right).length === 0;
      return mended ? [] : [`${line} gave ${findings.length}: ${results.join(' | ')}`];
    });
    assert.deepEqual(failures, []);
  });
}

export function itAccepts(rule: Rule, title: string, lines: string) {
  it(`accepts ${title}`, () => {
    assert.deepEqual(
      textsIn(lines).flatMap(text =>
        findingsOf(rule, text).map(({ start, end }) => `${text} at ${text.slice(start, end)}`),
      ),
      [],
    );
  });
}

/** The same two for tests of logic. Unless a test says what the models have read, they have read its right texts and nothing else. */
export const byLogic = {
  itMends(rule: Rule, title: string, lines: string, opinions: Opinions = {}) {
    const read = textsIn(lines)
      .map(line => sidesOf(line)[1])
      .join('\n');
    itMends(believing(rule, { read, ...opinions }), title, lines);
  },
  itAccepts(rule: Rule, title: string, lines: string, opinions: Opinions = {}) {
    itAccepts(believing(rule, { read: lines, ...opinions }), title, lines);
  },
};
