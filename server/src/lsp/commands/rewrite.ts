import * as v from 'valibot';
import { WorkspaceEdit } from 'vscode-languageserver/node';
import type { Fix, Span } from '../../text/span';
import type { Checked } from '../checks';
import { spanOf } from '../client';
import { command, RANGE } from './command';

export function certainFixes({ document, format, options, project }: Checked): readonly Fix[] {
  return project.checker.fixAll(document.getText(), format, options).edits;
}

function cholitoFixes({ document, format, options, project }: Checked, within: Span): Fix[] {
  const { findings } = project.checker.check(document.getText(), format, { ...options, register: 'cholito' });
  return findings.filter(({ rule }) => rule === 'register').flatMap(({ fixes }) => fixes.slice(0, 1)).filter(({ start, end }) => within.start <= start && end <= within.end);
}

export const fixAll = command({ uri: v.string() }, async ({ client, checks, messages }, { uri }) => {
  const result = await checks.resultFor(uri);
  const fixes = result ? certainFixes(result) : [];
  if (result && fixes.length > 0) await client.apply(result.document, fixes);
  else client.show(messages.nothingToFix);
});

export const convertToCholito = command({ uri: v.string(), range: v.optional(RANGE) }, async ({ client, checks, messages }, { uri, range }) => {
  const result = await checks.resultFor(uri);
  const fixes = result ? cholitoFixes(result, range ? spanOf(result.document, range) : { start: 0, end: Infinity }) : [];
  if (result && fixes.length > 0) await client.apply(result.document, fixes);
  else client.show(messages.nothingToConvert);
});

/** Hands back the edit of a quick fix, for a client whose code actions can only be commands. */
export const applyEdit = command({ edit: v.custom<WorkspaceEdit>(WorkspaceEdit.is) }, ({ connection }, { edit }) => connection.workspace.applyEdit(edit));
