import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as v from 'valibot';
import { DEFAULT_EVALUATION } from '../../evaluation/settings';
import { PROJECT_FOLDER } from '../../workspace/files';
import { reserveOutput } from '../../workspace/output-file';
import { sortOutUnreadable } from '../../workspace/read-document';
import { describeModels } from '../../model-store/model-files';
import { command, type CommandContext, reportUnreadable, requireRoot } from './command';
import { foldersOf } from './model';

/** Enough for smooth curves, and checked in a few seconds. */
const SENTENCES = 2000;

async function filesToMeasure(context: CommandContext, root: string): Promise<string[]> {
  const { filesToLearnFrom } = await import('../../training/sources');
  const { files, notes } = await filesToLearnFrom(foldersOf(context, root), root);
  for (const note of notes) context.connection.console.warn(note);
  const { readable, unreadable } = await sortOutUnreadable(files);
  reportUnreadable(context, unreadable);
  return readable;
}

/** Says what retraining changed in the project's files, and then gives the model's statistics. */
export const modelInfo = command({}, async context => {
  const { client, project, language, messages, withProgress } = context;
  const { root, models } = project,
    info = describeModels(models),
    model = info.path;
  const [{ runComparison }, { concludeBriefly }] = await Promise.all([
    import('../../evaluation/run'),
    import('../../evaluation/conclusion'),
  ]);
  const compare = async (root: string, model: string): Promise<string[]> =>
    withProgress(messages.measuring, async ({ signal }) =>
      concludeBriefly(
        await runComparison({ files: await filesToMeasure(context, root), root, model }, signal),
        language,
      ),
    );
  // The statistics are worth showing even if the files cannot be compared, as under a faulty configuration.
  const conclusion =
    root === undefined || model === undefined
      ? concludeBriefly(undefined, language)
      : await compare(root, model).catch((error: Error) => [error.message]);
  client.show([...conclusion, messages.modelInfo(info)].join('\n'));
  return info;
});

/** Measures the project's model on the project's text. With `inline` it returns the page; otherwise it saves the page and has the editor open it. */
export const modelReport = command({ inline: v.optional(v.boolean()) }, async (context, { inline }) => {
  const { connection, client, project, language, messages, withProgress } = context;
  const root = requireRoot(context);
  const [{ runEvaluation }, { REPORT_FILE, reportPage }] = await Promise.all([
    import('../../evaluation/run'),
    import('../../evaluation/report-page'),
  ]);
  const path = join(root, PROJECT_FOLDER, REPORT_FILE.usualFile);
  const write = inline ? undefined : await reserveOutput(path, REPORT_FILE);
  const settings = {
    ...DEFAULT_EVALUATION,
    experiments: false,
    sentences: SENTENCES,
    model: project.models.workspace?.path,
  };
  const html = reportPage(
    await withProgress(messages.measuring, async ({ signal, report }) => {
      return runEvaluation(await filesToMeasure(context, root), root, settings, {
        signal,
        language,
        onProgress: ({ fraction, message }) => report(fraction, message),
      });
    }),
    language,
  );
  if (!write) return { html };

  await write(html);
  client.show(messages.reportWritten(path));
  if (client.capabilities.window?.showDocument?.support)
    void connection.window.showDocument({ uri: pathToFileURL(path).href, external: true }).catch(() => undefined);
  return { path };
});
