import type { TextDocument } from 'vscode-languageserver-textdocument';
import { TextDocumentContentChangeEvent } from 'vscode-languageserver/node';
import { applyFixes } from '../linter/fix-all';
import type { Fix } from '../text/span';

const FEW_CHANGES = 4;

/**
 * The library copies the whole text for each change, and fixing a book makes thousands. Editors send those from the
 * last to the first, so that each refers to the text as it is now, and all can be made in one pass.
 */
export function asOneIfMany(
  document: TextDocument,
  changes: TextDocumentContentChangeEvent[],
): TextDocumentContentChangeEvent[] {
  if (changes.length <= FEW_CHANGES) return changes;
  const fixes: Fix[] = [];
  for (const change of changes) {
    if (!TextDocumentContentChangeEvent.isIncremental(change)) return changes;
    const [start, end] = [document.offsetAt(change.range.start), document.offsetAt(change.range.end)];
    if (start > end || end >= (fixes.at(-1)?.start ?? Infinity)) return changes;
    fixes.push({ start, end, text: change.text });
  }
  return [{ text: applyFixes(document.getText(), fixes.reverse()) }];
}
