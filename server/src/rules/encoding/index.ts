import { memoise } from '../../text/memo';
import { repairEncoding } from '../../text/normalise';
import { type Cursor, wordsOf } from '../../syntax/cursor';
import { isConsonant } from '../../text/script';
import { replacements, spanning } from '../../rule-kit/proposals';
import type { Message, Reporter, Rule, Sentence } from '../../rule-kit/rule';
import { modernRate } from '../../rule-kit/word-classes';
import { checkDebris, CLUSTER } from './debris';

const LOOKALIKE: Message = {
  en: 'This word is built from the wrong characters. It may look right, but searching will not find it.',
  bn: 'শব্দটি ভুল অক্ষর দিয়ে গড়া। দেখতে ঠিক মনে হলেও খুঁজলে এটি পাওয়া যাবে না।',
};
const STRAY_SIGN: Message = {
  en: 'A vowel sign or hasanta needs a consonant of its own before it.',
  bn: 'কারচিহ্ন বা হসন্তের ঠিক আগে একটি ব্যঞ্জনবর্ণ থাকতে হয়।',
};

const MISPLACED_SIGN: Message = {
  en: 'A sign stands before or after the wrong letter.',
  bn: 'একটি চিহ্ন ভুল বর্ণের আগে বা পরে বসেছে।',
};

/** A moved sign must outrank the spelling rule, which sees only the lookalike: আকোশ for আকাশে. */
const CONFIDENCE = { movedSign: 1, lookalike: 0.99, straySign: 0.97 };

/** After a sign on its own, these show that it is being talked about: ি-কার. */
const NAMES_SIGN = /^(?:[-)]| ?কার)/;
const LEADING_SIGN = /^[া-্]+/;
const CLASHING_SIGNS = /([া-ৌ])([া-ৌ])/;

const SIGN_AND_LETTER = /^(.)(.\u09bc?)/;
const HALF_TA = 'ত্',
  KHANDA_TA = 'ৎ';
const FINAL_HALF_TA = new RegExp(`${HALF_TA}$`);
/** ব with a dot stands for র, which needs a joiner to keep its shape before ্য. */
const RA_WITH_YA = { dotted: 'ব\u09bc্য', joined: 'র\u200d্য' };

const mend = (written: string): string =>
  repairEncoding(written.normalize('NFC').replaceAll(RA_WITH_YA.dotted, RA_WITH_YA.joined));

/** Older keyboards type ি, ে and ৈ before their consonant, and a faulty conversion leaves them there. */
const EARLY_SIGN = new RegExp(`([িেৈ])(${CLUSTER})`, 'g');
const FIRST_EARLY_SIGN = new RegExp(`(?<=^|[া-ৌ]ঁ?)${EARLY_SIGN.source}`);
/** One reading is certain if edited text prints it so many times as often as any other. */
const DOMINANCE = 50;

/** The word with a sign that has no consonant moved after the next one; and with all later signs moved too. */
function withSignsMoved(word: string): string[] {
  const at = word.search(FIRST_EARLY_SIGN);
  if (at < 0) return [];
  return [word.replace(FIRST_EARLY_SIGN, '$2$1'), word.slice(0, at) + word.slice(at).replace(EARLY_SIGN, '$2$1')].map(
    mend,
  );
}

const NASAL = 'ঁ';
const ASSAMESE = { ra: 'ৰ', wa: 'ৱ' };

/** A chandrabindu that was typed out of turn may belong to another letter: তাদঁের. */
function withNasalMoved(sentence: Sentence, { key }: Cursor): string[] {
  if (!key.includes(NASAL)) return [];
  const isMoved = (other: string): boolean =>
    other.includes(NASAL) && other.replace(NASAL, '') === key.replace(NASAL, '');
  return sentence
    .word(key)
    .corrections.map(correction => correction.key)
    .filter(isMoved);
}

