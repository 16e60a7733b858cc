import type { TextDocument } from 'vscode-languageserver-textdocument';
import { MessageType } from 'vscode-languageserver/node';
import { type Format, formatOf } from '../../formats';
import { hasEntries } from '../../formats/entries/formats';
import type { TranslationMemory } from '../../translation/memory';
import { pathWithin } from '../../workspace/files';
import { hasSource, locateSource, type Surroundings } from '../../workspace/sources/locate';
import type { Client } from '../client';
import type { Documents } from '../documents';
import { MESSAGES, type Messages } from '../messages';
import type { Projects } from '../projects';
import type { Settings } from '../settings';
import { pathOf } from '../uris';
import type { Comparisons, Translation } from './comparisons';
import { SourceWatch } from './watch';

/** Finds the sources of documents. The rules load only once there is one. */
export class Sources {
  readonly watch: SourceWatch;
  private comparisons?: Promise<Comparisons>;
  private readonly told = new Set<string>();

  constructor(
    private readonly client: Client,
    private readonly documents: Documents,
    private readonly settings: Settings,
    private readonly projects: Projects,
  ) {
    this.watch = new SourceWatch(documents, projects);
  }

  /** Undefined unless the document is a translation with a source. */
  async translationOf(document: TextDocument, format: Format): Promise<Translation | undefined> {
    const { uri } = document,
      path = pathOf(uri);
    if (path === undefined || !hasEntries(format)) return undefined;
    const around = await this.surroundingsOf(uri, path);
    const located = locateSource(path, format, document.getText(), around);
    this.watch.watch(uri, located?.tried ?? []);
    const { refused } = located ?? {};
    if (refused) await this.tell(messages => messages.sourceOutside(refused));
    return hasSource(located) ? { document, path, format, located, around } : undefined;
  }

  /** The translations that drafts in a document should follow, whether or not it is a translation itself. */
  async memoryFor(document: TextDocument): Promise<TranslationMemory | undefined> {
    const { uri, languageId } = document,
      path = pathOf(uri),
      format = formatOf({ languageId, path });
    if (path === undefined || !format) return undefined;
    const around = await this.surroundingsOf(uri, path);
    const region = locateSource(path, format, document.getText(), around)?.region ?? '';
    return (await this.load()).wordings.memoryAround(path, region, around);
  }

  async load(): Promise<Comparisons> {
    return (this.comparisons ??= import('./comparisons').then(
      ({ Comparisons }) => new Comparisons(this.documents, this.projects, this.watch, message => this.tell(message)),
    ));
  }

  private async surroundingsOf(uri: string, path: string): Promise<Surroundings> {
    const folder = this.projects.folders
      .filter(top => pathWithin(top, path) !== undefined)
      .sort((a, b) => a.length - b.length)[0];
    // Asked for no file, the editor gives the user's own setting and no folder's.
    const { sources: ownSources } = await this.settings.for();
    return { project: this.projects.for(uri).project, folder, ownSources };
  }

  /** Once, or it would come with every keystroke. */
  private async tell(messageIn: (messages: Messages) => string): Promise<void> {
    const message = messageIn(MESSAGES[(await this.settings.for()).defaults.language ?? 'en']);
    if (this.told.size < this.told.add(message).size) this.client.show(message, MessageType.Warning);
  }
}
