import type { TextDocument } from 'vscode-languageserver-textdocument';
import { DiagnosticSeverity, DocumentDiagnosticReportKind, type Diagnostic } from 'vscode-languageserver/node';
import type { Finding } from '../linter/finding';
import { TEAM_PREFIX } from '../patterns/names';
import type { Severity } from '../rule-kit/rule';
import { installedPath } from '../workspace/installation';
import { unlessCancelled } from './cancellation';
import type { Checked } from './open-document-checks';
import { rangeOf, type Client } from './client';
import { DIAGNOSTIC_SOURCE } from './protocol';
import type { Services } from './services';
import { isConfigFile, isRuleFile, uriOf } from './uris';

const RULES_PAGE = uriOf(installedPath('docs', 'rules.md'));

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

export function diagnosticOf(document: TextDocument, finding: Finding): Diagnostic {
  return {
    range: rangeOf(document, finding),
    severity: SEVERITIES[finding.severity],
    code: finding.rule,
    codeDescription: finding.rule.startsWith(TEAM_PREFIX) ? undefined : { href: `${RULES_PAGE}#${finding.rule}` },
    source: DIAGNOSTIC_SOURCE,
    message: finding.message,
  };
}

/** A client that cannot be told to pull again would keep stale findings after adding a word or retraining, so it gets pushes. */
export function pullsDiagnostics({ capabilities, options }: Client): boolean {
  return Boolean(
    capabilities.textDocument?.diagnostic &&
    capabilities.workspace?.diagnostics?.refreshSupport &&
    !options.pushDiagnostics,
  );
}

export function serveDiagnostics(services: Services): void {
  services.connection.languages.diagnostics.on(async ({ textDocument }, token) => {
    const result = await unlessCancelled(token, services.checks.resultFor(textDocument.uri));
    return { kind: DocumentDiagnosticReportKind.Full, items: visibleDiagnostics(services, result) };
  });
  if (pullsDiagnostics(services.client)) requestPulls(services);
  else push(services);
}

function visibleDiagnostics({ typing }: Services, result: Checked | undefined): Diagnostic[] {
  return result
    ? typing.visible(result.document, result.report.findings).map(finding => diagnosticOf(result.document, finding))
    : [];
}

function requestPulls({ connection, client, checks, typing }: Services): void {
  const refresh = (): void =>
    void connection.languages.diagnostics.refresh().catch(error => client.logError('Asking for a refresh', error));
  checks.onDidInvalidate(refresh);
  typing.onDidRelease(refresh);
}

function push(services: Services): void {
  const { connection, documents, checks, typing } = services;
  const publish = (uri: string, diagnostics: Diagnostic[], version?: number): void => {
    // The diagnostics of a configuration or rule file are its mistakes, which are published elsewhere.
    if (!isConfigFile(uri) && !isRuleFile(uri)) void connection.sendDiagnostics({ uri, version, diagnostics });
  };
  checks.onDidCheck(({ document, result }) =>
    publish(document.uri, visibleDiagnostics(services, result), document.version),
  );
  documents.onDidClose(({ document }) => publish(document.uri, []));
  typing.onDidRelease(async ({ uri }) => {
    const result = await checks.resultFor(uri);
    if (result) publish(uri, visibleDiagnostics(services, result), result.document.version);
  });
}
