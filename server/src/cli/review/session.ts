import { dirname } from 'node:path';
import { acceptedWords } from '../../linter/accepted-words';
import type { Finding } from '../../linter/finding';
import { applyFixes } from '../../linter/fix-all';
import { filesOf, findingsByFile, type Group, groupFindings, listableWord, type Place } from '../../linter/groups';
import { normaliseWord } from '../../text/normalise';
import type { Fix } from '../../text/span';
import type { Change } from '../../workspace/change';
import { pathWithin, reasonWithoutPath } from '../../workspace/files';
import { repositoryOf } from '../../workspace/git/repository';
import type { Project } from '../../workspace/project';
import type { Projects } from '../../workspace/projects';
import { checkInput, type Result, type Run, save } from '../check/check-input';
import type { Input } from '../check/inputs';
import type { Scope } from '../check/scope';
import { withProgress } from '../progress';

/** What came of one answer. */
export interface Outcome {
  /** The places that were fixed or accepted. */
  readonly count: number;
  /** The files that were written. */
  readonly paths: readonly string[];
  /** One for each file that was left as it is. */
  readonly refusals: readonly string[];
  readonly undo: () => Promise<Outcome>;
}

/** A write to one file. */
interface Write {
  /** For the message if it fails. */
  readonly input: Input;
  readonly count: number;
  readonly run: () => Promise<Change>;
}

/** The findings under review. Nothing is held back: each answer is written at once, and what it touches is checked again. */
export class Session {
  private readonly results = new Map<Input, Result>();
  private run: Run;

  /** `openProjects` reads the configuration and the lists afresh. */
  constructor(
    run: Omit<Run, 'projects'>,
    private readonly scope: Scope,
    private readonly openProjects: () => Projects,
  ) {
    this.run = { ...run, projects: openProjects() };
  }

  get files(): Result[] {
    return this.scope.inputs.flatMap(input => this.results.get(input) ?? []);
  }

  get groups(): Group<Result>[] {
    return groupFindings(this.files);
  }

  async check(inputs: readonly Input[]): Promise<void> {
    for await (const input of withProgress(inputs, 'files')) {
      const result = await checkInput(input, this.run).catch(error => this.run.log.failure(input.name, error));
      if (result) this.results.set(input, this.scope.narrow(result));
      else this.results.delete(input);
    }
  }

  /** The findings of a Word document can only be shown or accepted. */
  isFixable({ places }: Result): boolean {
    return places === undefined;
  }

  /** A file that is no longer as it was checked is refused, and checked again. */
  fix(edits: readonly { file: Result; fixes: readonly Fix[] }[]): Promise<Outcome> {
    const writes = edits.map(({ file: { input, text }, fixes }): Write => {
      const fixed = applyFixes(text, fixes);
      const run = async (): Promise<Change> => {
        await save(input, text, fixed);
        return { path: input.path, undo: () => save(input, fixed, text) };
      };
      return { input, count: fixes.length, run };
    });
    return this.carryOut(
      writes,
      writes.map(({ input }) => input),
    );
  }

  /** A word goes into the project's word list, and any other finding into its list of ignored findings. */
  accept({ correction, places }: Group<Result>): Promise<Outcome> {
    const word = listableWord(correction.rule, correction.before);
    const ignore = ({ file: { input, text, findings }, finding }: Place<Result>): Write => ({
      input,
      count: 1,
      run: () => this.projectFor(input).ignoreFinding(text, finding, findings),
    });
    const list = ([file, { length }]: [Result, Finding[]]): Write => ({
      input: file.input,
      count: length,
      run: () => this.projectFor(file.input).addWord(correction.before, 'project'),
    });
    const writes = word === undefined ? places.map(ignore) : Array.from(findingsByFile(places), list);
    const isAccepted = acceptedWords(word === undefined ? [] : [word]);
    const isSettled = ({ file, finding }: Place<Result>): boolean =>
      isAccepted(normaliseWord(file.text.slice(finding.start, finding.end)));
    const inflected = this.files.filter(file => file.findings.some(finding => isSettled({ file, finding })));
    return this.carryOut(
      writes,
      [...new Set([...filesOf({ places }), ...inflected])].map(({ input }) => input),
    );
  }

  /** Where there is no project yet, one is made as an editor would: at the top of the repository, or in the current folder. */
  private projectFor({ path }: Input): Project {
    const { projects } = this.run;
    const around = pathWithin(process.cwd(), path) === undefined ? dirname(path) : process.cwd();
    return projects.at(projects.of(path).root ?? repositoryOf(dirname(path))?.top ?? around);
  }

  private async carryOut(writes: readonly Write[], affected: readonly Input[]): Promise<Outcome> {
    const [paths, refusals] = [new Set<string>(), new Set<string>()];
    const undoings: Write[] = [];
    let count = 0;
    for (const write of writes) {
      try {
        const { path, undo } = await write.run();
        count += write.count;
        paths.add(path);
        if (undo) undoings.unshift({ ...write, run: () => undo().then(() => ({ path })) });
      } catch (error) {
        refusals.add(`${write.input.name}: ${reasonWithoutPath(error)}`);
      }
    }
    this.run = { ...this.run, projects: this.openProjects() };
    await this.check(affected);
    return { count, paths: [...paths], refusals: [...refusals], undo: () => this.carryOut(undoings, affected) };
  }
}
