import { RESERVED_WORDS, SENTENCE_END, SENTENCE_START } from '../../ngram/vocabulary';
import { printable } from '../../text/printable';
import { decodeLines, paragraphsOf } from '../../training/part-text';
import { SentenceEncoder } from '../../training/sentence-encoder';
import { loadChosenModel } from '../../model-store/model-choice';
import { modelPath, partsToRead, print, readsStandardInput, STANDARD_INPUT, standardInputLines, withBar } from './io';
import { openInstalledModels } from '../../model-store/folder';

export async function runTokenise(
  paths: string[],
  { model, lines = false }: { model?: string; lines?: boolean },
): Promise<void> {
  const chosen = model === undefined ? undefined : loadChosenModel(openInstalledModels(), modelPath(model));
  const vocabulary = (chosen?.adapted ?? chosen)?.language.vocabulary;
  const encoder = new SentenceEncoder();
  const keys: string[] = [...RESERVED_WORDS];
  const write = (paragraphs: readonly string[]): Promise<void> => {
    encoder.clear();
    for (const paragraph of paragraphs) encoder.encode(paragraph);
    for (const key of encoder.newKeys) keys.push(printable(vocabulary?.wordOf(vocabulary.idOf(key)) ?? key));
    const { values, length } = encoder.tokens;
    let text = '';
    for (let at = 0; at < length; at++)
      if (values[at] !== SENTENCE_START && values[at] !== SENTENCE_END)
        text += keys[values[at]] + (values[at + 1] === SENTENCE_END ? '\n' : ' ');
    return print(text);
  };

  if (readsStandardInput(paths)) {
    for await (const bytes of standardInputLines()) await write(decodeLines(bytes, STANDARD_INPUT));
    return;
  }
  const parts = await partsToRead(paths, lines);
  await withBar(async update => {
    for (const [index, part] of parts.entries()) {
      update(index / parts.length, 'Tokenising');
      await write(await paragraphsOf(part));
    }
  }, true);
}
