import { banglaWordsOf, commandOf, verbLemma } from '../../src/translation/bangla-words';
import { commandSigns } from '../../src/translation/commands';
import type { Dictionary } from '../../src/translation/dictionary';
import { englishSentences } from '../../src/translation/english/sentences';
import type { Grammar } from '../../src/translation/grammar';
import type { Pair } from './parallel';
import { type Observation, regress } from './regression';

/** Set on the development part. */
const RESTRAINT = { shrinkage: 2, leastUses: 1 };

/** 1 for a label that was translated as a command, and 0 for one translated with no verb. */
export function commandObservations(pairs: readonly Pair[], dictionary: Dictionary, grammar: Grammar): Observation[] {
  return pairs.flatMap(({ source, references }) => {
    const sentences = englishSentences(source),
      signs = sentences.length === 1 ? commandSigns(sentences[0].tokens, dictionary, grammar) : undefined;
    if (!signs) return [];
    const words = banglaWordsOf(references[0].normalize('NFC')),
      [last = ''] = words.slice(-1);
    if (last.endsWith('ন') && commandOf(words)) return { signs, value: 1 };
    // Some teams put a command as a noun, with the verb's word last: ফাইল সংরক্ষণ. That says nothing either way.
    const isDeed = dictionary
      .find(sentences[0].tokens[0].key)
      .some(({ senses }) => senses.some(sense => sense.words[0] === last));
    return isDeed || verbLemma(last) ? [] : { signs, value: 0 };
  });
}

export const learnCommands = (pairs: readonly Pair[], dictionary: Dictionary, grammar: Grammar): string =>
  regress(commandObservations(pairs, dictionary, grammar), RESTRAINT);
