import type { Range } from 'vscode-languageserver/node';
import { touches } from '../../text/span';
import { spanOf } from '../client';
import type { Drafts } from '../drafts';
import type { Checked } from '../open-document-checks';

/** The result, with drafts as the fixes of the first string in this range that is left in English. Only such a one loads the translator. */
export async function withDrafts(result: Checked, range: Range, drafts: Drafts): Promise<Checked | undefined> {
  const { document, comparison, report, project, options } = result;
  const [{ version }, span] = [document, spanOf(document, range)];
  const english =
    comparison && report.findings.find(finding => finding.rule === 'untranslated' && touches(finding, span));
  if (!english) return result;
  const translator = await drafts.translatorFor(document, project, options);
  // Edits for older text would land in the wrong place.
  if (document.version !== version) return undefined;
  const translate = (text: string): readonly string[] => translator.translate(text).drafts;
  const fixes = comparison.draftsFor(english, { translate, checker: project.checker, options });
  const findings = report.findings.map(finding => (finding === english ? { ...finding, fixes } : finding));
  return { ...result, report: { ...report, findings } };
}
