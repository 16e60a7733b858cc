import { TextDocument } from 'vscode-languageserver-textdocument';
import { TextDocumentContentChangeEvent, TextDocuments, type Connection } from 'vscode-languageserver/node';
import { asOneIfMany } from './many-changes';
import { tookOffer } from './offered-edits';

/** An input method rewrites a whole word at a stroke, and some editors send several strokes as one change. Longer text was pasted. */
const MAX_TYPED_LENGTH = 40;

/** The open documents, kept in step with the editor. */
export class Documents extends TextDocuments<TextDocument> {
  private readonly carets: WeakMap<TextDocument, number | undefined>;

  constructor(connection: Connection) {
    const carets = new WeakMap<TextDocument, number | undefined>();
    super({
      create: TextDocument.create,
      update(document, changes, version) {
        TextDocument.update(document, asOneIfMany(document, changes), version);
        carets.set(document, tookOffer(document) ? undefined : caretAfter(document, changes[changes.length - 1]));
        return document;
      },
    });
    this.carets = carets;
    this.listen(connection);
  }

  /** Where the last change ended, if it looked like typing. LSP does not tell a server where the cursor is. */
  typedUpTo(document: TextDocument): number | undefined {
    return this.carets.get(document);
  }
}

function caretAfter(document: TextDocument, change: TextDocumentContentChangeEvent): number | undefined {
  if (!TextDocumentContentChangeEvent.isIncremental(change) || change.text.length > MAX_TYPED_LENGTH) return undefined;
  return document.offsetAt(change.range.start) + change.text.length;
}
