import * as v from 'valibot';
import { ErrorCodes, LSPErrorCodes, MessageType, ResponseError } from 'vscode-languageserver/node';
import { MESSAGES } from '../messages';
import { progressFor } from '../progress';
import { ServerCommand } from '../protocol';
import type { Services } from '../services';
import { alikeCommands } from './alike';
import { convertFromBijoy } from './bijoy';
import { WorkspaceCheck } from './check-workspace';
import { command, type Command } from './command';
import { addWord, disableRule, ignoreFinding, undoDismissal } from './dismiss';
import { lookUp } from './look-up';
import { resetModel, retrain, reviewTerms } from './model';
import { modelInfo, modelReport } from './model-report';
import { readInEnglish } from './read-in-english';
import { applyEdit, convertToCholito, fixAll } from './rewrite';
import { sentenceStructure } from './structure';
import { annotate, convertWordDocument } from './word';

const TARGET = v.looseObject({ uri: v.optional(v.string()) });

export function serveCommands(services: Services): void {
  const { connection, client, checks, projects, settings } = services;
  const workspaceCheck = new WorkspaceCheck(services);
  const checkWorkspace = command({}, context => workspaceCheck.run(context));
  const commands: Record<keyof typeof ServerCommand, Command> = {
    addWord,
    ignoreFinding,
    disableRule,
    undoDismissal,
    applyEdit,
    fixAll,
    convertToCholito,
    convertFromBijoy,
    annotate,
    convertWordDocument,
    checkWorkspace,
    ...alikeCommands(services, workspaceCheck),
    retrain,
    reviewTerms,
    resetModel,
    modelInfo,
    modelReport,
    lookUp,
    readInEnglish,
    sentenceStructure,
  };
  const byId = new Map<string, Command>(
    Object.entries(ServerCommand).map(([name, id]) => [id, commands[name as keyof typeof ServerCommand]]),
  );

  connection.onExecuteCommand(async (params, token, progress) => {
    const run = byId.get(params.command);
    if (!run) throw new ResponseError(ErrorCodes.InvalidParams, `There is no command ${params.command}.`);
    try {
      const argument = v.parse(TARGET, params.arguments?.[0] ?? {});
      const project = projects.for(argument.uri);
      const { language } = project.project.optionsFor(undefined, (await settings.for()).defaults);
      const withProgress = progressFor(connection, token, progress);
      const result = await run(
        { ...services, project, language, messages: MESSAGES[language], withProgress },
        argument,
      );
      // What the command wrote takes effect before the reply: Emacs 28 overlooks a message that closely follows one.
      projects.refresh();
      if (argument.uri) await checks.resultFor(argument.uri);
      return result ?? null;
    } catch (error) {
      if (error instanceof ResponseError) throw error;
      if (v.isValiError(error)) throw new ResponseError(ErrorCodes.InvalidParams, v.summarize(error.issues));
      const message = error instanceof Error ? error.message : String(error);
      // Most editors only log a failed request.
      client.show(message, MessageType.Error);
      throw new ResponseError(LSPErrorCodes.RequestFailed, message);
    }
  });
}
