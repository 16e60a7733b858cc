import { TextDocument } from 'vscode-languageserver-textdocument';
import * as v from 'valibot';
import { ProseReader } from '../../formats';
import type { Lexicon } from '../../lexicon/lexicon';
import type { Report } from '../../linter/finding';
import { placeAt, withPlace } from '../../word/place';
import { FileError, readBytes } from '../../workspace/files';
import { wordContent } from '../../workspace/read-document';
import { type CopyRequest, writeAnnotatedCopy, writeUnicodeCopy } from '../../workspace/word-copies';
import { cancellationError, runInSlices } from '../cancellation';
import type { Services } from '../services';
import { pathOf, uriOf } from '../uris';
import { WORD_MESSAGES } from '../word-messages';
import { command, type CommandContext } from './command';

const ARGUMENT = { uri: v.string(), replace: v.optional(v.boolean()) };

function requestFor(context: CommandContext, uri: string, replace: boolean | undefined): CopyRequest {
  const { client, project, messages, language } = context,
    path = pathOf(uri);
  if (path === undefined) throw new FileError(uri, WORD_MESSAGES[language].notOnDisk);
  const mayReplace = async (copy: string): Promise<boolean> => {
    const question = WORD_MESSAGES[language].replaceCopy(copy);
    const answer = await client
      .ask(question, [messages.replace, messages.keep])
      .catch(() => Promise.reject(new Error(messages.needsReplace(question))));
    if (answer !== messages.replace) throw cancellationError();
    return true;
  };
  return {
    path,
    mayReplace: copy => replace ?? mayReplace(copy),
    lexicon: () => project.models.bundled.words.lexicon,
  };
}

/** Writes a copy of a Word document with its findings as comments and tracked changes. */
export const annotate = command(ARGUMENT, async (context, { uri, replace }) => {
  const { client, project, settings, language, messages, withProgress } = context;
  const request = requestFor(context, uri, replace);
  if (project.ignores(request.path)) return client.show(messages.unread.ignored);
  const options = project.project.optionsFor(request.path, (await settings.for(uri)).defaults);
  const check = (text: string): Promise<Report> =>
    withProgress(messages.checking, ({ signal }) =>
      runInSlices(project.checker.checkInSteps(text, new ProseReader('docx'), options), signal),
    );
  const copy = await writeAnnotatedCopy(request, check, options.language);
  client.show(WORD_MESSAGES[language].annotated(copy));
  return copy;
});

/** Writes a copy of a Word document with its Bijoy in Unicode. */
export const convertWordDocument = command(ARGUMENT, async (context, { uri, replace }) => {
  const copy = await writeUnicodeCopy(requestFor(context, uri, replace));
  context.client.show(WORD_MESSAGES[context.language].converted(copy));
  return copy;
});

/** For Check Workspace. No editor can show a place in the file or edit it, so each finding stands at its start and names its paragraph. */
export async function checkWordFile(
  { checks, projects }: Services,
  path: string,
  signal: AbortSignal,
): Promise<{ document: TextDocument; report: Report } | undefined> {
  const uri = uriOf(path);
  const lexicon = (): Lexicon => projects.for(uri).models.bundled.words.lexicon;
  const { text, places } = await wordContent(await readBytes(path), path, lexicon);
  const result = await checks.check(TextDocument.create(uri, '', 0, text), signal);
  if (!result) return undefined;
  const findings = result.report.findings.map(finding => {
    const message = withPlace(text, placeAt(places, finding.start), finding, result.options.language);
    return { ...finding, start: 0, end: 0, message, fixes: [] };
  });
  return { document: result.document, report: { ...result.report, findings } };
}
