import * as v from 'valibot';
import { OPAQUE } from '../../text/script';
import { spanOf } from '../client';
import type { Checked } from '../open-document-checks';
import { containerOf } from '../uris';
import { command, RANGE } from './command';

/** With its code and placeholders as the file has them. */
async function sentenceTextAt(checked: Checked, position: v.InferOutput<typeof RANGE>['start']): Promise<string> {
  const { sentenceAt } = await import('../syntax/sentence-at');
  const sentence = sentenceAt(checked, position),
    source = checked.document.getText();
  const written = (at: number): string => {
    const place = sentence?.locate({ start: at, end: at + 1 });
    return source.slice(place?.start, place?.end);
  };
  return sentence?.text.replaceAll(OPAQUE, (_, at: number) => written(at)) ?? '';
}

/** Shows the English of the selection, or of the sentence at the cursor, and returns it with each gloss flagged. */
export const readInEnglish = command(
  { uri: v.string(), range: RANGE },
  async ({ client, checks, documents, settings, project, language }, { uri, range }) => {
    const [{ defaults }, checked, { inOneText }, { loadEnglishReader }] = await Promise.all([
      settings.for(uri),
      checks.resultFor(uri),
      import('../../translation/to-english/reader'),
      import('../../model-store/translation-files'),
    ]);
    const document = documents.get(uri),
      selection = document && spanOf(document, range);
    // Editors with a block cursor always select one character.
    const text =
      selection && selection.end - selection.start > 1
        ? document.getText(range)
        : checked
          ? await sentenceTextAt(checked, range.start)
          : '';
    const reader = loadEnglishReader(project.store, project.project.optionsFor(containerOf(uri), defaults));
    const { pieces, refusal } = reader.read(text.replace(/\s+/g, ' ').trim());
    client.show(refusal?.[language] ?? inOneText(pieces, language));
    return pieces;
  },
);
