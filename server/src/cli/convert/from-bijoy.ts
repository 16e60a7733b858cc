import { BijoyConverter } from '../../bijoy/converter';
import { editsOfFile } from '../../bijoy/file-edits';
import { loadFormat } from '../../formats';
import { applyFixes } from '../../linter/fix-all';
import { counted } from '../../text/counted';
import { printable } from '../../text/printable';
import { isCopy } from '../../workspace/output-file';
import { writeUnicodeCopy } from '../../workspace/word-copies';
import { displayName, formatFor } from '../check/inputs';
import { copyOptions } from '../copy-flags';
import type { Conversion } from './conversion';

export const FROM_BIJOY: Conversion = {
  async text(text, { input, flags, project, lexicon, log }) {
    const format = formatFor(input, flags);
    await loadFormat(format);
    const edits = editsOfFile(text, format, new BijoyConverter(lexicon), project.optionsFor(input.path));
    if (edits.length === 0 && input.named) log.note(`${input.name}: holds no Bijoy, so nothing was converted`);
    return applyFixes(text, edits);
  },

  async wordDocument({ input: { path, named, piped }, flags, lexicon }) {
    if (piped) throw new Error('a Word document is converted as a file; name it');
    if (!named && (isCopy(path, 'unicode') || isCopy(path, 'annotated'))) return;
    const copy = await writeUnicodeCopy({ path, ...copyOptions(flags), lexicon }, flags.font, !named);
    if (!named && copy.paragraphs === 0) return;
    const converted = copy.paragraphs > 0 ? `converted ${counted(copy.paragraphs, 'paragraph')}` : 'it had no Bijoy';
    process.stderr.write(`Wrote ${printable(displayName(copy.path))}: ${converted}.\n`);
  },
};
