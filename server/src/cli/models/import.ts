import { relative } from 'node:path';
import type { TrainedModelData } from '../../linter/models';
import { LanguageModel } from '../../ngram/language-model';
import { NORMAL_SENSITIVITY } from '../../ngram/sentence-score';
import { counted } from '../../text/counted';
import { readCorpus } from '../../training/corpus';
import { inlinePool } from '../../training/pools';
import { calibrateOn, readArpa } from '../../training/import-arpa';
import { filesToRead } from '../../training/sources';
import { encodeTrainedModel } from '../../model-store/model-files';
import { MODEL_FILE, workspaceModelPath } from '../../model-store/model-path';
import { reserveOutput } from '../../workspace/output-file';
import { printable } from '../../text/printable';
import { print, projectRoot, withBar } from './io';

export async function runImport(
  arpa: string,
  paths: string[],
  { lines = false, out = workspaceModelPath(projectRoot()) }: { lines?: boolean; out?: string },
): Promise<void> {
  const write = await reserveOutput(out, MODEL_FILE);
  const files = await filesToRead(paths, process.cwd());
  const model = await withBar(async (update): Promise<TrainedModelData> => {
    const data = await readArpa(arpa, fraction => update(fraction, 'Reading the model'));
    if (paths.length === 0) return data;
    const corpus = await readCorpus(files, lines, inlinePool(), fraction => update(fraction, 'Reading the text'));
    return { ...data, calibration: calibrateOn(corpus, new LanguageModel(data)) };
  });
  await write(encodeTrainedModel(model));

  const { levels, calibration } = model;
  const ngrams = counted(
    levels.reduce((sum, { entries }) => sum + entries.length, 0),
    'n-gram',
  );
  const threshold = calibration
    ? `Threshold: ${calibration.thresholds[NORMAL_SENSITIVITY].toFixed(2)}, from ${counted(calibration.sentences, 'sentence')}.`
    : 'It has no threshold and will flag no sentence; name some correct text to set one.';
  await print(
    `Imported a ${levels.length}-gram model of ${ngrams}. ${threshold}\nWrote ${printable(relative('.', out))}.\n`,
  );
}
