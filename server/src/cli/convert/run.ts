import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { openInstalledModels } from '../../model-store/folder';
import { encode, encodingOf } from '../../text/encoding';
import { decodeText, FileError } from '../../workspace/files';
import { reserveCopy } from '../../workspace/output-file';
import { Projects } from '../../workspace/projects';
import { isWordFile } from '../../workspace/word-files';
import { Checkers } from '../check/checkers';
import { handBackInput } from '../check/filter';
import { gatherInputs, isWordInput, logFailure, logProblems } from '../check/inputs';
import { Log } from '../check/log';
import { copyOptions, requireOneForOut } from '../copy-flags';
import { EXIT, warn } from '../terminal';
import type { ConvertFlags, Job } from './conversion';
import { FROM_BIJOY } from './from-bijoy';
import { TO_CHOLITO } from './to-cholito';

async function decoded(bytes: Buffer, { input, flags }: Job): Promise<string> {
  if (flags.encoding !== 'windows-1252' || getBOMEncoding(bytes)) return decodeText(bytes, input.name);
  // Node 20's own decoder takes this encoding for Latin-1, which lacks the daggers that Bijoy needs.
  return (await import('@exodus/bytes/single-byte.js')).windows1252toString(bytes);
}

/** A text comes out as it is, if the project's configuration is faulty or ignores it. */
async function convert(job: Job): Promise<void> {
  const { input, flags, project, log } = job,
    conversion = flags.from ? FROM_BIJOY : TO_CHOLITO;
  const ignored = project.isIgnored(input.path),
    passedOver = ignored || project.problems.length > 0;
  if (ignored) log.note(`${input.name}: ignored by the configuration, so it was not converted`);
  if (isWordInput(input, flags)) return passedOver ? undefined : conversion.wordDocument(job);

  const { out, mayReplace } = copyOptions(flags);
  if (out !== undefined && isWordFile(out)) throw new FileError(out, 'text cannot be written as a Word document');
  const bytes = await input.bytes(),
    text = await decoded(bytes, job);
  const write = out === undefined ? undefined : await reserveCopy(input.path, out, mayReplace);
  const converted = encode(passedOver ? text : await conversion.text(text, job), encodingOf(bytes));
  if (write) await write(converted);
  else process.stdout.write(converted);
}

/** Prints the inputs one after another. Standard input is printed even if it is refused, since an editor may put the output in its place. */
export async function runConvert(paths: readonly string[], flags: ConvertFlags): Promise<number> {
  const [log, store] = [new Log(), openInstalledModels()];
  const projects = new Projects(project => logProblems(project, log)),
    { lexicon } = new Checkers(store, false);
  const { inputs } = await gatherInputs(paths, flags, projects, log);
  requireOneForOut(flags, inputs);
  for (const input of inputs) {
    try {
      await convert({ input, flags, project: projects.of(input.path), store, lexicon, log });
    } catch (error) {
      logFailure(input, error, log);
      if (input.piped && flags.out === undefined) await handBackInput();
    }
  }
  for (const { message } of log.entries) warn(message);
  return log.hasTrouble ? EXIT.trouble : EXIT.clean;
}
