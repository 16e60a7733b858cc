// Like findings across the workspace: listing them in groups, and fixing a group in one edit.
import { extname } from 'node:path';
import * as v from 'valibot';
import { MessageType } from 'vscode-languageserver/node';
import { sampleOf } from '../../linter/fix-preview';
import {
  type Correction,
  describeCorrection,
  filesOf,
  findingsLike,
  fixesMaking,
  groupFindings,
  listableWord,
} from '../../linter/groups';
import { rangeOf } from '../client';
import type { FindingGroup, FindingPlace } from '../group-protocol';
import type { Services } from '../services';
import { workspaceEditOf } from '../workspace-edit';
import { type DocumentFindings, WorkspaceFindings } from '../workspace-findings';
import { filesIn, foldersOf, type WorkspaceCheck } from './check-workspace';
import { command, type Command, type CommandContext } from './command';

const CORRECTION = { rule: v.string(), before: v.string(), after: v.optional(v.string()) };
/** In characters: a row of a side bar shows little. */
const SAMPLE_REACH = 24;
const LONE_CARRIAGE_RETURN = /\r(?!\n)/;

export function alikeCommands(
  services: Services,
  workspace: WorkspaceCheck,
): Record<'findingGroups' | 'placesOf' | 'fixAlike', Command> {
  const findings = new WorkspaceFindings(services, workspace);
  const syncedExtensions = new Set<string>();
  services.documents.onDidOpen(({ document }) => syncedExtensions.add(extname(document.uri)));

  /**
   * Most editors tell a server only of some kinds of file, in one project. Another file may be open and unsaved there,
   * and an edit that was made for the disk's text would land in the wrong place. So would one in lines that they count otherwise.
   */
  const isSafeToEdit = (
    { client, projects, project }: CommandContext,
    { document, closedPath, text }: DocumentFindings,
  ): boolean =>
    closedPath === undefined ||
    client.options.syncsEveryFile === true ||
    (syncedExtensions.has(extname(document.uri)) &&
      projects.for(document.uri) === project &&
      !LONE_CARRIAGE_RETURN.test(text));

  async function fixAlike(context: CommandContext, correction: Correction, from?: string): Promise<void> {
    const { client, connection, projects, messages, withProgress } = context;
    if (!client.appliesEdits) throw new Error(messages.cannotEdit);
    // What was ignored a moment ago must not be rewritten.
    projects.refresh();
    const found = await withProgress(messages.checking, async task =>
      findings.search([...(await filesIn(foldersOf(context))).values()], correction.before, task),
    );
    // The document in hand may be one that the search passes over, such as an untitled one.
    if (from && !found.some(({ document }) => document.uri === from)) found.push(...(await findings.inOpen(from)));

    const alike = found
      .map(file => ({
        ...file,
        isOpen: !file.closedPath,
        fixes: fixesMaking(correction, { ...file, findings: findingsLike(correction, file) }),
      }))
      .filter(({ fixes }) => fixes.length > 0);
    const files = alike.filter(file => isSafeToEdit(context, file)),
      left = alike.filter(file => !isSafeToEdit(context, file));
    if (!(await findings.areCurrent(files))) throw new Error(messages.textChanged);

    const label = describeCorrection(correction);
    const edit = workspaceEditOf(client, files);
    const { applied = false, failureReason = undefined } =
      files.length > 0 ? await connection.workspace.applyEdit({ label, edit, metadata: { isRefactoring: true } }) : {};
    if (failureReason) throw new Error(messages.editRefused(failureReason));
    const places = files.reduce((sum, { fixes }) => sum + fixes.length, 0);
    if (!applied) client.show(messages.nothingChanged);
    // After a preview, only the editor knows what was ticked.
    else if (!client.options.previewsEdits) client.show(messages.fixedAlike(places, files.length));
    if (left.length > 0) client.show(messages.leftAlike(left.length, left[0].closedPath ?? ''), MessageType.Warning);
  }

  return {
    findingGroups: command({}, async () =>
      groupFindings(await findings.recall()).map(({ correction, places }): FindingGroup => ({
        correction,
        title: describeCorrection(correction),
        message: places[0].finding.message,
        places: places.length,
        files: filesOf({ places }).length,
        word: listableWord(correction.rule, correction.before),
      })),
    ),
    placesOf: command(CORRECTION, async (_, correction) =>
      (await findings.recall()).flatMap(file =>
        findingsLike(correction, file).map((finding): FindingPlace => ({
          uri: file.document.uri,
          range: rangeOf(file.document, finding),
          sample: sampleOf(file.text, finding, SAMPLE_REACH),
        })),
      ),
    ),
    fixAlike: command(
      { ...CORRECTION, after: v.string(), uri: v.optional(v.string()) },
      (context, { uri, ...correction }) => fixAlike(context, correction, uri),
    ),
  };
}
