import { Comparer, type Comparison, PairReader } from '../../comparison';
import type { EntryFormat } from '../../formats/entries/formats';
import { DocumentChecker } from '../../linter/document-checker';
import type { Finding, Report } from '../../linter/finding';
import type { LintOptions } from '../../linter/options';
import { loadModels } from '../../model-store/model-files';
import type { ModelStore } from '../../model-store/store';
import { lazy } from '../../text/memo';
import { runToEnd } from '../../text/steps';
import type { TranslationMemory } from '../../translation/memory';
import type { Translator } from '../../translation/translator';
import { readText, reasonWithoutPath } from '../../workspace/files';
import type { Project } from '../../workspace/project';
import { type Located, sourceFormatOf, workspaceOf } from '../../workspace/sources/locate';
import { needsWordings, ProjectWordings } from '../../workspace/sources/project-wordings';
import { displayName, type Input } from '../check/inputs';
import type { Log } from '../check/log';

/** Adds the findings against the source to the report on a text's prose. */
export type SourceCheck = (report: Report, text: string, options: LintOptions) => Promise<Report>;

/** A draft takes as long as checking hundreds of strings, and a new catalogue has thousands to draft. */
const MAX_DRAFTED = 20;

/** What the translations of one run of `check` share. */
export class SourceChecks {
  private readonly wordings = new Map<string | undefined, Promise<ProjectWordings>>();
  private readonly translators = new Map<string, Translator>();
  private readonly checker = lazy(() => new DocumentChecker(loadModels(this.store).models));

  constructor(
    private readonly inputs: readonly Input[],
    private readonly store: ModelStore,
    private readonly log: Log,
  ) {}

  /** Undefined if the source cannot be read. */
  async for(input: Input, format: EntryFormat, located: Located, project: Project): Promise<SourceCheck | undefined> {
    let source: string | undefined;
    try {
      source = located.path && (await readText(located.path));
    } catch (error) {
      const name = displayName(located.path ?? '');
      return void this.log.note(`${input.name}: not compared with its source, ${name}: ${reasonWithoutPath(error)}`);
    }
    const comparer = new Comparer(await PairReader.for(format, sourceFormatOf(located, format)));
    return async (report, text, options) => {
      const others = needsWordings(format, options) ? await this.wordingsAround(input, project) : undefined;
      const elsewhere = others?.elsewhere(input.path, located.region);
      const comparison = runToEnd(comparer.compare(text, { source, options, elsewhere }));
      const all = comparison.addTo(report, options, loadModels(this.store).models.bundled.words);
      const recall = async (): Promise<TranslationMemory | undefined> =>
        (await this.wordingsAround(input, project)).memoryFor(located.region);
      return { ...all, findings: await this.withDrafts(all.findings, comparison, options, recall) };
    };
  }

  /** Files that belong to no project or repository are compared with the others of the run. */
  private wordingsAround({ path }: Input, project: Project): Promise<ProjectWordings> {
    const [top] = workspaceOf(path, { project }) as (string | undefined)[];
    const files = top ? undefined : this.inputs.filter(({ piped }) => !piped).map(input => input.path);
    const wordings =
      this.wordings.get(top) ?? new ProjectWordings(top ?? process.cwd(), { project }, runToEnd).load(files);
    this.wordings.set(top, wordings);
    return wordings;
  }

  private async withDrafts(
    findings: readonly Finding[],
    comparison: Comparison,
    options: LintOptions,
    recall: () => Promise<TranslationMemory | undefined>,
  ): Promise<readonly Finding[]> {
    const drafted = new Set(findings.filter(({ rule }) => rule === 'untranslated').slice(0, MAX_DRAFTED));
    if (drafted.size === 0) return findings;
    const translator = (await this.translatorFor(options)).remembering(await recall());
    const translate = (english: string): readonly string[] => translator.translate(english, 1).drafts;
    return findings.map(finding =>
      drafted.has(finding)
        ? { ...finding, fixes: comparison.draftsFor(finding, { translate, checker: this.checker(), options }) }
        : finding,
    );
  }

  private async translatorFor(options: LintOptions): Promise<Translator> {
    const { loadTranslator } = await import('../../model-store/translation-files');
    const key = JSON.stringify(options);
    const { models } = loadModels(this.store);
    const translator = this.translators.get(key) ?? loadTranslator(this.store, models, this.checker(), options);
    this.translators.set(key, translator);
    return translator;
  }
}
