import type { Span } from '../text/span';
import { BlockBuilder } from './block-builder';
import { guarded } from './block-views';
import { finish } from './finish';
import type { Escape } from './mapped-block';
import type { Block, BlockKind } from './prose';

export interface Tag extends Span {
  /** In lower case, unless it names a component. */
  readonly name: string;
  readonly type: 'open' | 'close' | 'empty';
  /** Overrides what the name implies. */
  readonly role?: Role;
}

/** `inline` is seen through, `opaque` reads as one unchecked word, `hidden` is not read at all, and `block` parts the text. */
export type Role = 'inline' | 'opaque' | 'hidden' | 'block';

const NAMES: Readonly<Record<Role, string>> = {
  inline: 'a abbr b bdi bdo big cite data del dfn em font i ins mark q ruby s small span strike strong time u wbr',
  opaque: 'code img input kbd math samp tt var',
  hidden: 'pre rp rt script style sub sup',
  block: `address article aside blockquote body br button caption center dd details dialog div dl dt fieldset figcaption figure footer form
    h1 h2 h3 h4 h5 h6 head header hr html label legend li main nav ol option p section select summary table tbody td textarea tfoot th thead title tr ul`,
};
const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) => names.split(/\s+/).map(name => [name, role as Role])),
);
/** The elements that end whatever text stands before them, and owe it nothing. */
export const BLOCK_ELEMENTS = NAMES.block.split(/\s+/).filter(name => name !== 'br');
const VOID_ELEMENTS = new Set(['area', 'br', 'embed', 'hr', 'img', 'input', 'link', 'meta', 'source', 'track', 'wbr']);

/** Links find a heading by its words, and a form sends the text of the other two. */
const GUARDED_ELEMENTS = /^(?:h[1-6]|option|textarea)$/;

export function htmlRoleOf(name: string): Role | undefined {
  return ROLES.get(name);
}

/** Reads the name and type of one whole tag. */
export function parseTag(source: string, { start, end }: Span): Tag {
  const written = source.slice(start, end);
  const spelt = /^<\/?\s*([^\s/>]*)/.exec(written)?.[1] ?? '';
  // <Link> is a component, and nothing like <link>.
  const name = /^[A-Z][a-z]/.test(spelt) ? spelt : spelt.toLowerCase();
  return { start, end, name, type: written[1] === '/' ? 'close' : written.endsWith('/>') ? 'empty' : 'open' };
}

/** Running text with HTML tags in it, whether in a web page, in Markdown or in a translated string. */
export class Flow {
  /** Of the block being collected. */
  kind: BlockKind = 'fragment';
  readonly blocks: Block[] = [];
  private readonly builder: BlockBuilder;
  private isGuarded = false;
  /** The inline element that was opened last. */
  private opened?: Tag;
  /** The element whose content is being passed over. */
  private skipped?: { readonly tag: Tag; readonly role: Role; depth: number };

  constructor(source: string, escape?: Escape) {
    this.builder = new BlockBuilder(source, escape);
  }

  /** Where text goes; nowhere while inside code. */
  get text(): BlockBuilder | undefined {
    return this.skipped ? undefined : this.builder;
  }

  endBlock(): void {
    const blocks = finish(this.builder.take(this.kind));
    this.blocks.push(...(this.isGuarded ? blocks.map(guarded) : blocks));
  }

  /** Lines parted by hand are an address, verse or a list, and need no end marks. */
  breakLine(): void {
    this.kind = 'fragment';
    this.endBlock();
  }

  tag(tag: Tag): void {
    const empty = tag.type === 'empty' || VOID_ELEMENTS.has(tag.name);
    const role = tag.role ?? htmlRoleOf(tag.name) ?? (empty ? 'opaque' : 'inline');
    // Inline code that was never closed ends with its paragraph, and does not hide the rest of the file.
    if (this.skipped?.role === 'opaque' && role === 'block' && tag.name !== 'br' && tag.name !== this.skipped.tag.name)
      this.skipped = undefined;

    if (this.skipped) this.passSkipped(tag, empty, this.skipped);
    else if (tag.name === 'br') this.breakLine();
    else if (role === 'block') {
      this.endBlock();
      this.kind = tag.name === 'p' && tag.type === 'open' ? 'paragraph' : 'fragment';
      this.isGuarded = tag.type === 'open' && GUARDED_ELEMENTS.test(tag.name);
    } else if (tag.type === 'close') this.close(tag);
    else if (role === 'opaque' && empty) this.builder.opaque(tag.start, tag.end);
    else if (role !== 'inline' && !empty) {
      if (tag.name === 'pre') this.endBlock();
      this.skipped = { tag, role, depth: 1 };
    } else this.opened = tag;
  }

  /** An empty element after a space shows something: an icon, or what a script puts there. */
  private close({ name, start, end }: Tag): void {
    const { opened } = this;
    if (opened?.name === name && opened.end === start && this.builder.endsInSpace)
      this.builder.opaque(opened.start, end);
    else this.builder.close(start, end);
  }

  private passSkipped(tag: Tag, empty: boolean, skipped: NonNullable<Flow['skipped']>): void {
    if (tag.name !== skipped.tag.name || empty) return;
    skipped.depth += tag.type === 'open' ? 1 : -1;
    if (skipped.depth > 0) return;
    this.skipped = undefined;
    if (skipped.role === 'opaque') this.builder.opaque(skipped.tag.start, tag.end);
  }
}

/** Blocks such as footnotes and image descriptions are met inside others, and so finish out of turn. */
export function inFileOrder(blocks: readonly Block[]): Block[] {
  return blocks
    .map(block => ({ block, ...block.locate({ start: 0, end: 1 }) }))
    .sort((a, b) => a.start - b.start)
    .map(({ block }) => block);
}
