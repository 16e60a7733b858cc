import { wordClass } from '../../knowledge/word-classes';
import { wordTable } from '../../knowledge/word-tables';
import { inflectPronoun } from '../../morphology/pronouns';
import { preferredTermsOf } from '../../rule-kit/house-style/preferred-terms';
import { regionalSpellings, variantSpellings } from '../../rule-kit/house-style/variants';
import { tagOf } from '../../rule-kit/own-variant';
import type { Reporter, Rule, Sentence } from '../../rule-kit/rule';
import { isNarration } from '../../rule-kit/speech';
import type { Cursor } from '../../syntax/cursor';
import { isPronoun, readWord } from '../../syntax/words';
import { overlaps } from '../../text/span';
import { PREVAILING_RATIO, propose } from './habit';
import { tokensThat } from '../../rule-kit/sieve';
import { NUMBER_KEY } from '../../text/scanner';

const openingVariants = tokensThat(({ key }) => variantSpellings().mayOpenWith(key));

function checkSpellings(sentence: Sentence, reporter: Reporter): void {
  const found = openingVariants(sentence).length > 0 ? variantSpellings().find(sentence) : [];
  if (found.length === 0) return;
  // Where the project has made the choice, the document's habit does not count.
  const settled = [
    ...preferredTermsOf(sentence.style).find(sentence),
    ...(sentence.style.spellingProfile === 'either' ? [] : regionalSpellings().find(sentence)),
  ];
  for (const {
    start,
    end,
    value: { group, place },
    inflect,
  } of found) {
    const form = group[place];
    if (settled.some(match => overlaps(match, { start, end }))) continue;
    reporter.tally(tagOf(form));
    for (const rival of group.filter(word => word !== form)) {
      const message = {
        en: `Elsewhere this document writes “${rival}”.`,
        bn: `এই লেখার অন্য জায়গায় “${rival}” লেখা হয়েছে।`,
      };
      propose({ start, end, form, rival, message, fix: inflect(rival) }, reporter);
    }
  }
}

const DIGITS = { bangla: '০১২৩৪৫৬৭৮৯', latin: '0123456789' };
const DIGIT_MESSAGES = {
  bangla: {
    en: 'Elsewhere this document writes numbers in Bangla digits.',
    bn: 'এই লেখার অন্য জায়গায় সংখ্যা বাংলা অঙ্কে লেখা হয়েছে।',
  },
  latin: {
    en: 'Elsewhere this document writes numbers in Latin digits.',
    bn: 'এই লেখার অন্য জায়গায় সংখ্যা ইংরেজি অঙ্কে লেখা হয়েছে।',
  },
};

const PLAIN_NUMBER = /^(?:[\d,]+(?:\.\d+)?|[০-৯,]+(?:\.[০-৯]+)?)[\u0980-\u09e3]*$/;
const LATIN_DIGIT = /\d/;
const ANY_DIGIT = /\p{Nd}/gu;

/** Only a number among Bangla words counts: Windows 10, HTTP 404 and version 1.2.3 keep their digits in any document. */
function checkDigits({ text }: Sentence, { start, end, previous, next }: Cursor, reporter: Reporter): void {
  const written = text.slice(start, end);
  const isAmongWords = (previous.isEdge || previous.kind === 'word') && next.kind === 'word';
  if (!isAmongWords || !PLAIN_NUMBER.test(written)) return;
  const [form, rival] = LATIN_DIGIT.test(written) ? (['latin', 'bangla'] as const) : (['bangla', 'latin'] as const);
  reporter.tally(tagOf(form));
  const fix = written.replace(ANY_DIGIT, digit => DIGITS[rival][DIGITS[form].indexOf(digit)]);
  propose({ start, end, form, rival, message: DIGIT_MESSAGES[rival], fix }, reporter);
}

const OPENS_WITH_DASH = /^[-–—]/;
const SPOKEN = tagOf('spoken');

/** Characters in a story address each other as they please, so quoted speech does not count, and much of it or of “আমি” silences the check. */
function checkAddress(sentence: Sentence, token: Cursor, reporter: Reporter): void {
  const addresses = wordTable('other-address');
  const pronoun = token.pronouns.find(({ lemma }) => addresses.has(lemma));
  const counterpart = pronoun && addresses.get(pronoun.lemma)?.[0];
  if (!counterpart) return;
  const [respectful, familiar] = wordClass('address');
  const [form, rival] = pronoun.person === 'honorific' ? [respectful, familiar] : [familiar, respectful];
  const spoken = token.quoted || OPENS_WITH_DASH.test(sentence.text);
  reporter.tally(spoken ? SPOKEN : tagOf(form));
  if (spoken) return;
  const isTold = isNarration(sentence);
  // A subject cannot change without its verb.
  const other = pronoun.case === 'nominative' ? undefined : inflectPronoun(counterpart, pronoun.case);
  propose(
    {
      start: token.start,
      end: token.end,
      form,
      rival,
      message: {
        en: `Elsewhere this document addresses the reader as “${rival}”.`,
        bn: `এই লেখার অন্য জায়গায় পাঠককে “${rival}” বলা হয়েছে।`,
      },
      fix: other && other + (pronoun.emphatic ?? ''),
      unless: document => !isTold(document) || PREVAILING_RATIO * document.count(SPOKEN) > document.count(tagOf(rival)),
    },
    reporter,
  );
}

const numbersAndPronouns = tokensThat(({ key }) => key.startsWith(NUMBER_KEY) || isPronoun(readWord(key)));

export const consistency: Rule = {
  id: 'consistency',
  severity: 'information',
  summary: {
    en: 'Both forms are right, but a document should keep to one: one spelling of a word, one kind of digits, one way to address the reader.',
    bn: 'দুটি রূপই ঠিক, তবে একটি লেখায় একটিই রাখা ভালো: শব্দের একটি বানান, এক রকম অঙ্ক, পাঠককে এক রকম সম্বোধন।',
  },
  examples: [
    {
      wrong: 'কোনো ভয় নেই। কোনো বাধা নেই। কোনো সমস্যা নেই। কোনো চিন্তা নেই। কোনও কারণ নেই।',
      right: 'কোনো ভয় নেই। কোনো বাধা নেই। কোনো সমস্যা নেই। কোনো চিন্তা নেই। কোনো কারণ নেই।',
    },
  ],
  check(sentence, reporter) {
    checkSpellings(sentence, reporter);
    for (const word of numbersAndPronouns(sentence)) {
      if (word.kind === 'number') checkDigits(sentence, word, reporter);
      else if (!isPronoun(word)) continue;
      else if (word.isIn('narrator')) reporter.tally(SPOKEN);
      else checkAddress(sentence, word, reporter);
    }
  },
};
