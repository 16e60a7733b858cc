import { DocumentChecker } from '../../../server/src/linter/document-checker';
import { DEFAULT_OPTIONS, type LintOptions } from '../../../server/src/linter/options';
import { Translator, type TranslatorParts } from '../../../server/src/translation/translator';
import { loadModels } from '../../../server/src/model-store/model-files';
import { loadTranslator, loadTranslatorParts } from '../../../server/src/model-store/translation-files';
import { store } from '../../support/models';

/** Without the linter, so that a test of the rules does not hang on the ranker's judgement. */
export function bareTranslator(options: Partial<LintOptions> = {}, parts: Partial<TranslatorParts> = {}): Translator {
  return new Translator({
    ...loadTranslatorParts(store, loadModels(store).models, { ...DEFAULT_OPTIONS, ...options }),
    proofread: draft => draft,
    ...parts,
  });
}

export function fullTranslator(options: Partial<LintOptions> = {}): Translator {
  const { models } = loadModels(store);
  return loadTranslator(store, models, new DocumentChecker(models), { ...DEFAULT_OPTIONS, ...options });
}
