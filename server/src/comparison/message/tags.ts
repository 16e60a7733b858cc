import { htmlRoleOf, parseTag, type Tag } from '../../formats/flow';
import type { Placeholder } from './placeholders';

export interface MessageTag extends Placeholder {
  readonly name: string;
  readonly type: Tag['type'];
}

/** HTML, XML and the numbered tags of i18next, or BBCode. */
const TAG = /<\/?[A-Za-z\d][\w:.-]*(?:\s[^<>]*|\/)?>|\[\/?[a-z]+(?:=[^[\]]*)?\]/g;
/** A program finds an element by these. */
const IDENTITY = /\s(?:id|name|data-l10n-name)=["']?([^\s"'>]+)/;
const NEVER_CLOSED = /^(?:br|hr|img|input|wbr)$/;

function candidatesIn(text: string): MessageTag[] {
  return Array.from(text.matchAll(TAG), ({ 0: written, index: start }) => {
    const asHtml = `<${written.slice(1, -1).replace(/^(\w+)=/, '$1 ')}>`;
    const tag = parseTag(asHtml, { start: 0, end: asHtml.length });
    const name = written[0] === '[' ? `[${tag.name}]` : tag.name;
    const type = NEVER_CLOSED.test(name) ? 'empty' : tag.type;
    const id = `< ${type} ${name} ${IDENTITY.exec(written)?.[1] ?? ''}`;
    return { start, end: start + written.length, text: written, id, name, type };
  });
}

/** What stands in angle brackets may be text, as in <none>. It is a tag if HTML has it or one of these strings closes it. */
export function tagsOf(text: string, others: readonly string[]): MessageTag[] {
  const tags = /[<[]/.test(text) ? candidatesIn(text) : [];
  if (tags.length === 0) return tags;
  const closed = new Set(
    [...tags, ...others.flatMap(candidatesIn)].filter(({ type }) => type !== 'open').map(({ name }) => name),
  );
  return tags.filter(
    ({ name, text }) => closed.has(name) || (htmlRoleOf(name) && !/^<[A-Z][a-z]|^<\w+ [^=]*>/.test(text)),
  );
}

/** The names of a tag's attributes, but for those that each language sets for itself. */
export const attributesOf = ({ text }: MessageTag): string =>
  Array.from(text.replace(/"[^"]*"|'[^']*'/g, '').matchAll(/\s([^\s=]+)\s*=/g), ([, name]) => name.toLowerCase())
    .filter(name => !/^(?:lang|hreflang|dir|title|alt)$/.test(name))
    .sort()
    .join();

/** The first tag that closes nothing, closes out of turn, or is never closed. */
export function unbalancedTag(tags: readonly MessageTag[]): MessageTag | undefined {
  const open: MessageTag[] = [];
  for (const tag of tags) {
    if (tag.type === 'open') open.push(tag);
    else if (tag.type === 'close' && open.pop()?.name !== tag.name) return tag;
  }
  return open.at(-1);
}
