import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type JSONPath,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import * as v from 'valibot';
import type { LintOptions } from '../linter/options';
import { TEAM_PREFIX } from '../patterns/names';
import { RULE_FILE_ENDING } from '../patterns/rule-file';
import type { Span } from '../text/span';
import { CONFIG_SCHEMA, SETTINGS_SCHEMA, type Config, type Settings } from './config-schema';
import { PROJECT_FOLDER } from './files';

export interface Mistake extends Span {
  readonly message: string;
  readonly inBangla: string;
  /** The text is not even JSON. */
  readonly isSyntax?: boolean;
}

const spanOf = ({ offset, length }: Pick<Node, 'offset' | 'length'>): Span => ({ start: offset, end: offset + length });

function describeSyntax(error: ParseError): Mistake {
  const words = printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return {
    ...spanOf(error),
    message: `Not valid JSON: ${words}.`,
    inBangla: `এখানে JSON-এর গঠনে ভুল আছে (${words})।`,
    isSyntax: true,
  };
}

function pathOf(issue: v.GenericIssue): JSONPath {
  return (issue.path ?? []).map(step => step.key as string | number);
}

const isUnknownKey = (issue: v.GenericIssue): boolean => issue.expected === 'never';

const expectedOf = ({ expected }: v.GenericIssue, or: string): string | undefined =>
  expected?.replace(/^\(|\)$/g, '').replaceAll(' | ', ` ${or} `);

function complaintOf(issue: v.GenericIssue): string {
  const path = pathOf(issue);
  const name = path.length > 0 ? `"${path.join('.')}"` : 'The configuration';
  if (isUnknownKey(issue)) return `There is no ${path.at(-2) === 'rules' ? 'rule' : 'setting'} named "${path.at(-1)}".`;
  if (issue.input === undefined) return `${name} is missing.`;
  if (issue.kind === 'validation' || issue.type === 'custom') return `${name} ${issue.message}.`;
  return `${name} should be ${expectedOf(issue, 'or')}, not ${issue.received}.`;
}

function complaintInBangla(issue: v.GenericIssue): string {
  const path = pathOf(issue);
  const name = path.length > 0 ? `"${path.join('.')}"` : 'কনফিগারেশন';
  if (isUnknownKey(issue)) return `"${path.at(-1)}" নামে কোনো ${path.at(-2) === 'rules' ? 'নিয়ম' : 'সেটিং'} নেই।`;
  if (issue.input === undefined) return `${name} দেওয়া হয়নি।`;
  if (issue.type === 'custom') return `${name} লিখতে হবে দ্বিতীয় বন্ধনীতে, যেমন { "নাম": "মান" }।`;
  if (issue.kind === 'validation') return `${name} খালি রাখা যাবে না।`;
  return `${name} হবে ${expectedOf(issue, 'অথবা')}; ${issue.received} নয়।`;
}

function describeIssue(issue: v.GenericIssue, root: Node): Mistake {
  const path = pathOf(issue),
    node = findNodeAtLocation(root, path);
  const place = isUnknownKey(issue) ? node?.parent?.children?.[0] : node;
  return {
    ...spanOf(place ?? findNodeAtLocation(root, path.slice(0, -1)) ?? root),
    message: complaintOf(issue),
    inBangla: complaintInBangla(issue),
  };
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

/** A misspelt id would leave the rule on or off unnoticed. */
function missingTeamRules(config: Config, root: Node, teamRules: readonly string[]): Mistake[] {
  const layers = [
    { path: [], ...config },
    ...(config.overrides ?? []).map((settings, at) => ({ path: ['overrides', at], ...settings })),
  ];
  return layers.flatMap(({ path, rules = {} }) =>
    Object.keys(rules)
      .filter(id => id.startsWith(TEAM_PREFIX) && !teamRules.includes(id))
      .map(id => {
        const file = `${PROJECT_FOLDER}/rules/${id.slice(TEAM_PREFIX.length)}${RULE_FILE_ENDING}`;
        return {
          ...spanOf(findNodeAtLocation(root, [...path, 'rules', id])?.parent?.children?.[0] ?? root),
          message: `There is no rule named "${id}": the project has no ${file}.`,
          inBangla: `"${id}" নামে কোনো নিয়ম নেই: প্রকল্পে ${file} নেই।`,
        };
      }),
  );
}

const MAX_MISTAKES = 50;

/** Reads JSON with comments. Each faulty setting is reported and left out, and the others still count. With `teamRules`, a project has no rules of its own but these. */
export function parseConfig(text: string, teamRules?: readonly string[]): { config: Config; mistakes: Mistake[] } {
  const errors: ParseError[] = [];
  const root = parseTree(text.replace(/^\ufeff/, ' '), errors, { allowTrailingComma: true, allowEmptyContent: true });
  // Later syntax errors mostly follow from the first.
  const mistakes = errors.slice(0, 1).map(describeSyntax);
  while (root && mistakes.length < MAX_MISTAKES) {
    const result = v.safeParse(CONFIG_SCHEMA, getNodeValue(root), { abortEarly: true });
    if (result.success)
      return {
        config: result.output,
        mistakes: mistakes.concat(teamRules ? missingTeamRules(result.output, root, teamRules) : []),
      };
    const [issue] = result.issues;
    mistakes.push(describeIssue(issue, root));
    if (!discard(root, pathOf(issue))) break;
  }
  return { config: {}, mistakes };
}

/** Settings given in code. A mistake throws. */
export function validateSettings(settings: unknown): Settings {
  const result = v.safeParse(SETTINGS_SCHEMA, settings, { abortEarly: true });
  if (result.success) return result.output;
  throw new TypeError(complaintOf(result.issues[0]));
}

/** Lists add up, and any other setting replaces the one before. */
export function withSettings(options: LintOptions, settings: Settings): LintOptions {
  return {
    teamRules: options.teamRules,
    sensitivity: settings.sensitivity ?? options.sensitivity,
    register: settings.register ?? options.register,
    language: settings.language ?? options.language,
    spellingProfile: settings.spellingProfile ?? options.spellingProfile,
    rules: { ...options.rules, ...(settings.rules as LintOptions['rules']) },
    words: [...options.words, ...(settings.words ?? [])],
    proseFences: [...options.proseFences, ...(settings.proseFences ?? [])],
    preferredTerms: { ...options.preferredTerms, ...settings.preferredTerms },
    ignoredFindings: options.ignoredFindings,
    you: settings.you ?? options.you,
    glossary: { ...options.glossary, ...settings.glossary },
  };
}
