import { transcode } from 'node:buffer';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { hasEntries } from '../../formats/entries/formats';
import type { Finding } from '../../linter/finding';
import type { LintOptions } from '../../linter/options';
import { workspaceModelPath } from '../../model-store/model-path';
import { encodeText } from '../../workspace/files';
import { bytesIfReadable } from '../../workspace/plain-bytes';
import type { Project } from '../../workspace/project';
import type { Projects } from '../../workspace/projects';
import { hasSource, locateSource } from '../../workspace/sources/locate';
import { CacheFile } from './cache-file';
import type { Result } from './check-input';
import type { CheckFlags } from './flags';
import { formatFor, type Input } from './inputs';
import { programDigest } from './program-digest';

interface Entry {
  /** Of all that the findings depend on, besides the program. */
  readonly digest: string;
  readonly words: number;
  /** As JSON, which is quicker to read than as many objects, and is written again as it is. */
  readonly findings: string;
}

/** These decide only what is done with findings. Any other flag is part of the key. */
const OTHER_FLAGS: readonly string[] = [
  'format',
  'maxWarnings',
  'summary',
  'rule',
  'changed',
  'cache',
  'fix',
  'dryRun',
  'explain',
  'baseline',
  'writeBaseline',
] satisfies (keyof CheckFlags)[];

/** The findings of files from earlier runs. It goes by content alone, never by a file's time or size. */
export class ResultCache {
  private readonly seen = new Set<string>();
  private readonly settings = new Map<LintOptions, string>();
  private readonly models = new Map<Project, string | undefined>();
  private hasChanged = false;

  private constructor(
    private readonly flags: CheckFlags,
    private readonly projects: Projects,
    private readonly file: CacheFile<Map<string, Entry>>,
    private readonly entries = new Map<string, Entry>(),
  ) {}

  static async open(flags: CheckFlags, projects: Projects): Promise<ResultCache> {
    const file = new CacheFile<Map<string, Entry>>(process.cwd(), programDigest());
    return new ResultCache(flags, projects, file, await file.read());
  }

  resultFor(input: Input): Result | undefined {
    const { path } = input;
    const [settings, entry] = [this.settingsOf(input), this.entries.get(path)];
    const bytes = settings && entry && bytesIfReadable(path);
    this.seen.add(path);
    if (!bytes || entry.digest !== digestOf(settings, bytes)) return undefined;

    const [findings, words]: [Finding[], number] = [JSON.parse(entry.findings), entry.words];
    const { explain, fix, writeBaseline } = this.flags;
    if (explain || ((fix || writeBaseline !== undefined) && findings.some(({ certain }) => certain))) return undefined;
    const { teamRules } = this.projects.of(path).optionsFor(path);
    // The digest has shown that it is UTF-8, and this is four times quicker than decoding it with care.
    return {
      input,
      text: findings.length > 0 ? transcode(bytes, 'utf8', 'utf16le').toString('utf16le') : '',
      findings,
      words,
      edits: [],
      teamRules,
    };
  }

  /** The key is the text that was checked, so a file that has changed since cannot match it. Nor can one that is not UTF-8 text. */
  keep({ input, text, findings, words, edits }: Result): void {
    const settings = this.settingsOf(input, text);
    if (!settings || edits.length > 0) return;
    this.entries.set(input.path, {
      digest: digestOf(settings, encodeText(text)),
      words,
      findings: JSON.stringify(findings),
    });
    this.hasChanged = true;
  }

  async save(): Promise<void> {
    // A model is read later than its digest, and may have been retrained in between.
    if ([...this.models].some(([project, digest]) => digest !== modelDigestOf(project))) return;
    const gone = [...this.entries.keys()].filter(path => !this.seen.has(path) && !existsSync(path));
    for (const path of gone) this.entries.delete(path);
    if (this.hasChanged || gone.length > 0) await this.file.write(this.entries);
  }

  /** Undefined for an input that is not cached. The options hold the word lists, the ignored findings and the team's rules. */
  private settingsOf(input: Input, text = ''): string | undefined {
    const project = this.projects.of(input.path);
    if (input.piped || project.problems.length > 0 || project.isIgnored(input.path)) return undefined;
    // A translation's findings depend on other files. One that holds its source was never kept, so only `keep` needs the text.
    const format = formatFor(input, this.flags);
    if (hasEntries(format) && hasSource(locateSource(input.path, format, text, { project }))) return undefined;
    if (!this.models.has(project)) this.models.set(project, modelDigestOf(project));
    const model = this.models.get(project);
    if (model === undefined) return undefined;

    const options = project.optionsFor(input.path);
    if (!this.settings.has(options)) {
      const flags = Object.entries(this.flags).filter(([name]) => !OTHER_FLAGS.includes(name));
      this.settings.set(options, digestOf(JSON.stringify([flags.sort(), options])));
    }
    return [this.settings.get(options), model, format, input.named].join();
  }
}

function digestOf(settings: string, bytes: Uint8Array = new Uint8Array()): string {
  return createHash('sha256').update(`${settings}\n`).update(bytes).digest('base64');
}

/** A project's own model holds the terms that it has learned. Undefined if it cannot be read. */
function modelDigestOf({ root }: Project): string | undefined {
  if (root === undefined || !existsSync(workspaceModelPath(root))) return 'bundled';
  const bytes = bytesIfReadable(workspaceModelPath(root));
  return bytes && digestOf('model', bytes);
}
