import { append } from '../text/append';
import { lazy } from '../text/memo';
import type { Fix } from '../text/span';
import { isSealed } from './changes';
import { commentEnd, commentStart } from './markup';
import { isDeleted } from './story';
import type { Line } from './text';
import { childOf, closest, forEachIn, type Part } from './xml';
import type { Element } from './element';

const isInBox = (element: Element): boolean => closest(element, ({ name }) => name === 'w:txbxContent') !== undefined;

/** Word ignores a comment's range in a header, a footer, a note or a text box. Such a comment is anchored in the body. */
export class BodyAnchors {
  private readonly comments = new Map<Element, number[]>();

  constructor(private readonly body: Part) {}

  /** At the note's number, at the text box, or else at the end of the first paragraph. */
  add({ region, container }: Line, comment: number): void {
    const { references, first } = this.survey();
    const inBody =
      region === 'text box' ? container : references.get(`${container?.name}Reference ${container?.attributes.id}`);
    const run = closest(inBody, each => each.name === 'w:r' && !isInBox(each));
    append(this.comments, run && !isSealed(run) && !isDeleted(run) ? run : first, comment);
  }

  get edits(): Fix[] {
    return [...this.comments].map(([element, ids]) => {
      const text = ids.map(id => commentStart(id) + commentEnd(id)).join('');
      if (element.name === 'w:p') return this.body.appending(element, text);
      if (element.name === 'w:r') return { start: element.end, end: element.end, text };
      // The body has no paragraph that can take a comment.
      const { start } = childOf(element, 'w:sectPr') ?? {};
      const paragraph = `<w:p>${text}</w:p>`;
      return start === undefined ? this.body.appending(element, paragraph) : { start, end: start, text: paragraph };
    });
  }

  private readonly survey = lazy(() => {
    const { root } = this.body,
      references = new Map<string, Element>();
    let first: Element | undefined;
    forEachIn(root, element => {
      const { name, attributes } = element;
      if (name === 'w:footnoteReference' || name === 'w:endnoteReference')
        references.set(`${name} ${attributes.id}`, element);
      if (name === 'w:p' && !first && !isSealed(element)) first = element;
      return name !== 'w:txbxContent';
    });
    return { references, first: first ?? childOf(root, 'w:body') ?? root };
  });
}
