import '../../../server/src/formats/entries/all';
import type { EntryFormat } from '../../../server/src/formats/entries/formats';
import { DEFAULT_OPTIONS, type LintOptions } from '../../../server/src/linter/options';
import { applyFix } from '../../../server/src/text/span';
import { findingsIn } from '../../../server/tools/comparison/catalogue';

export const json = (value: unknown) => JSON.stringify(value, undefined, 2);

/** Each finding's rule, the text that it underlines, and the whole file after its first fix. */
export async function found(format: EntryFormat, text: string, source?: string, options: Partial<LintOptions> = {}) {
  const findings = await findingsIn(format, text, source, { ...DEFAULT_OPTIONS, ...options });
  return findings.map(({ rule, start, end, message, fixes: [fix] }) => ({
    rule,
    message,
    underlined: text.slice(start, end),
    fixed: fix && applyFix(text, fix),
  }));
}

export const rulesOf = async (...given: Parameters<typeof found>) => (await found(...given)).map(({ rule }) => rule);

/** A source, its translation, the one rule that objects to it if any, and what the first fix makes of it. */
export type Case = readonly [source: string, translation: string, rule?: string, fixed?: string];

/** For a pair in a JSON catalogue: the rules that object, and the translation after the first fix. */
export async function verdictOn([source, translation]: Case, options?: Partial<LintOptions>) {
  const findings = await found('json', json({ a: translation }), json({ a: source }), options);
  const fixed = findings[0]?.fixed;
  return { rules: findings.map(({ rule }) => rule), fixed: fixed && JSON.parse(fixed).a };
}

export const expected = ([, , rule, fixed]: Case) => ({ rules: rule ? [rule] : [], fixed });

export const po = (entries: string, rule = 'nplurals=2; plural=n > 1;') =>
  `msgid ""\nmsgstr ""\n"Language: bn\\n"\n"Plural-Forms: ${rule}\\n"\n\n${entries}\n`;
