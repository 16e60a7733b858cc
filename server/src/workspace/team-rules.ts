import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';

import { TEAM_PREFIX } from '../patterns/names';
import { isMistake, readRuleFile } from '../patterns/reader';
import { type Mistake, RULE_FILE_ENDING, type RuleFile } from '../patterns/rule-file';
import type { Message } from '../rule-kit/rule';
import { FileError, pathWithin, PROJECT_FOLDER, readIfPresent, reasonWithoutPath } from './files';

/** With the limits on each line, these bound the work that a project can ask for each word. */
export const TEAM_LIMITS = { files: 100, fileBytes: 100_000, sequences: 1000 };

/** A whole line of a rule file is at fault. */
export interface RuleProblem {
  readonly path: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly start: number;
  readonly end: number;
  readonly message: string;
  readonly inBangla: string;
}

const AFTER_LINE_BREAK = /(?<=\n|\r(?!\n))/;

function problemAt(path: string, text: string, { line, message }: Mistake): RuleProblem {
  const lines = text.split(AFTER_LINE_BREAK);
  const start = lines.slice(0, line - 1).join('').length;
  const content = lines[line - 1].trimEnd();
  const place = { line, column: 1, endLine: line, endColumn: content.length + 1, start, end: start + content.length };
  return { path, ...place, message: message.en, inBangla: message.bn };
}

const sequencesIn = ({ patterns }: RuleFile): number =>
  patterns.reduce((count, { sequences, exceptions }) => count + sequences.length + exceptions.length, 0);

const tooMany = (limit: number, en: string, bn: string): Message => ({
  en: `This rule is left out: a project may have ${limit} ${en}.`,
  bn: `নিয়মটি বাদ পড়েছে: একটি প্রকল্পে ${limit}টি ${bn} থাকতে পারে।`,
});

/** The rules in a project's .bangla-lint/rules. A file with a mistake is left out; a rule whose example fails still runs. */
export class TeamRules {
  /** Without `checkExamples`, which takes the models, the rules are only read. */
  constructor(private readonly checkExamples?: ExampleCheck) {}

  rules: RuleFile[] = [];
  problems: RuleProblem[] = [];
  /** Also of the files that were left out. */
  ids: string[] = [];
  private readonly seen = new Set<string>();

  /** The folder and every rule file that it has held, so that the problems of a deleted one can be taken back. */
  get paths(): string[] {
    return [...this.seen];
  }

  /** Never fails: what cannot be read is in `problems`. */
  reload(root: string): void {
    [this.rules, this.problems, this.ids] = [[], [], []];
    const folder = join(root, PROJECT_FOLDER, 'rules');
    this.attempt(folder, () => {
      const names = existsSync(folder) ? readdirSync(folder).sort() : [];
      // Editors keep their lock and swap files under hidden names.
      const paths = names
        .filter(name => name.endsWith(RULE_FILE_ENDING) && !name.startsWith('.'))
        .map(name => join(folder, name));
      this.ids = paths.map(path => TEAM_PREFIX + basename(path, RULE_FILE_ENDING));
      for (const path of paths.slice(0, TEAM_LIMITS.files)) this.attempt(path, () => this.load(root, path));
      for (const path of paths.slice(TEAM_LIMITS.files, TEAM_LIMITS.files + 1))
        this.refuse(path, tooMany(TEAM_LIMITS.files, 'rule files', 'নিয়মের ফাইল'));
    });
  }

  private load(root: string, path: string): void {
    // A mistake quotes its line, which must not be one of some other file on the machine.
    if (pathWithin(realpathSync(root), realpathSync(path)) === undefined)
      throw new FileError(path, 'a link that leads out of the project');
    if (statSync(path).size > TEAM_LIMITS.fileBytes)
      throw new FileError(path, `larger than ${TEAM_LIMITS.fileBytes} bytes`);
    const text = readIfPresent(path);
    const rule = readRuleFile({ name: basename(path, RULE_FILE_ENDING), prefix: TEAM_PREFIX, text });
    if (isMistake(rule)) this.problems.push(problemAt(path, text, rule));
    else if ([...this.rules, rule].reduce((count, each) => count + sequencesIn(each), 0) > TEAM_LIMITS.sequences)
      this.refuse(path, tooMany(TEAM_LIMITS.sequences, '“match” and “except” lines', '“match” ও “except” লাইন'));
    else {
      this.rules.push(rule);
      for (const mistake of this.checkExamples?.(rule) ?? []) this.problems.push(problemAt(path, text, mistake));
    }
  }

  private attempt(path: string, work: () => void): void {
    this.seen.add(path);
    try {
      work();
    } catch (error) {
      const reason = reasonWithoutPath(error);
      this.refuse(path, { en: `Cannot be used: ${reason}.`, bn: `ব্যবহার করা যাচ্ছে না: ${reason}।` });
    }
  }

  private refuse(path: string, message: Message): void {
    this.seen.add(path);
    this.problems.push(problemAt(path, '', { line: 1, message }));
  }
}

export type ExampleCheck = (rule: RuleFile) => readonly Mistake[];
