// Makes Word documents, and reads them back without the code under test.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from '@zip.js/zip.js/index-native.js';
import { escapeUTF8 } from 'entities/escape';
import sax, { type Tag } from 'sax';

const W = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
const R = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const NAMESPACES = `xmlns:w="${W}" xmlns:r="${R}" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"
  xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" xmlns:v="urn:schemas-microsoft-com:vml"
  xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"
  xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"`;
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n';
const ROOTS = {
  styles: 'w:styles',
  header: 'w:hdr',
  footer: 'w:ftr',
  footnotes: 'w:footnotes',
  endnotes: 'w:endnotes',
  comments: 'w:comments',
  theme: 'a:theme',
};
const NO_WORKERS = { useWebWorkers: false };

export const BOLD = '<w:b/><w:bCs/>';
export const font = (name: string) => `<w:rFonts w:ascii="${name}" w:hAnsi="${name}"/>`;
export const SUTONNY = font('SutonnyMJ');

let ids = 0;
const byAuthor = () => `w:id="${++ids}" w:author="Rina" w:date="2024-03-01T10:00:00Z"`;

export const run = (text: string, properties = '', tag = 'w:t') =>
  `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}<${tag} xml:space="preserve">${escapeUTF8(text)}</${tag}></w:r>`;
/** Text without markup becomes a run. */
export const paragraph = (...content: string[]) =>
  `<w:p>${content.map(each => (each.startsWith('<w:') || each.startsWith('<m:') ? each : run(each))).join('')}</w:p>`;
export const inserted = (...runs: string[]) => `<w:ins ${byAuthor()}>${runs.join('')}</w:ins>`;
export const deleted = (text: string, properties = '') =>
  `<w:del ${byAuthor()}>${run(text, properties, 'w:delText')}</w:del>`;
export const link = (...runs: string[]) => `<w:hyperlink w:anchor="top">${runs.join('')}</w:hyperlink>`;
export const bookmark = (name: string) =>
  `<w:bookmarkStart w:id="${++ids}" w:name="${name}"/><w:bookmarkEnd w:id="${ids}"/>`;
const fieldMark = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
export const field = (code: string, result: string) =>
  fieldMark('begin') + run(code, '', 'w:instrText') + fieldMark('separate') + result + fieldMark('end');
export const noteMark = (kind: string, id: number) =>
  `<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:${kind}Reference w:id="${id}"/></w:r>`;
export const note = (kind: string, id: number, content: string) => `<w:${kind} w:id="${id}">${content}</w:${kind}>`;
export const table = (...cells: string[]) =>
  `<w:tbl><w:tblPr><w:tblW w:w="8000" w:type="dxa"/></w:tblPr><w:tblGrid>${cells.map(() => '<w:gridCol w:w="4000"/>').join('')}</w:tblGrid>` +
  `<w:tr>${cells.map(cell => `<w:tc>${cell}</w:tc>`).join('')}</w:tr></w:tbl>`;

/** As Word writes one: twice, the second time for its older versions. */
export const textBox = (content: string) =>
  `<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wp:anchor simplePos="0" relativeHeight="1" behindDoc="0" locked="0" layoutInCell="1" allowOverlap="1">
  <wp:simplePos x="0" y="0"/><wp:positionH relativeFrom="column"><wp:posOffset>0</wp:posOffset></wp:positionH>
  <wp:positionV relativeFrom="paragraph"><wp:posOffset>400000</wp:posOffset></wp:positionV><wp:extent cx="3600000" cy="500000"/><wp:wrapTopAndBottom/>
  <wp:docPr id="1" name="Box"/><a:graphic><a:graphicData uri="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"><wps:wsp><wps:cNvSpPr txBox="1"/>
  <wps:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="3600000" cy="500000"/></a:xfrm><a:prstGeom prst="rect"/><a:ln><a:solidFill><a:srgbClr val="000000"/></a:solidFill></a:ln></wps:spPr>
  <wps:txbx><w:txbxContent>${content}</w:txbxContent></wps:txbx><wps:bodyPr/></wps:wsp></a:graphicData></a:graphic></wp:anchor></w:drawing></mc:Choice>
  <mc:Fallback><w:pict><v:rect><v:textbox><w:txbxContent>${content}</w:txbxContent></v:textbox></v:rect></w:pict></mc:Fallback></mc:AlternateContent></w:r>`;

export type Parts = Record<string, string | Uint8Array>;
export type Contents = Partial<Record<keyof typeof ROOTS, string>>;

