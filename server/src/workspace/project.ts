import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import ignore, { type Ignore } from 'ignore';
import type { JSONPath } from 'jsonc-parser';
import * as v from 'valibot';
import type { Finding } from '../linter/finding';
import { fingerprint, type Marked } from '../linter/fingerprint';
import { DEFAULT_OPTIONS, type LintOptions } from '../linter/options';
import { positionsIn, type Position } from '../text/positions';
import type { Change } from './change';
import { parseConfig, withSettings, type Mistake } from './config';
import type { Config, Settings } from './config-schema';
import { setInConfig } from './config-writer';
import { pathWithin, PROJECT_FOLDER, readIfPresent, reasonWithoutPath } from './files';
import { gitSettingsOf } from './git/config';
import { repositoryOf } from './git/repository';
import { addToList, parseList } from './list-file';
import { CONFIG_FILE } from './root';
import { type ExampleCheck, TeamRules } from './team-rules';

/** A mistake in one of the project's own files. */
export interface Problem extends Mistake, Position {
  readonly path: string;
  readonly endLine: number;
  readonly endColumn: number;
}

function userWordsPath(): string {
  return join(envPaths('bangla-lint', { suffix: '' }).config, 'words.txt');
}

/** A folder's configuration, word lists and ignored findings. Without a root, only the user's own word list counts. */
export class Project {
  problems: Problem[] = [];
  /** From translations to their sources. */
  sources?: Config['sources'];

  private settings: Settings = {};
  private overrides: { files: Ignore; settings: Settings }[] = [];
  private ignoredPaths = ignore();
  private ignoreCase?: boolean;
  private listedWords: string[] = [];
  private ignoredFindings: string[] = [];
  private readonly options = new Map<string, LintOptions>();

  private constructor(
    readonly root: string | undefined,
    private readonly team: TeamRules,
  ) {}

  /** Never fails: what cannot be read is in `problems`. */
  static open(root?: string, checkExamples?: ExampleCheck): Project {
    const project = new Project(root === undefined ? undefined : resolve(root), new TeamRules(checkExamples));
    project.reload();
    return project;
  }

  /** The files whose change calls for `reload`. */
  get files(): string[] {
    return this.root === undefined
      ? [userWordsPath()]
      : [userWordsPath(), this.configPath, this.wordsPath, this.ignoredPath, ...this.team.paths];
  }

  get teamRuleIds(): readonly string[] {
    return this.team.ids;
  }

  reload(): void {
    this.problems = [];
    this.options.clear();
    this.listedWords = parseList(this.read(userWordsPath()));
    if (this.root === undefined) return;
    this.listedWords = this.listedWords.concat(parseList(this.read(this.wordsPath)));
    this.ignoredFindings = parseList(this.read(this.ignoredPath));
    this.team.reload(this.root);
    this.problems.push(...this.team.problems);

    const text = this.read(this.configPath);
    const { config, mistakes } = parseConfig(text, this.teamRuleIds);
    for (const mistake of mistakes) this.report(this.configPath, text, mistake);
    this.settings = config;
    this.sources = config.sources;
    this.ignoreCase = undefined;
    this.ignoredPaths = this.matcherOf(config.ignore);
    this.overrides = (config.overrides ?? []).map(settings => ({ files: this.matcherOf(settings.files), settings }));
  }

  /** The project's settings win over the editor's. Equal options are the same object until the next reload. */
  optionsFor(path?: string, editorDefaults: Partial<LintOptions> = {}): LintOptions {
    const matching = this.overrides.filter(({ files }) => this.matches(files, path));
    const key = JSON.stringify([editorDefaults, matching.map(override => this.overrides.indexOf(override))]);
    let options = this.options.get(key);
    if (!options) {
      const layers = [
        editorDefaults as Settings,
        { words: this.listedWords },
        this.settings,
        ...matching.map(override => override.settings),
      ];
      options = layers.reduce(withSettings, {
        ...DEFAULT_OPTIONS,
        ignoredFindings: this.ignoredFindings,
        teamRules: this.team.rules,
      });
      this.options.set(key, options);
    }
    return options;
  }

