import { readProse, type Format } from '../formats';
import type { Rule } from '../rule-kit/rule';
import { toCholito } from '../rule-kit/to-cholito';
import { tallyRegister } from '../rule-kit/to-cholito/text-register';
import type { Fix } from '../text/span';
import type { Steps } from '../text/steps';
import { ProseChecker } from './prose-checker';
import type { Models } from './models';
import type { LintOptions } from './options';

const UNSEEN = { en: '', bn: '' };

/** As a rule, conversion gets what every fix gets: the markup and the document's encoding are kept. */
const conversion: Rule = {
  id: 'conversion',
  severity: 'hint',
  summary: UNSEEN,
  examples: [],
  check(sentence, reporter) {
    tallyRegister(sentence, reporter);
    for (const { holds, ...fix } of toCholito(sentence))
      reporter.propose({ start: fix.start, end: fix.end, message: UNSEEN, confidence: 1, fixes: [fix], holds });
  },
};

/** The edits that put a text into cholito, in order and never overlapping. Yields as `ProseChecker.checkInSteps` does. */
export function* cholitoEdits(models: Models, text: string, format: Format, options: LintOptions): Steps<Fix[]> {
  const { findings } = yield* new ProseChecker(models, options, { rules: [conversion] }).checkInSteps(
    readProse(text, format, options),
    text,
  );
  return findings.flatMap(({ fixes }) => fixes);
}
