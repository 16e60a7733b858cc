import { transcode } from 'node:buffer';
import { existsSync } from 'node:fs';
import type { Finding } from '../../linter/finding';
import type { LintOptions } from '../../linter/options';
import { workspaceModelPath } from '../../model-store/model-path';
import { encodingOf } from '../../text/encoding';
import { decodeText } from '../../workspace/files';
import { bytesIfReadable } from '../../workspace/plain-bytes';
import type { Project } from '../../workspace/project';
import type { Projects } from '../../workspace/projects';
import type { Content } from '../../workspace/read-document';
import type { Sources } from '../compare/sources';
import type { Printouts } from '../output/findings';
import { CacheFile } from './cache-file';
import type { Result } from './check-input';
import { digestOf } from './digest';
import type { CheckFlags } from './flags';
import { formatFor, type Input } from './inputs';
import { programDigest } from './program-digest';
import { type Grounds, SourceGrounds } from './source-grounds';

interface Entry {
  /** Of the file and its settings. */
  readonly digest: string;
  /** Of a translation that has a source. */
  grounds?: Grounds;
  readonly words: number;
  /** As JSON, which is quicker to read than as many objects, and is written again as it is. */
  readonly findings: string;
  /** A Word document's `Content` as JSON, since it takes long to unpack. */
  readonly content?: string;
  /** The findings as they were last printed. */
  printout?: { readonly style: string; readonly bytes: Uint8Array };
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
export class ResultCache implements Printouts {
  private readonly seen = new Set<string>();
  private readonly settings = new Map<LintOptions, string>();
  private readonly models = new Map<Project, string | undefined>();
  /** Of the bytes that were checked, so that a file which has changed since cannot match. */
  private readonly digests = new Map<string, string>();
  /** A list that a baseline or `--rule` has narrowed is another object, and has none. */
  private readonly entryOf = new Map<readonly Finding[], Entry>();
  private hasChanged = false;

  private constructor(
    private readonly flags: CheckFlags,
    private readonly projects: Projects,
    private readonly grounds: SourceGrounds,
    private readonly file: CacheFile<Map<string, Entry>>,
    private readonly entries = new Map<string, Entry>(),
  ) {}

  static async open(flags: CheckFlags, projects: Projects, sources: Sources): Promise<ResultCache> {
    const file = new CacheFile<Map<string, Entry>>(process.cwd(), programDigest());
    return new ResultCache(flags, projects, new SourceGrounds(sources), file, await file.read());
  }

  async resultFor(input: Input): Promise<Result | undefined> {
    const { path } = input;
    const [settings, entry] = [this.settingsOf(input), this.entries.get(path)];
    const bytes = settings && entry && bytesIfReadable(path);
    this.seen.add(path);
    if (!bytes || entry.digest !== digestOf(settings, bytes)) return undefined;

    const findings: Finding[] = JSON.parse(entry.findings);
    const { text, places }: Content = entry.content ? JSON.parse(entry.content) : { text: textOf(bytes, path) };
    const { explain, fix, writeBaseline } = this.flags;
    // Of a Word document, --fix has to say that it leaves it alone.
    const isToFix = ({ certain, fixes }: Finding): boolean => (places ? fixes.length > 0 : certain);
    if (explain || ((fix || writeBaseline !== undefined) && findings.some(isToFix))) return undefined;
    const project = this.projects.of(path);
    const now = await this.grounds.renew(entry.grounds, { input, text, format: formatFor(input, this.flags), project });
    if (!now) return undefined;

    this.hasChanged ||= now.grounds !== entry.grounds;
    entry.grounds = now.grounds;
    this.entryOf.set(findings, entry);
    const { teamRules } = project.optionsFor(path);
    return { input, text: findings.length > 0 ? text : '', places, findings, words: entry.words, edits: [], teamRules };
  }

  /** The input to check, if its result is to be kept. */
  watched(input: Input): Input {
    const settings = this.settingsOf(input);
    if (!settings) return input;
    const bytes = async (): Promise<Buffer> => {
      const read = await input.bytes();
      this.digests.set(input.path, digestOf(settings, read));
      return read;
    };
    return { ...input, bytes };
  }

  async keep({ input, text, places, findings, words, edits, asked }: Result): Promise<void> {
    const digest = this.digests.get(input.path);
    if (digest === undefined || edits.length > 0) return;
    const checked = { input, text, format: formatFor(input, this.flags), project: this.projects.of(input.path) };
    const entry: Entry = {
      digest,
      grounds: asked && (await this.grounds.of(asked, checked)),
      words,
      findings: JSON.stringify(findings),
      content: places && JSON.stringify(findings.length > 0 ? { text, places } : { text: '', places: [] }),
    };
    this.entries.set(input.path, entry);
    this.entryOf.set(findings, entry);
    this.hasChanged = true;
  }

  printout({ findings }: Result, style: string, print: () => Uint8Array): Uint8Array {
    const entry = this.entryOf.get(findings);
    if (!entry) return print();
    if (entry.printout?.style !== style) [entry.printout, this.hasChanged] = [{ style, bytes: print() }, true];
    return entry.printout.bytes;
  }

  async save(): Promise<void> {
    const gone = [...this.entries.keys()].filter(path => !this.seen.has(path) && !existsSync(path));
    for (const path of gone) this.entries.delete(path);
    if (!this.hasChanged && gone.length === 0) return;
    // A model is read later than its digest, and may have been retrained in between.
    if ([...this.models].some(([project, digest]) => digest !== modelDigestOf(project))) return;
    await this.file.write(this.entries);
  }

  /** Undefined for an input that is not cached. The options hold the word lists, the ignored findings and the team's rules. */
  private settingsOf(input: Input): string | undefined {
    const project = this.projects.of(input.path);
    if (input.piped || project.problems.length > 0 || project.isIgnored(input.path)) return undefined;
    if (!this.models.has(project)) this.models.set(project, modelDigestOf(project));
    const model = this.models.get(project);
    if (model === undefined) return undefined;

    const options = project.optionsFor(input.path);
    if (!this.settings.has(options)) {
      const flags = Object.entries(this.flags).filter(([name]) => !OTHER_FLAGS.includes(name));
      this.settings.set(options, digestOf(JSON.stringify([flags.sort(), options])));
    }
    return [this.settings.get(options), model, formatFor(input, this.flags), input.named].join();
  }
}

/** The digest has shown that the bytes are text, and for UTF-8 this is four times quicker than decoding them with care. */
function textOf(bytes: Buffer, path: string): string {
  return encodingOf(bytes) === 'utf-8' && bytes.length > 0
    ? transcode(bytes, 'utf8', 'utf16le').toString('utf16le')
    : decodeText(bytes, path);
}

/** A project's own model holds the terms that it has learned. Undefined if it cannot be read. */
function modelDigestOf({ root }: Project): string | undefined {
  if (root === undefined || !existsSync(workspaceModelPath(root))) return 'bundled';
  const bytes = bytesIfReadable(workspaceModelPath(root));
  return bytes && digestOf('model', bytes);
}
