import { readProse, type Format } from '../formats';
import { conversion } from '../rule-kit/to-cholito';
import type { Fix } from '../text/span';
import type { Steps } from '../text/steps';
import { ProseChecker } from './prose-checker';
import type { Models } from './models';
import type { LintOptions } from './options';

/** The edits that put a text into cholito, in order and never overlapping. Yields as `ProseChecker.checkInSteps` does. */
export function* cholitoEdits(models: Models, text: string, format: Format, options: LintOptions): Steps<Fix[]> {
  const { findings } = yield* new ProseChecker(models, options, { rules: [conversion] }).checkInSteps(
    readProse(text, format, options),
    text,
  );
  return findings.flatMap(({ fixes }) => fixes);
}
