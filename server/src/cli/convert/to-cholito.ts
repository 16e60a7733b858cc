import { loadFormat, mayHoldBangla } from '../../formats';
import { cholitoEdits } from '../../linter/convert';
import { applyFixes } from '../../linter/fix-all';
import { loadModels } from '../../model-store/model-files';
import { runToEnd } from '../../text/steps';
import { formatFor } from '../check/inputs';
import { reportNoBangla } from '../check/no-bangla';
import type { Conversion } from './conversion';

export const TO_CHOLITO: Conversion = {
  async text(text, { input, flags, project, store, lexicon, log }) {
    if (!mayHoldBangla(text)) {
      reportNoBangla(input, text, log, lexicon, 'converted');
      return text;
    }
    const format = formatFor(input, flags);
    await loadFormat(format);
    const { models, problem } = loadModels(store, project.root);
    if (problem) log.note(problem);
    return applyFixes(text, runToEnd(cholitoEdits(models, text, format, project.optionsFor(input.path))));
  },

  async wordDocument({ input: { name, named }, log }) {
    const advice = '"bangla-lint annotate --register cholito" puts its sadhu forms right as tracked changes';
    log[named ? 'trouble' : 'note'](`${name}: a Word document is not converted to cholito; ${advice}`);
  },
};
