import { Comparer, type Comparison, PairReader } from '../../comparison';
import type { EntryFormat } from '../../formats/entries/formats';
import { DocumentChecker } from '../../linter/document-checker';
import type { Finding, Report } from '../../linter/finding';
import type { LintOptions } from '../../linter/options';
import { loadModels } from '../../model-store/model-files';
import type { ModelStore } from '../../model-store/store';
import { lazy } from '../../text/memo';
import { runToEnd } from '../../text/steps';
import type { MemoryQuestion, TranslationMemory } from '../../translation/memory';
import type { Translator } from '../../translation/translator';
import { readText, reasonWithoutPath } from '../../workspace/files';
import type { Project } from '../../workspace/project';
import { type Located, sourceFormatOf } from '../../workspace/sources/locate';
import { needsWordings, ProjectWordings } from '../../workspace/sources/project-wordings';
import { displayName, type Input } from '../check/inputs';
import type { Log } from '../check/log';
import { CatalogueDigest, companyOf } from './company';

/** Adds the findings against the source to the report on a text's prose. */
export type SourceCheck = (report: Report, text: string, options: LintOptions) => Promise<Report & { asked: Asked }>;

/** What a check learned from outside its file. */
export interface Asked {
  readonly located: Located;
  /** The text of its source file, if it has one. */
  readonly source?: string;
  readonly questions: Questions;
}

/** Those put to the project's other translations. */
export interface Questions {
  /** How they word these. */
  readonly subjects: readonly string[];
  /** Missing if nothing was drafted. */
  readonly ofMemory?: readonly MemoryQuestion[];
}

interface Company {
  readonly wordings: ProjectWordings;
  /** Of the catalogues that they were read from. */
  readonly digest: string;
}

/** A draft takes as long as checking hundreds of strings, and a new catalogue has thousands to draft. */
const MAX_DRAFTED = 20;

/** What the translations of one run of `check` share. */
export class SourceChecks {
  private readonly companies = new Map<string | undefined, Promise<Company>>();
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
      const others = needsWordings(format, options) ? (await this.companyAround(input, project)).wordings : undefined;
      const subjects = new Set<string>(),
        wordingsOf = others?.elsewhere(input.path, located.region);
      const elsewhere = wordingsOf && ((subject: string) => (subjects.add(subject), wordingsOf(subject)));
      const comparison = runToEnd(comparer.compare(text, { source, options, elsewhere }));
      const all = comparison.addTo(report, options, loadModels(this.store).models.bundled.words);
      const recall = async (): Promise<TranslationMemory | undefined> =>
        (await this.companyAround(input, project)).wordings.memoryFor(located.region);
      const { findings, ofMemory } = await this.withDrafts(all.findings, comparison, options, recall);
      return { ...all, findings, asked: { located, source, questions: { subjects: [...subjects], ofMemory } } };
    };
  }

  /** What the project's other translations say to these questions, as plain data, and the digest of their catalogues. */
  async answer(
    { subjects, ofMemory }: Questions,
    input: Input,
    { region }: Located,
    project: Project,
  ): Promise<{ answers: unknown; catalogues: string }> {
    const { wordings, digest } = await this.companyAround(input, project);
    const memory = ofMemory && (await wordings.memoryFor(region));
    const remembered = memory && ofMemory.map(question => memory.answer(question));
    return { answers: [subjects.map(wordings.elsewhere(input.path, region)), remembered], catalogues: digest };
  }

  private companyAround({ path }: Input, project: Project): Promise<Company> {
    const { top, files } = companyOf(path, project, this.inputs);
    const load = async (): Promise<Company> => {
      const digest = new CatalogueDigest(top);
      const wordings = new ProjectWordings(top ?? process.cwd(), { project }, runToEnd, read => digest.add(read));
      return { wordings: await wordings.load(await files()), digest: digest.value };
    };
    const company = this.companies.get(top) ?? load();
    this.companies.set(top, company);
    return company;
  }

  private async withDrafts(
    findings: readonly Finding[],
    comparison: Comparison,
    options: LintOptions,
    recall: () => Promise<TranslationMemory | undefined>,
  ): Promise<{ findings: readonly Finding[] } & Pick<Questions, 'ofMemory'>> {
    const drafted = new Set(findings.filter(({ rule }) => rule === 'untranslated').slice(0, MAX_DRAFTED));
    if (drafted.size === 0) return { findings };
    const memory = await recall(),
      translator = (await this.translatorFor(options)).remembering(memory);
    const translate = (english: string): readonly string[] => translator.translate(english, 1).drafts;
    const draft = (): Finding[] =>
      findings.map(finding =>
        drafted.has(finding)
          ? { ...finding, fixes: comparison.draftsFor(finding, { translate, checker: this.checker(), options }) }
          : finding,
      );
    const asked: MemoryQuestion[] = [];
    const withFixes = memory ? memory.recording(asked, draft) : draft();
    return { findings: withFixes, ofMemory: [...new Map(asked.map(question => [question.join(), question])).values()] };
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
