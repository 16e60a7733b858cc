import * as v from 'valibot';
import { WorkspaceEdit, type Range } from 'vscode-languageserver/node';
import { cholitoEdits } from '../../linter/convert';
import type { Report } from '../../linter/finding';
import { fixAllInSteps } from '../../linter/fix-all';
import type { Fix } from '../../text/span';
import type { Steps } from '../../text/steps';
import { runInSlices } from '../cancellation';
import type { Checked } from '../open-document-checks';
import { spanOf } from '../client';
import { command, RANGE, type Command, type CommandContext } from './command';

/** No ranges stand for the whole document. */
export function inRanges({ document }: Checked, fixes: readonly Fix[], ranges: readonly Range[]): readonly Fix[] {
  const spans = ranges.map(range => spanOf(document, range));
  return spans.length === 0
    ? fixes
    : fixes.filter(fix => spans.some(({ start, end }) => start <= fix.start && fix.end <= end));
}

export function* certainFixes(result: Checked, ranges: readonly Range[]): Steps<readonly Fix[]> {
  const { document, reader, report, options, project } = result;
  const check = (text: string): Steps<Report> => project.checker.checkInSteps(text, reader, options);
  return inRanges(result, (yield* fixAllInSteps(document.getText(), report, check)).edits, ranges);
}

export function* conversions(result: Checked, ranges: readonly Range[]): Steps<readonly Fix[]> {
  const { document, reader, options, project } = result;
  return inRanges(result, yield* cholitoEdits(project.models, document.getText(), reader.format, options), ranges);
}

function rewriting(
  ifNone: 'nothingToFix' | 'nothingToConvert',
  fixesOf: (result: Checked, ranges: readonly Range[], context: CommandContext) => Promise<readonly Fix[]>,
): Command {
  const entries = { uri: v.string(), range: v.optional(RANGE), ranges: v.optional(v.array(RANGE), []) };
  return command(entries, async (context, { uri, range, ranges }) => {
    const { client, checks, projects, messages } = context;
    // What was ignored a moment ago must not be rewritten.
    projects.refresh();
    const result = await checks.resultFor(uri);
    if (!result) {
      const reason = await checks.whyUnread(uri);
      return client.show(reason ? messages.unread[reason] : messages[ifNone]);
    }
    const { document } = result;
    const text = document.getText();
    const fixes = await fixesOf(result, range ? [range, ...ranges] : ranges, context);
    if (document.getText() !== text) throw new Error(messages.textChanged);
    return fixes.length > 0 ? client.apply(client.editOf(document, fixes), messages) : client.show(messages[ifNone]);
  });
}

export const fixAll = rewriting('nothingToFix', (result, ranges) =>
  runInSlices(certainFixes(result, ranges), new AbortController().signal),
);

export const convertToCholito = rewriting('nothingToConvert', (result, ranges, { messages, withProgress }) =>
  withProgress(messages.convert, ({ signal }) => runInSlices(conversions(result, ranges), signal)),
);

/** Hands back the edit of a quick fix, for a client whose code actions can only be commands. */
export const applyEdit = command(
  { edit: v.custom<WorkspaceEdit>(WorkspaceEdit.is) },
  ({ client, messages }, { edit }) => client.apply(edit, messages),
);
