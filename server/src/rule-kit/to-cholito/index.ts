import { wordTable } from '../../knowledge/word-tables';
import { type Cursor, wordsOf } from '../../syntax/cursor';
import type { Fix } from '../../text/span';
import { spanning } from '../proposals';
import type { DocumentFacts, Rule, Sentence } from '../rule';
import { nonStandardWords } from '../standard-forms';
import { hiddenNegation, lookAlikeVerb } from './look-alikes';
import { oldWord } from './old-words';
import { rareForm } from './rare-forms';
import { allowsDoubtfulChanges, mayBeOtherWord, registerOf, tallyRegister } from './text-register';

const MIN_CONFIDENCE = 0.45;

export interface Conversion extends Fix {
  /** For a change that only the rest of the document can justify. */
  readonly holds?: (document: DocumentFacts) => boolean;
}

/** What the `register` and `dialect` rules would flag, and so is changed in any text. */
function plainChanges(sentence: Sentence): Map<Cursor, Fix> {
  const changes = new Map<Cursor, Fix>();
  for (const { word, start, end, standards, confidence } of nonStandardWords(sentence)) {
    // নাহি জানি is "I do not know", which নেই cannot say.
    const negatesNext =
      word.isIn('negation-before-verb') && word.next.kind === 'word' && !word.next.isIn('clause-link');
    if (confidence >= MIN_CONFIDENCE && !negatesNext && !mayBeOtherWord(word))
      changes.set(word, { start, end, text: standards[0] });
  }
  return changes;
}

function doubtfulChange(sentence: Sentence, word: Cursor, isPlain: boolean): Fix | undefined {
  const negation = hiddenNegation(word);
  if (negation) return { ...spanning(word.previous, word), text: negation };
  // Both verbs of বলিয়া কহিয়া would become বলে.
  const paired = word.previous.isIn('first-of-pair') ? wordTable('second-of-pair').get(word.key)?.[0] : undefined;
  const text =
    paired ?? lookAlikeVerb(sentence, word) ?? oldWord(word) ?? (isPlain ? undefined : rareForm(sentence, word));
  return text === undefined ? undefined : { ...spanning(word), text };
}

/** The edits that put a sentence's sadhu and dialect words into standard cholito, in order and never overlapping. */
export function toCholito(sentence: Sentence): Conversion[] {
  const plain = plainChanges(sentence);
  const isSadhu = registerOf(sentence) === 'sadhu';
  const changes = wordsOf(sentence.tokens).flatMap((word): Conversion[] => {
    const sure = plain.get(word);
    const doubtful =
      word.kind === 'word' && !word.isIn('never-converted')
        ? doubtfulChange(sentence, word, sure !== undefined)
        : undefined;
    if (!doubtful) return sure ? [sure] : [];
    return [isSadhu || sure ? doubtful : { ...doubtful, holds: allowsDoubtfulChanges }];
  });
  // A verb and its নাই are one change, which takes the place of the verb's own.
  return changes.filter((change, index) => change.end <= (changes.at(index + 1)?.start ?? Infinity));
}

const UNSEEN = { en: '', bn: '' };

/** As a rule, conversion gets what every fix gets: the markup and the document's encoding are kept. */
export const conversion: Rule = {
  id: 'conversion',
  severity: 'hint',
  summary: UNSEEN,
  examples: [],
  check(sentence, reporter) {
    tallyRegister(sentence, reporter);
    for (const { holds, ...fix } of toCholito(sentence))
      reporter.propose({ ...spanning(fix), message: UNSEEN, confidence: 1, fixes: [fix], holds });
  },
};
