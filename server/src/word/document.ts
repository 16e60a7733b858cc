import { damaged } from './archive';
import { Package } from './package';
import { type Paragraph, readStory } from './story';
import { Styles } from './styles';
import { runInTurns } from './turns';
import type { Part } from './xml';

/** The parts besides the body whose text is checked, in the order in which it is numbered. */
const STORIES = ['footnotes', 'endnotes', 'header', 'footer'];

export interface WordDocument {
  readonly package: Package;
  readonly body: Part;
  /** Of the relationship that leads to the body. Those to other parts have the same address but for its last word. */
  readonly type: string;
  /** The body first. */
  readonly stories: readonly Part[];
  readonly comments?: Part;
  readonly stylesPart?: Part;
  readonly theme?: Part;
  readonly styles: Styles;
  /** Of all stories. None is empty. */
  readonly paragraphs: readonly Paragraph[];
}

export async function openDocument(bytes: Uint8Array): Promise<WordDocument> {
  const parts = await Package.open(bytes);
  const main = (await parts.relationshipsOf('')).find(({ kind }) => kind === 'officeDocument');
  if (!main) throw damaged('the archive has no body');
  const body = await parts.part(main.target);
  if (body.root.name !== 'w:document') throw damaged(`${body.name} is of another kind`);
  const relationships = await parts.relationshipsOf(body.name);
  const partsOf = (wanted: string): Promise<Part[]> => {
    const names = new Set(relationships.filter(({ kind }) => kind === wanted).map(({ target }) => target));
    return Promise.all(
      [...names].sort((a, b) => a.length - b.length || (a < b ? -1 : 1)).map(name => parts.part(name)),
    );
  };
  const [[comments], [stylesPart], [theme], ...others] = await Promise.all(
    ['comments', 'styles', 'theme', ...STORIES].map(partsOf),
  );
  const styles = new Styles(stylesPart, theme),
    stories = [body, ...others.flat()];
  const paragraphs = (await Promise.all(stories.map(part => runInTurns(readStory(part, styles))))).flat();
  return { package: parts, body, type: main.type, stories, comments, stylesPart, theme, styles, paragraphs };
}