export function partsOf(body: string, contents: Contents = {}): Record<string, string> {
  const kinds = Object.keys(contents) as (keyof Contents)[];
  const relationships = (rows: string[][]) =>
    `${DECLARATION}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
    `${rows.map(([kind, target]) => `<Relationship Id="${kind}" Type="${R}/${kind}" Target="${target}"/>`).join('')}</Relationships>`;
  const type = (name: string, kind: string) =>
    `<Override PartName="/word/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml"/>`;
  const margins = kinds
    .filter(kind => kind === 'header' || kind === 'footer')
    .map(kind => `<w:${kind}Reference w:type="default" r:id="${kind}"/>`);
  return {
    '[Content_Types].xml':
      `${DECLARATION}<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="bin" ContentType="application/octet-stream"/>' +
      `${type('document', 'document.main')}${kinds.map(kind => type(kind, kind)).join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'word/document.xml']]),
    ...(kinds.length > 0 && {
      'word/_rels/document.xml.rels': relationships(kinds.map(kind => [kind, `${kind}.xml`])),
    }),
    'word/document.xml': `${DECLARATION}<w:document ${NAMESPACES}><w:body>${body}<w:sectPr>${margins.join('')}</w:sectPr></w:body></w:document>`,
    ...Object.fromEntries(
      kinds.map(kind => [
        `word/${kind}.xml`,
        `${DECLARATION}<${ROOTS[kind]} ${NAMESPACES}>${contents[kind]}</${ROOTS[kind]}>`,
      ]),
    ),
  };
}

export async function zip(parts: Parts, options = {}): Promise<Buffer> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { ...NO_WORKERS, dataDescriptor: false, ...options });
  for (const [name, content] of Object.entries(parts))
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return Buffer.from(await writer.close());
}

export const docx = (body: string, contents?: Contents) => zip(partsOf(body, contents));

/** As Latin-1 unless they are XML, so that equal strings are equal bytes. */
export async function unzip(bytes: Uint8Array): Promise<Record<string, string>> {
  const parts: Record<string, string> = {};
  for (const entry of await new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes)), NO_WORKERS).getEntries()) {
    if (entry.directory) continue;
    const content = Buffer.from(await entry.getData(new Uint8ArrayWriter(), { checkCrc32: true }));
    parts[entry.filename] = content.toString(/\.(?:xml|rels)$/.test(entry.filename) ? 'utf8' : 'latin1');
  }
  return parts;
}

export interface Seen {
  /** A character, or an element without content such as a bookmark or a note's number. */
  readonly text: string;
  readonly look: string;
  /** The elements around its run, with the authors of tracked changes. */
  readonly within: string;
}

/** All that a part holds, once the changes by Bangla Lint are accepted or rejected. Its comments' anchors are left out. */
export function resolve(xml: string, verdict: 'accept' | 'reject' = 'accept', ownComments: string[] = []): Seen[] {
  const parser = sax.parser(true),
    open: Tag[] = [],
    seen: Seen[] = [];
  let look = '';
  const isOurs = ({ attributes }: Tag) => attributes['w:author'] === 'Bangla Lint';
  const add = (text: string) => {
    if (open.some(tag => isOurs(tag) && tag.name === (verdict === 'accept' ? 'w:del' : 'w:ins'))) return;
    const around = open.filter(
      tag => !isOurs(tag) && /^(?:w:(?:ins|del|hyperlink|sdt|tc|txbxContent)|mc:Fallback)$/.test(tag.name),
    );
    const within = around.map(({ name, attributes }) => name + (attributes['w:author'] ?? '')).join(' ');
    seen.push({ text, look: open.some(({ name }) => name === 'w:r') ? look : '', within });
  };
  parser.onerror = error => {
    throw error;
  };
  parser.onopentag = opened => {
    const tag = opened as Tag,
      { name, attributes } = tag;
    if (name === 'w:r') look = '';
    else if (open.some(each => each.name === 'w:rPr')) look += `<${[name, ...Object.values(attributes)].join(' ')}>`;
    else if (tag.isSelfClosing && (!name.startsWith('w:comment') || ownComments.includes(attributes['w:id'])))
      add(`<${[name, ...Object.values(attributes)].join(' ')}>`);
    open.push(tag);
  };
  parser.ontext = text => {
    if (/^w:(?:t|delText|instrText)$/.test(open.at(-1)?.name ?? '')) for (const character of text) add(character);
  };
  parser.onclosetag = name => {
    if (name === 'w:p') add('\n');
    open.pop();
  };
  parser.write(xml).close();
  return seen;
}

/** What a reader sees, less the author's own deletions. */
export const textOf = (xml: string, verdict?: 'accept' | 'reject') =>
  resolve(xml, verdict)
    .filter(({ text, within }) => text.length <= 2 && !/w:del|Fallback/.test(within))
    .map(({ text }) => text)
    .join('');

/** It has the same slip in every kind of place, and what an annotated copy must keep. */
export function everyKindOfPlace(): Record<string, string> {
  const slip = (subject: string) => paragraph(`${subject} পরিক্ষা শুরু হবে।`);
  const commented = `<w:commentRangeStart w:id="0"/>${run('আগামীকাল')}<w:commentRangeEnd w:id="0"/><w:r><w:commentReference w:id="0"/></w:r>`;
  return partsOf(
    paragraph(bookmark('top'), commented, ' আমাদের প', run('রিক্ষা', BOLD), ' শুরু হবে।', noteMark('footnote', 2)) +
      paragraph(deleted('গতকাল পরিক্ষা '), inserted(run('আজ তোমাদের পরিক্ষা শুরু')), ' হবে।', noteMark('endnote', 2)) +
      table(slip('সোমবার'), paragraph(link(run('মঙ্গলবার পরিক্ষা')), ' শুরু হবে।')) +
      paragraph(field(' QUOTE "পরিক্ষা" ', run('বুধবার')), ' ছুটি থাকবে।', textBox(slip('শনিবার'))),
    {
      footnotes: note('footnote', 2, slip('সকালে')),
      endnotes: note('endnote', 2, slip('বিকেলে')),
      header: slip('জুনে'),
      footer: slip('জুলাইয়ে'),
      comments: `<w:comment w:id="0" w:author="Rina">${paragraph('তারিখটা মিলিয়ে নিন।')}</w:comment>`,
    },
  );
}
