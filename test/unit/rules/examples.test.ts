import { store } from '../../support/models';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { checkExamples } from '../../../server/src/linter/rule-examples';

import { RULES } from '../../../server/src/rules';
import { applyFix } from '../../../server/src/text/span';
import { loadModels } from '../../../server/src/model-store/model-files';
import { DATA_FOLDER } from '../../../server/tools/data/data-file';
import { readRules } from '../../../server/tools/data/rules';
import { RULES_PAGE, rulesPage } from '../../../server/tools/reference/rules-page';
import { findingsOf } from '../../support/rule-cases';

const BUILT_IN_FILES = readRules(DATA_FOLDER);

// Each rule runs alone, so that what the trained ranker makes of a sentence decides no other rule's test.
describe('the examples of each rule', () => {
  for (const rule of RULES) {
    const ofPatterns = BUILT_IN_FILES.filter(({ id }) => id === rule.id).flatMap(({ patterns }) =>
      patterns.map(({ examples }) => examples[0].wrong.text),
    );
    for (const { wrong, right, style } of rule.examples) {
      it(`${rule.id}: ${wrong}`, () => {
        // A pattern or a wording rule may be meant for high sensitivity only.
        const settings = ofPatterns.includes(wrong) || rule.isGuess ? { sensitivity: 'high' as const } : style;
        // What the ranker makes of a pattern's example changes with each model.
        const tested = rule.lexical && ofPatterns.includes(wrong) ? { ...rule, check: undefined } : rule;
        const findings = findingsOf(tested, wrong, settings);
        assert.equal(findings.length, 1);
        assert.equal(applyFix(wrong, findings[0].fixes[0]), right);
        assert.deepEqual(findingsOf(tested, right, settings), []);
      });
    }
  }

  for (const file of BUILT_IN_FILES) {
    it(`hold in the patterns of ${file.id}, from ${file.patterns[0].name} on`, () => {
      const failures = checkExamples(loadModels(store).models, file);
      assert.deepEqual(
        failures.map(({ line, message }) => `line ${line}: ${message.en}`),
        [],
      );
    });
  }

  it(`stand in ${RULES_PAGE} (npm run reference writes it)`, () => {
    assert.equal(readFileSync(RULES_PAGE, 'utf8'), rulesPage());
  });
});
