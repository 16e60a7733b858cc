import { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode, type JSONPath, type Node, type ParseError } from 'jsonc-parser';
import * as v from 'valibot';
import type { Span } from '../text/span';
import { CONFIG_SCHEMA, type Config } from './config-schema';

export interface Mistake extends Span {
  readonly message: string;
}

const spanOf = ({ offset, length }: Pick<Node, 'offset' | 'length'>): Span => ({ start: offset, end: offset + length });

function describeSyntax(error: ParseError): Mistake {
  const words = printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&').toLowerCase();
  return { ...spanOf(error), message: `Not valid JSON: ${words}.` };
}

function describeIssue(issue: v.GenericIssue, path: JSONPath, root: Node): Mistake {
  const node = findNodeAtLocation(root, path);
  const name = path.length > 0 ? `"${path.join('.')}"` : 'The configuration';
  if (!node) return { ...spanOf(findNodeAtLocation(root, path.slice(0, -1)) ?? root), message: `${name} is missing.` };
  if (issue.expected === 'never') {
    const what = path.at(-2) === 'rules' ? 'rule' : 'setting';
    return { ...spanOf(node.parent?.children?.[0] ?? node), message: `There is no ${what} named "${path.at(-1)}".` };
  }
  const complaint = issue.kind === 'validation' ? issue.message : `should be ${issue.expected?.replace(/^\(|\)$/g, '').replaceAll(' | ', ' or ')}, not ${issue.received}`;
  return { ...spanOf(node), message: `${name} ${complaint}.` };
}

/** Takes the faulty value out of the tree, or the object that lacks it. False if nothing would be left. */
function discard(root: Node, path: JSONPath): boolean {
  const node = findNodeAtLocation(root, path) ?? findNodeAtLocation(root, path.slice(0, -1));
  const entry = node?.parent?.type === 'property' ? node.parent : node;
  const siblings = entry?.parent?.children;
  if (!entry || !siblings) return false;
  siblings.splice(siblings.indexOf(entry), 1);
  return true;
}

const MAX_MISTAKES = 50;

/** Reads JSON with comments. Each faulty setting is reported and left out, and the others still count. */
export function parseConfig(text: string): { config: Config; mistakes: Mistake[] } {
  const errors: ParseError[] = [];
  const root = parseTree(text.replace(/^\ufeff/, ' '), errors, { allowTrailingComma: true, allowEmptyContent: true });
  // Later syntax errors mostly follow from the first.
  const mistakes = errors.slice(0, 1).map(describeSyntax);
  while (root && mistakes.length < MAX_MISTAKES) {
    const result = v.safeParse(CONFIG_SCHEMA, getNodeValue(root), { abortEarly: true });
    if (result.success) return { config: result.output, mistakes };
    const [issue] = result.issues;
    const path = (issue.path ?? []).map(step => step.key as string | number);
    mistakes.push(describeIssue(issue, path, root));
    if (!discard(root, path)) break;
  }
  return { config: {}, mistakes };
}
