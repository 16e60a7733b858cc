import type { Format } from '../../formats/detect';
import { hasEntries } from '../../formats/entries/formats';
import { readText } from '../../workspace/files';
import type { Project } from '../../workspace/project';
import { readCatalogue } from '../../workspace/sources/catalogues';
import { hasSource, type Located, locateSource } from '../../workspace/sources/locate';
import { CatalogueDigest, companyOf } from '../compare/company';
import type { Asked, Questions } from '../compare/source-checks';
import type { Sources } from '../compare/sources';
import { digestOf } from './digest';
import type { Input } from './inputs';

/** What the findings of a translation rest on, outside its own file. */
export interface Grounds {
  /** A digest of where its source is, and of its text. */
  readonly source: string;
  /** Missing if the project's other translations were asked nothing. */
  readonly others?: {
    /** As JSON, which is seldom read. */
    readonly questions: string;
    /** A digest. */
    readonly answers: string;
    /** A digest of all catalogues, in a state that is known to give those answers. It spares reading them as catalogues. */
    readonly catalogues: string;
  };
}

interface Checked {
  readonly input: Input;
  readonly text: string;
  readonly format: Format;
  readonly project: Project;
}

const locate = ({ input, text, format, project }: Checked): Located | undefined =>
  hasEntries(format) ? locateSource(input.path, format, text, { project }) : undefined;

const sourceDigest = ({ region, path }: Located, text = ''): string =>
  digestOf(JSON.stringify([region, path]), Buffer.from(text, 'utf16le'));

/** Tells the cache whether a translation would still get the same findings. A change to one catalogue leaves most others valid. */
export class SourceGrounds {
  /** By the top of their project. */
  private readonly catalogues = new Map<string | undefined, Promise<string>>();

  constructor(private readonly sources: Sources) {}

  async of({ source, located, questions }: Asked, checked: Checked): Promise<Grounds> {
    const grounds = { source: sourceDigest(located, source) };
    if (questions.subjects.length === 0 && !questions.ofMemory) return grounds;
    const answered = await this.answer(questions, located, checked);
    return { ...grounds, others: { questions: JSON.stringify(questions), ...answered } };
  }

  /** Undefined if they no longer hold. A file without a source has no grounds, and must still have no source. */
  async renew(grounds: Grounds | undefined, checked: Checked): Promise<{ grounds?: Grounds } | undefined> {
    const located = locate(checked);
    if (located?.refused) return undefined;
    if (!hasSource(located)) return grounds ? undefined : {};
    const source = located.path === undefined ? '' : await readText(located.path).catch(() => undefined);
    if (source === undefined || grounds?.source !== sourceDigest(located, source)) return undefined;
    const { others } = grounds;
    if (!others || others.catalogues === (await this.cataloguesAround(checked))) return { grounds };
    const now = await this.answer(JSON.parse(others.questions), located, checked);
    return now.answers === others.answers ? { grounds: { ...grounds, others: { ...others, ...now } } } : undefined;
  }

  private async answer(
    questions: Questions,
    located: Located,
    { input, project }: Checked,
  ): Promise<{ answers: string; catalogues: string }> {
    const { answers, catalogues } = await (await this.sources.load()).answer(questions, input, located, project);
    return { answers: digestOf(JSON.stringify(answers)), catalogues };
  }

  private cataloguesAround({ input, project }: Checked): Promise<string> {
    const { top, files } = companyOf(input.path, project, this.sources.inputs);
    const read = async (): Promise<string> => {
      const digest = new CatalogueDigest(top);
      for (const path of await files()) {
        const catalogue = await readCatalogue(path, { project }).catch(() => undefined);
        if (catalogue) digest.add(catalogue);
      }
      return digest.value;
    };
    const digest = this.catalogues.get(top) ?? read();
    this.catalogues.set(top, digest);
    return digest;
  }
}
