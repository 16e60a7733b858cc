import type { Fix } from '../text/span';
import type { WordDocument } from './document';
import type { Signer } from './markup';
import { relationshipsPartOf } from './package';
import { fontsMarkup, textMarkup, UNICODE_FONT } from './run-properties';
import { escaped, Part } from './xml';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/package/2006/relationships';
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml';
/** The document's own font may be a Bijoy one, in which a message could not be read. */
const LOOK = `<w:rPr>${fontsMarkup(UNICODE_FONT, 'Calibri')}<w:b w:val="0"/><w:bCs w:val="0"/><w:sz w:val="20"/><w:szCs w:val="20"/></w:rPr>`;

export function commentMarkup(id: number, lines: readonly string[], signer: Signer): string {
  const paragraphs = lines.map(
    (line, index) =>
      `<w:p>${index === 0 ? '<w:r><w:annotationRef/></w:r>' : ''}<w:r>${LOOK}${textMarkup(line)}</w:r></w:p>`,
  );
  return `<w:comment ${signer.signature(id)} w:initials="BL">${paragraphs.join('')}</w:comment>`;
}

/** The first of name, name2, name3 and so on that is free. */
function unused(nameWith: (number: string) => string, isTaken: (name: string) => boolean): string {
  for (let number = 1; ; number++) {
    const name = nameWith(number === 1 ? '' : String(number));
    if (!isTaken(name)) return name;
  }
}

/** The edit that adds an empty element, with the prefix of the part's root. */
function adding(part: Part, name: string, attributes: Readonly<Record<string, string>>): [Part, Fix[]] {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return [part, [part.appending(part.root, `<${part.root.tag.replace(/[^:]+$/, name)}${written.join('')}/>`)]];
}

/** The edits that add comments to those of a document, and a part for them if it has none. */
export async function addingComments(document: WordDocument, markup: string): Promise<[Part, Fix[]][]> {
  const { package: parts, body, comments, type } = document;
  if (markup === '') return [];
  if (comments) return [[comments, [comments.appending(comments.root, markup)]]];

  const types = await parts.part('[Content_Types].xml'),
    linksName = relationshipsPartOf(body.name);
  const links = parts.has(linksName)
    ? await parts.part(linksName)
    : new Part(linksName, `${DECLARATION}<Relationships xmlns="${RELATIONSHIPS}"/>`);
  const folder = body.name.replace(/[^/]*$/, '');
  const file = unused(
    number => `comments${number}.xml`,
    name =>
      parts.has(folder + name) || types.root.children.some(each => each.attributes.PartName === `/${folder}${name}`),
  );
  const id = unused(
    number => `rIdComments${number}`,
    name => links.root.children.some(({ attributes }) => attributes.Id === name),
  );
  const added = new Part(folder + file, `${DECLARATION}<w:comments xmlns:w="${body.namespace}"/>`);
  return [
    [added, [added.appending(added.root, markup)]],
    adding(links, 'Relationship', { Id: id, Type: type.replace(/\w+$/, 'comments'), Target: file }),
    adding(types, 'Override', { PartName: `/${added.name}`, ContentType: CONTENT_TYPE }),
  ];
}
