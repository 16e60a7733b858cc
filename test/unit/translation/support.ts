import { DocumentChecker } from '../../../server/src/linter/document-checker';
import { DEFAULT_OPTIONS, type LintOptions } from '../../../server/src/linter/options';
import { Preferences } from '../../../server/src/translation/preferences';
import { Translator, type TranslatorParts } from '../../../server/src/translation/translator';
import { loadModels } from '../../../server/src/model-store/model-files';
import { loadTranslator, loadTranslatorParts } from '../../../server/src/model-store/translation-files';
import { store } from '../../support/models';

export const NO_PREFERENCES = { everyday: new Preferences(), software: new Preferences() };

/** Without the linter and the learned weights, so that a test of the rules does not hang on what a model likes. */
export function bareTranslator(options: Partial<LintOptions> = {}, parts: Partial<TranslatorParts> = {}): Translator {
  return new Translator({
    ...loadTranslatorParts(store, loadModels(store).models, { ...DEFAULT_OPTIONS, ...options }),
    preferences: NO_PREFERENCES,
    confidence: undefined,
    proofread: draft => draft,
    ...parts,
  });
}

export function fullTranslator(options: Partial<LintOptions> = {}): Translator {
  const { models } = loadModels(store);
  return loadTranslator(store, models, new DocumentChecker(models), { ...DEFAULT_OPTIONS, ...options });
}
