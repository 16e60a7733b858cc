import { transcode } from 'node:buffer';
import { existsSync } from 'node:fs';
import type { Finding, Report } from '../../linter/finding';
import type { LintOptions } from '../../linter/options';
import { workspaceModelPath } from '../../model-store/model-path';
import { encodingOf } from '../../text/encoding';
import { lazy } from '../../text/memo';
import { decodeText, encodeText } from '../../workspace/files';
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
import { type Tally, tallyOf } from './tally';

interface Entry {
  /** Of the file and its settings. */
  readonly digest: string;
  /** Of a translation that has a source. */
  grounds?: Grounds;
  /** Its report before the comparison, as JSON, which holds when the grounds no longer do. */
  readonly prose?: Uint8Array;
  readonly words: number;
  readonly tally: Tally;
  /** As JSON, which most runs only write again as it is. */
  readonly findings: Uint8Array;
  /** A Word document's `Content` as JSON, since it takes long to unpack. */
  readonly content?: Uint8Array;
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
  /** Findings that a baseline or `--rule` has narrowed have no tally, and so no entry. */
  private readonly entryOf = new Map<Tally | undefined, Entry>();
  /** Those that hold but for their grounds. */
  private readonly uprooted = new Map<string, Entry>();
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

    const { tally, words, content } = entry;
    const findings = lazy(() => fromJson<Finding[]>(entry.findings));
    const { text, places } = content ? fromJson<Content>(content) : { text: textOf(bytes, path), places: undefined };
    const { explain, fix, writeBaseline } = this.flags;
    // Of a Word document, --fix has to say that it leaves it alone.
    const isToFix = ({ certain, fixes }: Finding): boolean => (places ? fixes.length > 0 : certain);
    if (explain || ((fix || writeBaseline !== undefined) && findings().some(isToFix))) return undefined;
    const project = this.projects.of(path);
    const now = await this.grounds.renew(entry.grounds, { input, text, format: formatFor(input, this.flags), project });
    if (!now) return void this.uprooted.set(path, entry);

    this.hasChanged ||= now.grounds !== entry.grounds;
    entry.grounds = now.grounds;
    this.entryOf.set(tally, entry);
    const { teamRules } = project.optionsFor(path);
    return {
      input,
      text: tally.findings > 0 ? text : '',
      places,
      get findings() {
        return findings();
      },
      tally,
      words,
      edits: [],
      teamRules,
    };
  }

  /** Whether the input needs only to be compared again, unless it changes meanwhile. */
  hasProseOf({ path }: Input): boolean {
    return this.uprooted.get(path)?.prose !== undefined;
  }

  /** The report on the prose of an input that `watched` has read. */
  proseOf({ path }: Input): Report | undefined {
    const { digest, prose } = this.uprooted.get(path) ?? {};
    return prose && digest === this.digests.get(path) ? fromJson<Report>(prose) : undefined;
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

  /** Returns the tally by which the result's printout is kept too. */
  async keep({ input, text, places, findings, words, edits, compared }: Result): Promise<Tally | undefined> {
    const digest = this.digests.get(input.path);
    if (digest === undefined || edits.length > 0) return undefined;
    const checked = { input, text, format: formatFor(input, this.flags), project: this.projects.of(input.path) };
    const entry: Entry = {
      digest,
      grounds: compared && (await this.grounds.of(compared.asked, checked)),
      prose: compared && asJson(compared.prose),
      words,
      tally: tallyOf({ findings }),
      findings: asJson(findings),
      content: places && asJson(findings.length > 0 ? { text, places } : { text: '', places: [] }),
    };
    this.entries.set(input.path, entry);
    this.entryOf.set(entry.tally, entry);
    this.hasChanged = true;
    return entry.tally;
  }

  printout({ tally }: Result, style: string, print: () => Uint8Array): Uint8Array {
    const entry = this.entryOf.get(tally);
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

/** Of bytes that are known to be UTF-8. This is four times quicker than decoding them with care. */
const fromUtf8 = (bytes: Uint8Array): string =>
  bytes.length > 0 ? transcode(bytes, 'utf8', 'utf16le').toString('utf16le') : '';

const asJson = (value: object): Uint8Array => encodeText(JSON.stringify(value));
const fromJson = <Value>(bytes: Uint8Array): Value => JSON.parse(fromUtf8(bytes));

const textOf = (bytes: Buffer, path: string): string =>
  encodingOf(bytes) === 'utf-8' ? fromUtf8(bytes) : decodeText(bytes, path);

/** A project's own model holds the terms that it has learned. Undefined if it cannot be read. */
function modelDigestOf({ root }: Project): string | undefined {
  if (root === undefined || !existsSync(workspaceModelPath(root))) return 'bundled';
  const bytes = bytesIfReadable(workspaceModelPath(root));
  return bytes && digestOf('model', bytes);
}
