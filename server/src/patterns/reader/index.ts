import { hasWildcard } from '../../knowledge/class-of';
import { SEVERITIES } from '../../rule-kit/rule';
import { LIMITS, type Mistake, type RuleFile } from '../rule-file';
import { type Entry, entriesOf, refuseMissing, Section, type Usage } from './entries';
import { readPatterns } from './pattern';
import { atLine, atMost, oneOf, readName, Refusal, refuse, Scope } from './scope';
import { readMember } from './sequence';

const HEAD: Usage = {
  severity: { most: 1 },
  'summary-en': { most: 1 },
  'summary-bn': { most: 1 },
  class: { most: Infinity, takesArgument: true },
  table: { most: Infinity, takesArgument: true },
};

const ROW = /^(\S+) *>([^>]+)$/;

function readClasses(head: Section): Map<string, string[]> {
  const classes = new Map<string, string[]>();
  head.all(['class'], ({ argument, value }) => {
    const members = classes.get(argument) ?? [];
    members.push(...value.split(/\s+/).flatMap(readMember));
    classes.set(readName(argument), members);
  });
  return classes;
}

function readTables(head: Section): Map<string, Map<string, string[]>> {
  const tables = new Map<string, Map<string, string[]>>();
  head.all(['table'], ({ argument, value }) => {
    const rows = tables.get(argument) ?? new Map<string, string[]>();
    const [, written = '', others = ''] = ROW.exec(value) ?? [];
    const alternatives = others.split('/').map(text => text.trim());
    if (alternatives.includes('') || hasWildcard(written))
      refuse(
        'A row is a word, >, and its alternatives with / between them.',
        'সারিতে থাকে একটি শব্দ, >, তারপর / দিয়ে আলাদা করা বিকল্পগুলো।',
      );
    atMost(LIMITS.linesOfAKind, alternatives.length, { en: 'alternatives in a row', bn: 'সারিতে বিকল্প' });
    for (const word of readMember(written)) {
      if (rows.has(word)) refuse(`“${word}” has a row already.`, `“${word}”-এর সারি আগেই আছে।`);
      rows.set(word, alternatives);
    }
    tables.set(readName(argument), rows);
  });
  return tables;
}

function readDeclaration(head: Section): RuleFile['declaration'] {
  const summary = (keyword: string): string => head.one(keyword, text => text) ?? refuseMissing(keyword);
  return {
    severity: head.one('severity', text => oneOf(text, SEVERITIES)) ?? 'warning',
    summary: { en: summary('summary-en'), bn: summary('summary-bn') },
  };
}

export interface RuleSource {
  /** The file's name without its ending. */
  readonly name: string;
  readonly text: string;
  /** What stands before the name in the rule's id. */
  readonly prefix?: string;
  /** A rule of this name is written in code, which gives its severity and summary. */
  readonly hasCode?: boolean;
}

function read({ name, text, prefix = '', hasCode }: RuleSource): RuleFile {
  const id = prefix + readName(name);
  const groups: Entry[][] = [[]];
  for (const entry of entriesOf(text)) {
    if (entry.keyword === 'pattern') groups.push([]);
    groups[groups.length - 1].push(entry);
  }
  const head = new Section(groups[0], hasCode ? { class: HEAD.class, table: HEAD.table } : HEAD);
  const [classes, tables] = [readClasses(head), readTables(head)];
  const declaration = hasCode ? undefined : readDeclaration(head);
  if (groups.length === 1) refuseMissing('pattern');
  return {
    id,
    name,
    declaration,
    classes: [...classes],
    tables: [...tables].map(([table, rows]) => [table, [...rows]]),
    patterns: readPatterns(groups.slice(1), new Scope(classes, tables)),
  };
}

/** Reads any text, in time that is linear in its length, to a rule or to its first mistake. */
export function readRuleFile(source: RuleSource): RuleFile | Mistake {
  try {
    return atLine(1, () => read(source));
  } catch (error) {
    if (error instanceof Refusal) return { line: error.line ?? 1, message: error.complaint };
    throw error;
  }
}

export const isMistake = (result: RuleFile | Mistake): result is Mistake => 'line' in result;
