import type { Format } from '../../formats/detect';
import { hasEntries } from '../../formats/entries/formats';
import type { ModelStore } from '../../model-store/store';
import type { Project } from '../../workspace/project';
import { hasSource, locateSource } from '../../workspace/sources/locate';
import type { Input } from '../check/inputs';
import type { Log } from '../check/log';
import type { SourceCheck, SourceChecks } from './source-checks';

/** Finds the sources of what `check` reads. The rules load only once there is one. */
export class Sources {
  private checks?: Promise<SourceChecks>;

  constructor(
    readonly inputs: readonly Input[],
    private readonly store: ModelStore,
    private readonly log: Log,
  ) {}

  async checkFor(input: Input, text: string, format: Format, project: Project): Promise<SourceCheck | undefined> {
    if (!hasEntries(format)) return undefined;
    const located = locateSource(input.path, format, text, { project });
    if (located?.refused)
      this.log.note(`${input.name}: its source lies outside the project, so it was not read: ${located.refused}`);
    if (!hasSource(located)) return undefined;
    return (await this.load()).for(input, format, located, project);
  }

  load(): Promise<SourceChecks> {
    return (this.checks ??= import('./source-checks').then(
      ({ SourceChecks }) => new SourceChecks(this.inputs, this.store, this.log),
    ));
  }
}
