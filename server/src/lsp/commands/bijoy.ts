import * as v from 'valibot';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { type CodeAction, CodeActionKind, type CodeActionParams, Range } from 'vscode-languageserver/node';
import { BijoyConverter } from '../../bijoy/converter';
import { editsOfFile } from '../../bijoy/file-edits';
import { type Format, loadFormat } from '../../formats';
import { linesRichInBijoySigns } from '../../text/bijoy-sign';
import type { Fix, Span } from '../../text/span';
import { spanOf } from '../client';
import type { OpenProject } from '../open-project';
import { ServerCommand } from '../protocol';
import { commandAction } from '../quick-fixes';
import { readerOf } from '../readers';
import type { Services } from '../services';
import { WORD_MESSAGES } from '../word-messages';
import { command, RANGE } from './command';

const converterOf = (project: OpenProject): BijoyConverter =>
  new BijoyConverter(() => project.models.bundled.words.lexicon);

const formatOf = (document: TextDocument): Format => readerOf(document)?.format ?? 'unknown';

/** What is selected is converted even if it is no prose, such as the content of a fence, unless there is Bijoy prose in it too. */
function syllablesIn(document: TextDocument, ranges: readonly Range[], project: OpenProject): Fix[] {
  const [text, converter] = [document.getText(), converterOf(project)];
  const inProse = editsOfFile(text, formatOf(document), converter);
  if (ranges.length === 0) return inProse;
  return spansOf(document, ranges).flatMap(span => {
    const selected = inProse.filter(({ start, end }) => start >= span.start && end <= span.end);
    return selected.length > 0 ? selected : converter.editsWithin(text, span, 'markup');
  });
}

/** No ranges stand for the whole document. */
function spansOf(document: TextDocument, ranges: readonly Range[]): Span[] {
  if (ranges.length === 0) return [{ start: 0, end: document.getText().length }];
  const spans = ranges.map(range => spanOf(document, range)).sort((a, b) => a.start - b.start);
  let reached = 0;
  return spans.map(({ start, end }) => ({ start: Math.max(start, reached), end: (reached = Math.max(end, reached)) }));
}

/** One edit for each line: an editor takes long over one for each syllable. */
function conversionsIn(document: TextDocument, ranges: readonly Range[], project: OpenProject): Fix[] {
  const text = document.getText();
  const lines: { start: number; end: number; text: string }[] = [];
  for (const fix of syllablesIn(document, ranges, project)) {
    const last = lines.at(-1),
      between = text.slice(last?.end, fix.start);
    if (!last || /[\r\n]/.test(between)) lines.push({ ...fix });
    else [last.end, last.text] = [fix.end, last.text + between + fix.text];
  }
  return lines;
}

/** Unlike the other rewritings it needs no check first, since a text in Bijoy has no Bangla to check. */
export const convertFromBijoy = command(
  { uri: v.string(), range: v.optional(RANGE), ranges: v.optional(v.array(RANGE), []) },
  async ({ client, documents, project, messages, language }, { uri, range, ranges }) => {
    const document = documents.get(uri),
      selected = range ? [range, ...ranges] : ranges;
    if (!document) return client.show(messages.unread.closed);
    await loadFormat(formatOf(document));
    // Such a file was saved as Windows-1252 and opened as UTF-8. Converting what is left would lose most vowel signs.
    if (spansOf(document, selected).some(({ start, end }) => document.getText().slice(start, end).includes('\ufffd')))
      throw new Error(WORD_MESSAGES[language].notDecoded);
    const fixes = conversionsIn(document, selected, project);
    return fixes.length > 0
      ? client.apply(client.editOf(document, fixes), messages)
      : client.show(WORD_MESSAGES[language].noBijoy);
  },
);

/** Offered where the selection or the cursor's line is in Bijoy. With no selection, it converts the document. */
export async function bijoyActions(
  { client, documents, projects, settings }: Services,
  { textDocument: { uri }, range, selections }: CodeActionParams & { readonly selections?: readonly Range[] },
): Promise<CodeAction[]> {
  const document = documents.get(uri);
  const lines = linesRichInBijoySigns(
    document?.getText(Range.create(range.start.line, 0, range.end.line + 1, 0)) ?? '',
  );
  if (!document || lines.length === 0) return [];
  const project = projects.for(uri),
    converter = converterOf(project),
    { enable, defaults } = await settings.for(uri);
  if (!enable || !lines.some(line => converter.find(line, 'markup'))) return [];
  await loadFormat(formatOf(document));
  const title = WORD_MESSAGES[project.project.optionsFor(undefined, defaults).language].convertFromBijoy;
  const { start, end } = spanOf(document, range);
  // Editors with a block cursor always select one character.
  const ranges = selections ?? (end - start > 1 ? [range] : []);
  const action = client.appliesEdits
    ? commandAction(title, ServerCommand.convertFromBijoy, { uri, ranges })
    : { title, edit: client.editOf(document, conversionsIn(document, ranges, project)) };
  return [{ ...action, kind: CodeActionKind.RefactorRewrite }];
}
