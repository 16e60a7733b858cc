import { BijoyConverter, settingFor } from '../../bijoy/converter';
import { applyFixes } from '../../linter/fix-all';
import { counted } from '../../text/counted';
import { printable } from '../../text/printable';
import { isCopy } from '../../workspace/output-file';
import { writeUnicodeCopy } from '../../workspace/word-copies';
import { displayName, formatFor } from '../check/inputs';
import { copyOptions } from '../copy-flags';
import type { Conversion } from './conversion';

export const FROM_BIJOY: Conversion = {
  async text(text, { input, flags, lexicon, log }) {
    const edits = new BijoyConverter(lexicon).edits(text, settingFor(formatFor(input, flags)));
    if (edits.length === 0 && input.named) log.note(`${input.name}: holds no Bijoy, so nothing was converted`);
    return applyFixes(text, edits);
  },

  async wordDocument({ input: { path, named, piped }, flags, lexicon }) {
    if (piped) throw new Error('a Word document is converted as a file; name it');
    if (!named && isCopy(path, 'unicode')) return;
    const copy = await writeUnicodeCopy({ path, ...copyOptions(flags), lexicon }, flags.font);
    const converted = copy.paragraphs > 0 ? `converted ${counted(copy.paragraphs, 'paragraph')}` : 'it had no Bijoy';
    process.stderr.write(`Wrote ${printable(displayName(copy.path))}: ${converted}.\n`);
  },
};
