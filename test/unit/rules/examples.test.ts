import { store } from '../../support/models';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { checkExamples } from '../../../server/src/linter/rule-examples';

import { loadModels } from '../../../server/src/model-store/model-files';
import { DATA_FOLDER } from '../../../server/tools/data/data-file';
import { readRules } from '../../../server/tools/data/rules';
import { RULES_PAGE, rulesPage } from '../../../server/tools/reference/rules-page';

const BUILT_IN_FILES = readRules(DATA_FOLDER);

describe('the examples of each rule', () => {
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
