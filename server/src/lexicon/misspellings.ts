import { attachEnding } from '../morphology/nouns';
import { beginsWithMisspelling, isInflectedLoanword, listedMisspelling, type Misspelling } from './listed';
import type { Entries, Entry } from './entry';
import { fromPart, startsOfMisspeltTails } from './misspelt-part';
import { fromMovedSign } from './moved-sign';
import { fromStem } from './misspelt-stem';

/** As a log count. An inflected form that edited text prints this often, and oftener than its correction, is another word. */
const PRINTED = Math.log(8);

const EVERYDAY = Math.log(200);

/** Spares most words their analysis: whatever derives a misspelling below asks for a listed part, or for one of these letters. */
const mayDerive = ({ key, edited }: Entry): boolean =>
  beginsWithMisspelling(key) ||
  TELLING_LETTERS.test(key) ||
  (edited <= PRINTED && startsOfMisspeltTails(key).length > 0);

/** What server/data/misspellings.tsv says of a word, or of its stem. */
export function findMisspelling(word: Entry, words: Entries): Misspelling | undefined {
  if (!mayDerive(word)) return undefined;
  const listed = listedMisspelling(word.key);
  if (listed || word.isListedAsRight) return listed;
  const derived =
    fromStem(word.key) ??
    beforeColon(word.key) ??
    fromSandhi(word, words) ??
    (word.edited > PRINTED || word.isInDictionary ? undefined : fromRareWord(word, words));
  const isOtherWord =
    derived && (word.isHeadword || (word.edited > PRINTED && word.edited > words.get(derived.rights[0]).edited + 1));
  return isOtherWord ? undefined : derived;
}

/** For a word that no dictionary holds and edited text hardly prints. Its mended form may still hold a listed misspelling. */
function fromRareWord(word: Entry, words: Entries): Misspelling | undefined {
  const found =
    fromLoanword(word.key) ??
    fromOpenVowel(word) ??
    fromLooseEnding(word, words) ??
    fromLookalike(word, words) ??
    fromMovedSign(word, words) ??
    fromPart(word, words);
  if (!found) return undefined;
  const [mended] = found.rights;
  const further = words.get(mended).isInDictionary ? undefined : (listedMisspelling(mended) ?? fromStem(mended));
  return further ? { rights: further.rights, isExact: false, isOld: false } : found;
}

/** The letters that only words from Sanskrit have, and what a loanword has in their place. */
const IN_LOANWORDS: Readonly<Record<string, string>> = {
  'ী': 'ি',
  'ূ': 'ু',
  ঈ: 'ই',
  ঊ: 'উ',
  ণ: 'ন',
  ষ্ট: 'স্ট',
  এ্যা: 'অ্যা',
};
const SANSKRIT_LETTERS = new RegExp(Object.keys(IN_LOANWORDS).join('|'), 'g');

/** Those, a visarga, chandrabindu or reph, an opening আ, an এ within the word, what a stem's last ৎ or ং becomes before an ending, and the `LOOKALIKES`. */
const TELLING_LETTERS = new RegExp(`${SANSKRIT_LETTERS.source}|[ঃঁ]|র্|^আ|.এ|[তঙৎ]ে|[\\u09bc\\u200d]্য`);

/** A listed loanword that is spelt as if it came from Sanskrit: ফীড, লিষ্ট. */
function fromLoanword(key: string): Misspelling | undefined {
  const right = key.replace(SANSKRIT_LETTERS, letters => IN_LOANWORDS[letters]);

  const isListed = right !== key && isInflectedLoanword(right);
  return isListed ? { rights: [right], isExact: false, isOld: true } : undefined;
}

/** Before a voiced consonant a visarga becomes a reph: পুনঃগঠন, পুনর্গঠন. */
const VISARGA_BEFORE_VOICED = /ঃ(?=[গঘজঝদধনবভমযল])/;

function fromSandhi(word: Entry, words: Entries): Misspelling | undefined {
  const right = word.key.replace(VISARGA_BEFORE_VOICED, 'র্');
  return right !== word.key && words.get(right).edited > word.edited
    ? { rights: [right], isExact: false, isOld: false, reason: 'sandhi' }
    : undefined;
}

/** A final visarga mostly stands for a colon, and the word before it may be listed. */
function beforeColon(key: string): Misspelling | undefined {
  const listed = key.endsWith('ঃ') ? listedMisspelling(key.slice(0, -1)) : undefined;
  return listed && { ...listed, rights: listed.rights.map(right => `${right}ঃ`) };
}

const MIN_OPEN_VOWEL_LENGTH = 6;

/** The first sound of "app", written আ as in Latin letters: আপ্লিকেশন. */
function fromOpenVowel({ key, entry }: Entry): Misspelling | undefined {
  const right = key.replace(/^আ/, 'অ্যা');
  return entry < 0 && key.length >= MIN_OPEN_VOWEL_LENGTH && right !== key && isInflectedLoanword(right)
    ? { rights: [right], isExact: false, isOld: false }
    : undefined;
}

/** After a consonant an ending takes the vowel's sign, and after ং a glide too: ফাইলএর, ফাইলের; ব্যাংকিংএ, ব্যাংকিংয়ে. */
function fromLooseEnding({ key }: Entry, words: Entries): Misspelling | undefined {
  const [, stem, rest] = /^(.{3,}[ক-হং])এ(র[ইও]?|)$/.exec(key) ?? [];
  const right =
    stem && (words.get(stem).isInDictionary || words.get(stem).edited > EVERYDAY)
      ? attachEnding(stem, `এ${rest}`)
      : undefined;
  return right && words.get(right).edited >= words.get(key).edited
    ? { rights: [right], isExact: false, isOld: false }
    : undefined;
}

/** What a keyboard makes of the right keys in the wrong way. */
const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  // ৎ takes no vowel: জগৎে, জগৎএর.
  [/ৎ[েএ](?=র?[ইও]?$)/, 'তে'],
  // A joiner keeps র from becoming a reph, which only an English sound needs: পর‍্যায়.
  [/(?<=.)র\u200d্য/, 'র্য'],
  // ড় stands in for the র that would become one: ড়্যাব.
  [/^ড\u09bc্য/, 'র\u200d্য'],
];

function fromLookalike({ key, edited }: Entry, words: Entries): Misspelling | undefined {
  const right = LOOKALIKES.reduce((word, [typed, meant]) => word.replace(typed, meant), key);
  return right !== key && words.get(right).edited > edited
    ? { rights: [right], isExact: false, isOld: false }
    : undefined;
}
