import type { TextDocument } from 'vscode-languageserver-textdocument';
import { Comparer, type Comparison, PairReader } from '../../comparison';
import type { EntryFormat } from '../../formats/entries/formats';
import type { LintOptions } from '../../linter/options';
import { readText, reasonWithoutPath } from '../../workspace/files';
import { type Located, sourceFormatOf, type Surroundings } from '../../workspace/sources/locate';
import { needsWordings } from '../../workspace/sources/project-wordings';
import { stampOf } from '../../workspace/stamp';
import { runInSlices } from '../cancellation';
import type { Documents } from '../documents';
import type { Messages } from '../messages';
import { isSamePath } from '../paths';
import type { Projects } from '../projects';
import { pathOf } from '../uris';
import type { SourceWatch } from './watch';
import { WorkspaceWordings } from './wordings';

export interface Translation {
  readonly document: TextDocument;
  readonly path: string;
  readonly format: EntryFormat;
  readonly located: Located;
  readonly around: Surroundings;
}

/** What lasts from one keystroke to the next. */
interface State {
  readonly comparer: Comparer;
  readonly sourcePath?: string;
  onDisk?: { readonly stamp: string; readonly text: string };
}

/** Sets documents beside their sources: as the editor has them if they are open, and else as they are on disk. */
export class Comparisons {
  private readonly states = new WeakMap<TextDocument, State>();
  readonly wordings: WorkspaceWordings;

  constructor(
    private readonly documents: Documents,
    projects: Projects,
    watch: SourceWatch,
    private readonly tell: (messageIn: (messages: Messages) => string) => Promise<void>,
  ) {
    this.wordings = new WorkspaceWordings(documents, projects, watch);
  }

  /** Undefined if the source cannot be read. */
  async of(
    translation: Translation,
    text: string,
    options: LintOptions,
    signal: AbortSignal,
  ): Promise<Comparison | undefined> {
    const state = await this.stateOf(translation);
    const { sourcePath } = state;
    let source: string | undefined;
    try {
      source = sourcePath && (await this.read(sourcePath, state));
    } catch (error) {
      return void (await this.tell(messages => messages.sourceUnread(sourcePath ?? '', reasonWithoutPath(error))));
    }
    const { document, path, format, located, around } = translation;
    const others = needsWordings(format, options) ? await this.wordings.around(document.uri, path, around) : undefined;
    const elsewhere = others?.elsewhere(path, located.region);
    return runInSlices(state.comparer.compare(text, { source, options, elsewhere }), signal);
  }

  private async stateOf({ document, format, located }: Translation): Promise<State> {
    const known = this.states.get(document);
    if (known && known.sourcePath === located.path) return known;
    const comparer = new Comparer(await PairReader.for(format, sourceFormatOf(located, format)));
    const state = { comparer, sourcePath: located.path };
    this.states.set(document, state);
    return state;
  }

  private async read(path: string, state: State): Promise<string> {
    const open = this.documents.all().find(({ uri }) => isSamePath(pathOf(uri), path));
    if (open) return open.getText();
    const stamp = stampOf([path]);
    if (state.onDisk?.stamp !== stamp) state.onDisk = { stamp, text: await readText(path) };
    return state.onDisk.text;
  }
}
