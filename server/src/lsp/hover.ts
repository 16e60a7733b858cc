import { MarkupKind } from 'vscode-languageserver/node';
import type { Finding } from '../linter/finding';
import type { LintOptions } from '../linter/options';
import { withDeclaredRules } from '../patterns/pattern-rules';
import { RULES } from '../rules';
import { printable } from '../text/printable';
import { touches } from '../text/span';
import { unlessCancelled } from './cancellation';
import { rangeOf } from './client';
import { MESSAGES } from './messages';
import type { Services } from './services';

function escapeMarkdown(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, mark => (',.:;?\'"'.includes(mark) ? mark : `\\${mark}`));
}

/** Nothing in a code block is markup, and no link is made of it. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

/** Editors show the finding's own message beside this, so nothing here comes from the document. */
function explain({ rule: id, verdict }: Finding, { language, teamRules }: LintOptions): string[] {
  const messages = MESSAGES[language];
  const rule = withDeclaredRules(RULES, teamRules).find(candidate => candidate.id === id);
  const example = rule?.examples.at(0);
  return [
    rule?.summary[language],
    example && `✗ ${example.wrong}`,
    example && `✓ ${example.right}`,
    verdict && messages.verdict(verdict.score, verdict.threshold),
  ].filter(paragraph => paragraph !== undefined);
}

export function serveHover({ connection, client, checks, typing, settings }: Services): void {
  const takesMarkdown = client.capabilities.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown);
  connection.onHover(async ({ textDocument, position }, token) => {
    const result = await unlessCancelled(token, checks.shownResultFor(textDocument.uri));
    if (!result) return null;
    const { document, report, options, comparison } = result;
    const offset = document.offsetAt(position);
    const finding = typing
      .visible(document, report.findings)
      .findLast(candidate => touches(candidate, { start: offset, end: offset }));
    const word = (await settings.for(textDocument.uri)).wordHover
      ? (await import('./syntax/word-hover')).explainWord(result, position)
      : undefined;
    const translation = comparison?.sourceAt(offset);
    const span = finding ?? word ?? translation;
    if (!span) return null;
    const [asProse, asQuotation] = takesMarkdown ? [escapeMarkdown, fenced] : [String, String];
    const source = translation?.source.split('\n').map(printable).join('\n');
    const paragraphs = [
      ...(source ? [MESSAGES[options.language].source, asQuotation(source)] : []),
      ...[...(finding ? explain(finding, options) : []), ...(word ? [word.text] : [])].map(text => asProse(text)),
    ];
    const contents = {
      kind: takesMarkdown ? MarkupKind.Markdown : MarkupKind.PlainText,
      value: paragraphs.join('\n\n'),
    };
    return { contents, range: rangeOf(document, span) };
  });
}
