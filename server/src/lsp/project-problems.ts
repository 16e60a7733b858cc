import type { TextDocument } from 'vscode-languageserver-textdocument';
import { DiagnosticSeverity, MessageType, Range, type Diagnostic } from 'vscode-languageserver/node';
import { parseConfig, type Mistake } from '../workspace/config';
import { rangeOf } from './client';
import type { OpenProject } from './open-project';
import { isSamePath, pathKey } from './paths';
import { DIAGNOSTIC_SOURCE, SYNTAX_MISTAKE } from './protocol';
import type { Services } from './services';
import { isConfigFile, pathOf, uriOf } from './uris';

type Marked = Mistake & { readonly range: Range };

/** An open configuration is judged as it is typed, and any other file as it is saved. */
function mistakesIn({ project }: OpenProject, path: string, open: TextDocument | undefined): Marked[] {
  if (open)
    return parseConfig(open.getText(), project.teamRuleIds).mistakes.map(mistake => ({
      ...mistake,
      range: rangeOf(open, mistake),
    }));
  return project.problems
    .filter(problem => problem.path === path)
    .map(problem => ({
      ...problem,
      range: Range.create(problem.line - 1, problem.column - 1, problem.endLine - 1, problem.endColumn - 1),
    }));
}

/** Marks mistakes in a project's own files. One that goes wrong while it is not open also gets a message, once. */
export function reportProjectProblems({ connection, client, documents, projects, settings }: Services): void {
  const published = new Map<string, string>();
  const known = new Set<OpenProject>();

  const report = async (project: OpenProject): Promise<void> => {
    known.add(project);
    const { language } = project.project.optionsFor(undefined, (await settings.for()).defaults);
    for (const path of project.project.files) {
      const open = documents.all().find(({ uri }) => isConfigFile(uri) && isSamePath(pathOf(uri), path));
      const diagnostics = mistakesIn(project, path, open).map(
        ({ range, message, inBangla, isSyntax }): Diagnostic & { message: string } => ({
          range,
          severity: DiagnosticSeverity.Error,
          source: DIAGNOSTIC_SOURCE,
          code: isSyntax ? SYNTAX_MISTAKE : undefined,
          message: language === 'bn' ? inBangla : message,
        }),
      );
      const [first] = diagnostics;
      const state = first ? JSON.stringify([diagnostics, open !== undefined]) : '';
      const before = published.get(pathKey(path)) ?? '';
      if (state === before) continue;
      published.set(pathKey(path), state);
      void connection.sendDiagnostics({ uri: open?.uri ?? uriOf(path), diagnostics });
      if (!first || open || before) continue;
      const { line, character } = first.range.start;
      client.show(`${path}:${line + 1}:${character + 1}: ${first.message}`, MessageType.Warning);
    }
  };
  projects.onDidOpen(report);
  projects.onDidChange(report);
  settings.onDidChange(() => known.forEach(report));
  for (const onDidChange of [documents.onDidChangeContent, documents.onDidClose])
    onDidChange(({ document }) => isConfigFile(document.uri) && report(projects.for(document.uri)));
}