  /** The project's own files are full of the words that it objects to, so they are always ignored. */
  isIgnored(path: string, isFolder = false): boolean {
    return /(?:^|[\\/])\.bangla-lint(?:\.json$|[\\/])/.test(path) || this.matches(this.ignoredPaths, path, isFolder);
  }

  async addWord(word: string | readonly string[], list: 'project' | 'user'): Promise<Change> {
    return this.add(list === 'user' ? userWordsPath() : this.wordsPath, ...[word].flat());
  }

  /** Hides this finding of a document's `text`, wherever in the project the same words stand, and once the `others` beside it are fixed. */
  async ignoreFinding(text: string, finding: Marked, others: readonly Finding[] = []): Promise<Change> {
    return this.add(this.ignoredPath, fingerprint(text, finding, others));
  }

  /** Also in each override that sets the rule for `file`, or without one in every override. `staysOn` tells of the others. */
  async disableRule(id: string, file?: string): Promise<Change & { staysOn: boolean }> {
    const setting = v.object({
      files: v.array(v.string()),
      rules: v.object({ [id]: v.pipe(v.string(), v.notValue('off')) }),
    });
    let staysOn = false;
    // From the file itself, since faulty overrides are left out of ours and shift the others.
    const keysIn = (config: unknown): JSONPath[] => {
      const overrides = v.is(v.object({ overrides: v.array(v.unknown()) }), config) ? config.overrides : [];
      const keys: JSONPath[] = [['rules', id]];
      for (const [index, override] of overrides.entries()) {
        if (!v.is(setting, override)) continue;
        if (file === undefined || this.matches(this.matcherOf(override.files), file))
          keys.push(['overrides', index, 'rules', id]);
        else staysOn = true;
      }
      return keys;
    };
    const change = await setInConfig(this.configPath, keysIn, 'off');
    this.reload();
    return { ...change, staysOn };
  }

  private get configPath(): string {
    return this.inRoot(CONFIG_FILE);
  }

  private get wordsPath(): string {
    return this.inRoot(PROJECT_FOLDER, 'words.txt');
  }

  private get ignoredPath(): string {
    return this.inRoot(PROJECT_FOLDER, 'ignored.txt');
  }

  private inRoot(...names: string[]): string {
    if (this.root === undefined) throw new Error('This needs a project: open a folder first.');
    return join(this.root, ...names);
  }

  private matches(patterns: Ignore, path: string | undefined, isFolder = false): boolean {
    const inner = this.root !== undefined && path !== undefined && pathWithin(this.root, path);
    return Boolean(
      inner && ignore.isPathValid(inner) && patterns.ignores(inner.normalize('NFC') + (isFolder ? '/' : '')),
    );
  }

  /** As Git does here. If its configuration cannot be read, the patterns had better hide too much. */
  private ignoresCase(): boolean {
    try {
      return gitSettingsOf(repositoryOf(realpathSync(this.inRoot()))).ignoreCase;
    } catch {
      return true;
    }
  }

  private matcherOf(patterns: readonly string[] = []): Ignore {
    const ignoreCase = patterns.length > 0 && (this.ignoreCase ??= this.ignoresCase());
    return ignore({ ignoreCase }).add(patterns.map(pattern => pattern.normalize('NFC')));
  }

  private async add(path: string, ...entries: string[]): Promise<Change> {
    const change = await addToList(path, readIfPresent(path), ...entries);
    this.reload();
    return change;
  }

  private read(path: string): string {
    try {
      return readIfPresent(path);
    } catch (error) {
      const reason = reasonWithoutPath(error);
      this.report(path, '', {
        start: 0,
        end: 0,
        message: `Cannot be read: ${reason}.`,
        inBangla: `পড়া যায়নি: ${reason}`,
      });
      return '';
    }
  }

  private report(path: string, text: string, mistake: Mistake): void {
    const positionOf = positionsIn(text);
    const end = positionOf(mistake.end);
    this.problems.push({ ...mistake, path, ...positionOf(mistake.start), endLine: end.line, endColumn: end.column });
  }
}
