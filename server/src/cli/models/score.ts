import { formatTotals } from '../../scoring/format';
import { scoreParts } from '../../scoring/score-files';
import { type ScoredPart, type ScoreOptions, Scorer } from '../../scoring/scorer';
import { addTotals, emptyTotals } from '../../scoring/totals';
import { modelPath, partsToRead, print, readsStandardInput, STANDARD_INPUT, standardInputLines, withBar } from './io';
import { openInstalledModels } from '../../model-store/folder';

type Flags = Pick<ScoreOptions, 'model' | 'sensitivity' | 'format'> &
  Partial<Record<'lines' | 'tokenised' | 'words' | 'summary' | 'backward', boolean>>;

export async function runScore(
  paths: string[],
  { model, sensitivity, format, lines = false, tokenised = false, backward = false, words, summary }: Flags,
): Promise<void> {
  const options: ScoreOptions = {
    model: modelPath(model),
    sensitivity,
    format,
    tokenised,
    backward,
    detail: summary ? 'summary' : words ? 'words' : 'sentences',
  };
  const totals = emptyTotals();
  const take = (scored: ScoredPart): Promise<void> => {
    addTotals(totals, scored.totals);
    return print(scored.output);
  };
  if (readsStandardInput(paths)) {
    const scorer = await Scorer.open(openInstalledModels(), options);
    for await (const bytes of standardInputLines()) await take(scorer.scoreLines(bytes, STANDARD_INPUT));
  } else {
    const parts = await partsToRead(paths, lines || tokenised);
    let done = 0;
    await withBar(
      update => scoreParts(parts, options, scored => take(scored).then(() => update(++done / parts.length, 'Scoring'))),
      !summary,
    );
  }
  if (totals.sentences === 0) throw new Error('There is no Bangla sentence to score.');
  await print(formatTotals(totals, format));
}