function reportLookalike(sentence: Sentence, token: Cursor, written: string, reporter: Reporter): void {
  const readings = [
    ...new Set([mend(written), ...withSignsMoved(written.normalize('NFC')), ...withNasalMoved(sentence, token)]),
  ]
    .map(text => ({ text, rate: modernRate(sentence, text) }))
    .sort((a, b) => b.rate - a.rate);
  const [best, ...others] = readings;
  // Arabic and Sanskrit words are written with ত্ on purpose.
  if (best.rate === 0 && best.text === written.normalize('NFC').replace(FINAL_HALF_TA, KHANDA_TA)) return;
  // So are Assamese names with its two letters, of which ৱ is no র at all.
  if (best.rate === 0 && written.includes(ASSAMESE.wa)) return;
  const mayBeAssamese = best.rate === 0 && written.includes(ASSAMESE.ra);
  const isMoved = best.text !== mend(written);
  reporter.propose({
    ...spanning(token),
    confidence: isMoved ? CONFIDENCE.movedSign : CONFIDENCE.lookalike,
    certain: !mayBeAssamese && others.every(({ rate }) => best.rate > DOMINANCE * rate),
    message: isMoved ? MISPLACED_SIGN : LOOKALIKE,
    fixes: replacements(
      token,
      readings.filter(({ rate }, rank) => rank === 0 || rate > 0 || best.rate === 0).map(({ text }) => text),
    ),
  });
}

type Fault = 'none' | 'lookalike' | 'stray';

const faultIn = memoise((written): Fault => {
  const word = written.normalize('NFC');
  // Alone, it is a letter being talked about, and no stand-in for ৎ.
  const repaired = word === HALF_TA ? word : repairEncoding(word);
  return LEADING_SIGN.test(repaired) || CLASHING_SIGNS.test(repaired)
    ? 'stray'
    : repaired === word
      ? 'none'
      : 'lookalike';
});

function reportStraySign(sentence: Sentence, token: Cursor, reporter: Reporter): void {
  const { key, previous } = token;
  const sign = LEADING_SIGN.exec(key)?.[0];
  if (sign === key && (token.quoted || NAMES_SIGN.test(sentence.text.slice(token.end)))) return;
  const mended = [
    ...(sign ? [key.slice(sign.length)] : ['$1', '$2'].map(kept => key.replace(new RegExp(CLASHING_SIGNS, 'g'), kept))),
    ...withSignsMoved(key),
    // Or the sign was just typed a moment too soon.
    ...(sign ? [key.replace(SIGN_AND_LETTER, '$2$1')] : []),
  ];
  const options = replacements(
    token,
    mended.filter(word => word !== key && word !== ''),
  ).map(fix => ({ fix, rate: modernRate(sentence, fix.text) }));
  if (sign && previous.kind === 'word' && isConsonant(previous.key.at(-1))) {
    // A known word that a space has split is likelier than any short word that the rest may spell.
    const rate = modernRate(sentence, previous.key + key) > 0 ? Number.MAX_VALUE : 0;
    options.push({ fix: { start: previous.end, end: token.start, text: '' }, rate });
  }
  reporter.propose({
    ...spanning(token),
    confidence: CONFIDENCE.straySign,
    message: STRAY_SIGN,
    fixes: options.sort((a, b) => b.rate - a.rate).map(({ fix }) => fix),
  });
}

export const encoding: Rule = {
  id: 'encoding',
  severity: 'error',
  summary: {
    en: 'Letters built from the wrong characters, such as অ + া for আ, and vowel signs that are doubled or have no consonant. They defeat search and screen readers.',
    bn: 'ভুল অক্ষরে গড়া বর্ণ (যেমন আ-এর বদলে অ + া) এবং বাড়তি বা ব্যঞ্জনহীন কারচিহ্ন। এতে শব্দ খুঁজে পাওয়া যায় না, স্ক্রিন রিডারও ভুল পড়ে।',
  },
  examples: [
    { wrong: 'অ\u09beজ আকাশ পরিষ্কার।', right: 'আজ আকাশ পরিষ্কার।' },
    { wrong: 'ঘরে আল\u09be\u09c7 জ্বলছে।', right: 'ঘরে আলো জ্বলছে।' },
  ],
  check(sentence, reporter) {
    checkDebris(sentence, reporter);
    const { tokens, text } = sentence;
    for (const token of wordsOf(tokens)) {
      if (token.kind !== 'word') continue;
      // The key is the quicker to look up, and most words are written as their keys.
      const written =
        token.end - token.start === token.key.length && text.startsWith(token.key, token.start)
          ? token.key
          : text.slice(token.start, token.end);
      const fault = faultIn(written);
      if (fault === 'stray') reportStraySign(sentence, token, reporter);
      else if (fault === 'lookalike') reportLookalike(sentence, token, written, reporter);
    }
  },
};
