import type { Finding } from '../linter/finding';
import { describeFixes } from '../linter/describe-fixes';
import type { Language } from '../rule-kit/rule';
import type { Fix } from '../text/span';
import { BodyAnchors } from './anchors';
import { type Change, changesFor, isSealed } from './changes';
import { addingComments, commentMarkup } from './comments';
import type { WordDocument } from './document';
import { ParagraphMarkup, type Signer } from './markup';
import { describePlace, inSentence, placeAt } from './place';
import { atomsIn } from './story';
import { type DocumentText, type Line, storedSpan } from './text';
import { giveWay } from './turns';
import { forEachIn, type Part } from './xml';

const AUTHOR = 'Bangla Lint';
/** Word opens no file with more. */
const MAX_COMMENTS = 32_767;

export interface Annotated {
  readonly bytes: Uint8Array;
  /** The findings whose first fix became a tracked change. */
  readonly changes: number;
}

function signerFor({ stories, comments }: WordDocument, date: Date): Signer {
  let last = 0;
  for (const { root } of comments ? [...stories, comments] : stories)
    forEachIn(root, ({ name, attributes: { id } }) => {
      // Other ids, such as those of content controls, may be as large as an id can be.
      if (name.startsWith('w:') && Number(id) < 2 ** 30) last = Math.max(last, Number(id));
      return true;
    });
  const nextId = (): number => ++last,
    signed = `w:author="${AUTHOR}" w:date="${date.toISOString().replace(/\.\d+/, '')}"`;
  return { nextId, signature: (id = nextId()) => `w:id="${id}" ${signed}` };
}

/** A comment that cannot stand at its text says where that is. */
function linesOfComment(text: string, finding: Finding, elsewhere: Line | undefined, language: Language): string[] {
  return [
    ...(elsewhere ? [`${describePlace(elsewhere, language)}: ${inSentence(text, elsewhere, finding)}`] : []),
    `${finding.message} [${finding.rule}]`,
    ...(finding.fixes.length > 0 ? [`→ ${describeFixes(text, finding, language)}`] : []),
  ];
}

/** A copy of a document in which each finding is a comment, and its first fix a tracked change. The findings are those of its text. */
export async function annotateDocument(
  document: WordDocument,
  { text, lines }: DocumentText,
  findings: readonly Finding[],
  language: Language,
): Promise<Annotated> {
  if (findings.length + (document.comments?.root.children.length ?? 0) > MAX_COMMENTS)
    throw new Error(`would have more than the ${MAX_COMMENTS.toLocaleString('en')} comments that Word opens; split it`);
  const signer = signerFor(document, new Date()),
    anchors = new BodyAnchors(document.body);
  const marked = new Map<Line, { markup: ParagraphMarkup; last?: Change }>();
  let comments = '',
    changed = 0;
  for (const finding of findings) {
    await giveWay();
    const line = placeAt(lines, finding.start),
      [fix] = finding.fixes;
    const state = marked.get(line) ?? { markup: new ParagraphMarkup(line.source, signer) };
    marked.set(line, state);
    const wanted = fix ? changesFor(text, line, fix) : [];
    const changes = wanted.length > 0 && state.last && collide(state.last, wanted[0]) ? [] : wanted;
    state.last = changes.at(-1) ?? state.last;
    changed += Math.sign(changes.length);

    const { stored } = storedSpan(line, finding);
    const span = {
      start: Math.min(stored.start, changes[0]?.start ?? Infinity),
      end: Math.max(stored.end, changes.at(-1)?.end ?? 0),
    };
    const id = signer.nextId();
    const standsHere =
      (line.region === 'body' || line.region === 'table') &&
      !atomsIn(line.source, span, true).some(({ element }) => isSealed(element));
    state.markup.add(span, changes, standsHere ? id : undefined);
    if (!standsHere) anchors.add(line, id);
    comments += commentMarkup(id, linesOfComment(text, finding, standsHere ? undefined : line, language), signer);
  }

  const edits = new Map<Part, Fix[]>(document.stories.map(part => [part, part === document.body ? anchors.edits : []]));
  for (const [{ source }, { markup }] of marked) for (const edit of markup.edits) edits.get(source.part)?.push(edit);
  const all = new Map([...edits, ...(await addingComments(document, comments))]);
  return { bytes: await document.package.copyWith(all), changes: changed };
}

/** A fix may reach past its finding. Of two that would change the same text, or add some at one place, the second is only named. */
function collide(first: Change, second: Change): boolean {
  return second.start < first.end || (second.start === first.start && second.end === first.end);
}
