import { type Elsewhere, PairReader, reusable, type Wording, type Wordings, wordingsOf } from '../../comparison';
import { type EntryFormat, isDocument } from '../../formats/entries/formats';
import type { LintOptions } from '../../linter/options';
import { append } from '../../text/append';
import type { Steps } from '../../text/steps';
import type { TranslatedPair, TranslationMemory } from '../../translation/memory';
import { pathWithin } from '../files';
import { stampOf } from '../stamp';
import { catalogueFormatOf, type CatalogueText, filesOfProject, readCatalogue } from './catalogues';
import { sourceFormatOf, type Surroundings } from './locate';

interface Catalogue {
  readonly region: string;
  readonly wordings: Wordings;
  readonly pairs: readonly TranslatedPair[];
  /** The file and its source, and their state when they were read. */
  readonly paths: readonly string[];
  readonly stamp: string;
}

export type StepRunner = <Result>(steps: Steps<Result>) => Result | Promise<Result>;

/** Whether checking a file calls for the others. */
export const needsWordings = (format: EntryFormat, { rules }: LintOptions): boolean =>
  !isDocument(format) && rules['inconsistent-translation'] !== 'off';

/** How all the catalogues of one project translate their strings, as they are on disk. */
export class ProjectWordings {
  private catalogues = new Map<string, Catalogue>();
  private bySubject = new Map<string, (Wording & { path: string; region: string })[]>();
  /** Wherever a source has been looked for. */
  private readonly awaited = new Set<string>();
  private lookups = new Map<string, Elsewhere>();
  private memories = new Map<string, Promise<TranslationMemory>>();

  /** `top` is the folder to search, and the one that messages name files from. */
  constructor(
    private readonly top: string,
    private readonly around: Surroundings,
    private readonly run: StepRunner,
    private readonly onRead?: (catalogue: CatalogueText) => void,
  ) {}

  /** A change to any of these calls for `load`. */
  get paths(): string[] {
    return [...this.catalogues.values()].flatMap(({ paths }) => paths);
  }

  /** Whether a search may find this file to be one more catalogue, or the source that one lacks. */
  lacks(path: string): boolean {
    if (pathWithin(this.top, path) === undefined || this.paths.includes(path)) return false;
    return this.awaited.has(path) || catalogueFormatOf(path, this.around, this.awaited) !== undefined;
  }

  /** Reads these files, or else all in the project. Those that have not changed since the last time cost little. */
  async load(files?: readonly string[]): Promise<this> {
    const catalogues = new Map<string, Catalogue>();
    for (const path of files ?? (await filesOfProject(this.top))) {
      const known = this.catalogues.get(path);
      // A file that cannot be read says so when it is checked itself.
      const catalogue =
        known && known.stamp === stampOf(known.paths) ? known : await this.read(path).catch(() => undefined);
      if (catalogue) catalogues.set(path, catalogue);
    }
    [this.catalogues, this.bySubject, this.lookups, this.memories] = [catalogues, new Map(), new Map(), new Map()];
    for (const [path, { region, wordings }] of catalogues)
      for (const [subject, all] of wordings)
        for (const wording of all) append(this.bySubject, subject, { ...wording, path, region });
    return this;
  }

  /** Bangladesh and India word things differently, so only files for the same region count. */
  elsewhere(path: string, region: string): Elsewhere {
    const { bySubject, lookups } = this,
      key = `${region} ${path}`;
    const lookup: Elsewhere =
      lookups.get(key) ??
      (subject => bySubject.get(subject)?.filter(other => other.path !== path && other.region === region) ?? []);
    lookups.set(key, lookup);
    return lookup;
  }

  /** The translations that drafts for a region should follow. Undefined if the project has none. */
  memoryFor(wanted: string): Promise<TranslationMemory> | undefined {
    const byRegion = new Map<string, Catalogue[]>();
    for (const catalogue of this.catalogues.values())
      if (catalogue.pairs.length > 0) append(byRegion, catalogue.region, catalogue);
    const sizeOf = (region: string): number =>
      byRegion.get(region)?.reduce((sum, { pairs }) => sum + pairs.length, 0) ?? 0;
    // A region falls back on plain bn, as programs do. A text of no region may follow either.
    const others = wanted === '' ? [...byRegion.keys()].sort((a, b) => sizeOf(b) - sizeOf(a)) : [''];
    const region = [wanted, ...others].find(each => byRegion.has(each));
    if (region === undefined) return undefined;
    const memory = this.memories.get(region) ?? this.memoryOf(byRegion.get(region) ?? []);
    this.memories.set(region, memory);
    return memory;
  }

  private async memoryOf(catalogues: readonly Catalogue[]): Promise<TranslationMemory> {
    const { TranslationMemory } = await import('../../translation/memory');
    return new TranslationMemory(catalogues.flatMap(({ pairs }) => pairs));
  }

  private async read(path: string): Promise<Catalogue | undefined> {
    const read = await readCatalogue(path, this.around, this.awaited);
    if (!read) return undefined;
    this.onRead?.(read);
    const { format, located, text, source, paths, stamp } = read;
    const reader = await PairReader.for(format, sourceFormatOf(located, format));
    const { pairs } = await this.run(reader.read(text, source));
    const wordings = wordingsOf(pairs, pathWithin(this.top, path) ?? path);
    return { region: located.region, wordings, pairs: reusable(pairs), paths, stamp };
  }
}
