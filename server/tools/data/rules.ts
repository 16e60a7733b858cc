import { existsSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { pack, type PackedMap } from '../../src/knowledge/packed-map';
import type { Membership } from '../../src/patterns/anchors';
import { type CompiledPatterns, compilePatterns } from '../../src/patterns/compile';
import { isMistake, readRuleFile } from '../../src/patterns/reader';
import { RULE_FILE_ENDING, type RuleFile } from '../../src/patterns/rule-file';
import { DataError, dataFiles } from './data-file';

const CODE_FOLDER = join(__dirname, '../../src/rules');
/** A built-in file may name the rule that it adds to, so that a rule's patterns can be kept by topic. */
const ADDS_TO = /^adds-to: *(\S+)/m;

/** The files in rules/. A rule's code is in the file or folder of its name. */
export function readRules(folder: string): RuleFile[] {
  return dataFiles(join(folder, 'rules'), RULE_FILE_ENDING).map(path => {
    const text = readFileSync(path, 'utf8');
    const fileName = basename(path, RULE_FILE_ENDING);
    const name = ADDS_TO.exec(text)?.[1] ?? fileName;
    const hasCode = [name, `${name}.ts`].some(code => existsSync(join(CODE_FOLDER, code)));
    const result = readRuleFile({ name, hasCode, text: text.replace(ADDS_TO, '') });
    if (isMistake(result)) throw new DataError(`${relative('.', path)}:${result.line}: ${result.message.en}`);
    return { ...result, name: fileName };
  });
}

const packed = ({ groups, wildcards }: Membership<ReadonlyMap<string, string>>): Membership<PackedMap> => ({
  groups: pack(groups),
  wildcards,
});

export function compileRules(folder: string): CompiledPatterns<PackedMap> {
  const { anchors, ...rest } = compilePatterns(readRules(folder));
  return { ...rest, anchors: { ...anchors, word: packed(anchors.word), lemma: packed(anchors.lemma) } };
}
