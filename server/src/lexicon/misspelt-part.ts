// Compounds are made freely, so no list has all in which a listed misspelling is a part: পরিক্ষাকেন্দ্র, সারাজীবণ.
import { HASANTA } from '../text/script';
import type { Entries, Entry } from './entry';
import { NAME } from './lexicon-data';
import { beginsWithMisspelling, listedMisspelling, type Misspelling } from './listed';
import { fromStem } from './misspelt-stem';
import { MAX_SEARCHED_LENGTH } from './word-filter';

/** A shorter misspelling, or a shorter word beside it, is a part by chance. */
const LEAST_LENGTH = { misspelt: 4, other: 3, otherOfUnseen: 4 };
/** As a log count. */
const FAMILIAR = Math.log(20);

const startsSyllable = (key: string, at: number): boolean =>
  key[at] >= 'অ' && key[at] <= 'হ' && key[at - 1] !== HASANTA;

/** Where a last part may start that is a listed misspelling, which is quick to tell. */
export function startsOfMisspeltTails(key: string): number[] {
  const starts: number[] = [];
  if (key.length > MAX_SEARCHED_LENGTH) return starts;
  for (let cut = LEAST_LENGTH.other; cut <= key.length - LEAST_LENGTH.misspelt; cut++)
    if (startsSyllable(key, cut) && beginsWithMisspelling(key.slice(cut))) starts.push(cut);
  return starts;
}

/** The corpus has the mended whole oftener, or else the other part is plainly a word. An old spelling lives on in names. */
function isBorneOut(word: Entry, right: string, { isOld }: Misspelling, other: string, words: Entries): boolean {
  if (words.get(right).edited > word.edited) return true;
  if (isOld || other.length < LEAST_LENGTH.otherOfUnseen || words.lexicon.flagsOf(word.key) & NAME) return false;
  const { isInDictionary, standing } = words.get(other);
  return isInDictionary && standing >= FAMILIAR && words.get(right).standing >= word.standing;
}

/** Inside a compound a word like প্রাণী does end in ি: প্রাণিবিজ্ঞান. */
const isShortened = (head: string, [right]: readonly string[]): boolean => head.replace(/ি$/, 'ী') === right;

function fromHead(word: Entry, words: Entries): Misspelling | undefined {
  const { key } = word;
  for (let cut = Math.min(key.length - LEAST_LENGTH.other, MAX_SEARCHED_LENGTH); cut >= LEAST_LENGTH.misspelt; cut--) {
    const listed = listedMisspelling(key, cut);
    if (!listed || listed.isExact || isShortened(key.slice(0, cut), listed.rights)) continue;
    const right = listed.rights[0] + key.slice(cut);
    if (isBorneOut(word, right, listed, key.slice(cut), words)) return { ...listed, rights: [right] };
  }
  return undefined;
}

function fromTail(word: Entry, words: Entries): Misspelling | undefined {
  const { key } = word;
  for (const cut of startsOfMisspeltTails(key)) {
    const [head, tail] = [key.slice(0, cut), key.slice(cut)];
    const listed = fromStem(tail);
    if (!listed || words.get(tail).isInDictionary) continue;
    const right = head + listed.rights[0];
    if (isBorneOut(word, right, listed, head, words)) return { ...listed, rights: [right] };
  }
  return undefined;
}

/** As a log of the ratio. */
const FAR_COMMONER = 3;

export function fromPart(word: Entry, words: Entries): Misspelling | undefined {
  const found = fromHead(word, words) ?? fromTail(word, words);
  if (!found) return undefined;
  // The other part may be misspelt too, or the whole be a slip for another word: পুর্নবাসন.
  const [mended] = found.rights;
  const [right] = (fromTail(words.get(mended), words) ?? found).rights;
  const least = Math.max(FAMILIAR, words.get(right).standing + FAR_COMMONER);
  const commoner = word.corrections.find(
    ({ key, standing, slip, isComposed }) =>
      standing > least && slip !== 'double' && !isComposed && key.length >= word.key.length,
  );
  return commoner ? { rights: [commoner.key], isExact: false, isOld: false } : { ...found, rights: [right] };
}
