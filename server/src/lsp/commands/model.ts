import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import * as v from 'valibot';
import { MessageType } from 'vscode-languageserver/node';
import { pathWithin } from '../../workspace/files';
import { resetModel as removeModelFile } from '../../model-store/model-files';
import { cancellationError } from '../cancellation';
import { pathKey } from '../paths';
import { ServerCommand } from '../protocol';
import { reviewPathOf, writeReview } from '../review';
import { pathOf, uriOf } from '../uris';
import { command, reportUnreadable, requireRoot, type CommandContext } from './command';

const rootsInTraining = new Set<string>();

/** A configuration file may put the project's root far above the folder that is open. */
export function foldersOf({ projects }: CommandContext, root: string): string[] {
  const openFolders = projects.folders.filter(folder => pathWithin(root, folder) !== undefined);
  return openFolders.length > 0 ? openFolders : [root];
}

async function confirmReplacing({ client, messages }: CommandContext, question: string): Promise<void> {
  const answer = await client.ask(question, [messages.replace, messages.keep], MessageType.Warning).catch(() => {
    throw new Error(messages.needsReplace(question));
  });
  if (answer !== messages.replace) throw cancellationError();
}

async function showReview({ connection, client, messages }: CommandContext, root: string): Promise<{ path: string }> {
  const path = reviewPathOf(root);
  if (!existsSync(path)) throw new Error(messages.noReview(root));
  const isShown =
    client.capabilities.window?.showDocument?.support &&
    (await connection.window.showDocument({ uri: uriOf(path), takeFocus: true })).success;
  if (!isShown) client.show(messages.reviewWritten(path));
  return { path };
}

/** `folders` holds URIs, or paths relative to the project. */
export const retrain = command(
  { folders: v.optional(v.array(v.string())), replace: v.optional(v.boolean()) },
  async (context, { folders, replace }) => {
    const { client, language, messages, withProgress } = context;
    const given = requireRoot(context);
    const paths = folders?.map(folder => pathOf(folder) ?? resolve(given, folder)) ?? foldersOf(context, given);
    const [training, { projectToRetrain }] = await Promise.all([
      import('../../training/retrain'),
      import('../../training/survey'),
    ]);
    const root = folders ? projectToRetrain(paths, given) : given;
    const { proseFences = [] } = (await context.settings.for(uriOf(root))).defaults;
    if (rootsInTraining.has(pathKey(root))) throw new Error(messages.alreadyRetraining);
    rootsInTraining.add(pathKey(root));
    const summary = await withProgress(messages.retraining, ({ signal, report }) =>
      training.retrain(
        { paths, root, proseFences },
        {
          signal,
          language,
          onProgress: ({ fraction, message }) => report(fraction, message),
          confirm: replace ? undefined : question => confirmReplacing(context, question[language]),
        },
      ),
    ).finally(() => rootsInTraining.delete(pathKey(root)));
    reportUnreadable(context, summary.unreadable);
    for (const note of summary.notes) context.connection.console.warn(note);
    // The model is in place, so a list that cannot be saved fails nothing.
    if (summary.terms)
      await writeReview(root, summary.terms, summary.outsideFile !== undefined, language).catch((error: Error) =>
        client.show(error.message, MessageType.Warning),
      );
    client.offer(training.describeTraining(summary, language), {
      title: messages.review,
      command: ServerCommand.reviewTerms,
      run: () => showReview(context, root),
    });
    return summary;
  },
);

export const reviewTerms = command({}, context => showReview(context, requireRoot(context)));

export const resetModel = command({}, async context => {
  const root = requireRoot(context);
  await removeModelFile(root);
  context.client.show(context.messages.modelReset(root));
});
