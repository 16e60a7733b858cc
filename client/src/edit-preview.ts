import { TextDocumentEdit, type ApplyWorkspaceEditParams } from 'vscode-languageclient/node';

const PREVIEW = 'preview';

/**
 * Has a refactoring shown before it is applied. VS Code does that if any change needs confirmation, but leaves each such
 * change unticked. So the one that asks for it is an empty one.
 */
export function withPreview(params: ApplyWorkspaceEditParams): ApplyWorkspaceEditParams {
  const { label = '', metadata, edit } = params;
  const changes = edit.documentChanges ?? [],
    last = changes.at(-1);
  if (!metadata?.isRefactoring || !TextDocumentEdit.is(last)) return params;
  const { end } = last.edits[last.edits.length - 1].range;
  const empty = { range: { start: end, end }, newText: '', annotationId: PREVIEW };
  return {
    ...params,
    edit: {
      documentChanges: [...changes.slice(0, -1), { ...last, edits: [...last.edits, empty] }],
      changeAnnotations: { [PREVIEW]: { label, needsConfirmation: true } },
    },
  };
}
