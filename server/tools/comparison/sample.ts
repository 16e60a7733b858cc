import { DEFAULT_OPTIONS, type LintOptions } from '../../src/linter/options';
import { hashText } from '../../src/ngram/vocabulary';
import { append } from '../../src/text/append';
import { isHeldOut } from '../translation/parallel';
import { checkRows, type Row } from './catalogue';

const SAMPLE_SIZE = 100;

/** Prints how many findings each rule has, and a sample of those of some rules, to be read and judged. */
export async function printSamples(
  rows: readonly Row[],
  rules: readonly string[],
  heldOut: boolean,
  glossary: LintOptions['glossary'],
): Promise<void> {
  const products = new Map<string, Row[]>(),
    lines = new Map<string, string[]>();
  for (const row of rows) append(products, row.product, row);
  for (const own of products.values()) {
    for (const [index, findings] of (await checkRows(own, { ...DEFAULT_OPTIONS, glossary })).entries()) {
      const { english, bangla, product } = own[index];
      if (isHeldOut(english) !== heldOut) continue;
      for (const { rule, message } of findings) append(lines, rule, [english, bangla, message, product].join('\t'));
    }
  }
  const rankOf = (line: string): number => hashText(line, 0, line.length);
  for (const [rule, all] of [...lines].sort()) {
    console.log(`${rule}: ${all.length}`);
    if (!rules.includes(rule)) continue;
    for (const [index, line] of all
      .sort((a, b) => rankOf(a) - rankOf(b))
      .slice(0, SAMPLE_SIZE)
      .entries())
      console.log(`${index + 1}\t${line}`);
  }
}
