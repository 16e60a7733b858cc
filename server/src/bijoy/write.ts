import { HASANTA } from '../text/script';
import { EARLY_SIGN, type Glyph, GLYPHS, readingsOf, REPH } from './glyphs';
import { inUnicodeOrder } from './syllables';

const SYLLABLE =
  /(র্(?=[ক-হৎঋ]))?((?:[ক-হ]\u09bc?[\u200c\u200d]?্)*(?:[ক-হ]\u09bc?|[অএ]্য)(?:্\u200c?)?|[^])([া-ৌ]?ৗ?া?)(ঁ?)/g;

const withoutJoiners = (text: string): string => text.replace(/[\u200c\u200d]/g, '');
const isHalfForm = (reading: string): boolean => reading.length > 1 && reading.endsWith(HASANTA);

/** The glyphs that can draw what starts at an offset, those made for its neighbour first. */
function glyphsAt(letters: string, at: number): Glyph[] {
  const fits = ({ readings: [reading], beside }: Glyph): boolean =>
    letters.startsWith(reading, at) &&
    reading !== REPH &&
    (beside === '' || beside.includes(letters[isHalfForm(reading) ? at + reading.length : at - 1]));
  return GLYPHS.filter(fits).sort((a, b) => Number(a.beside === '') - Number(b.beside === ''));
}

/** The fewest glyphs for the letters from an offset on. Of equally few, a half form beats a whole letter. */
function draw(letters: string, at = 0): string {
  if (at >= letters.length) return '';
  const ways = glyphsAt(letters, at).flatMap(({ character, readings: [reading] }) => {
    const end = at + reading.length;
    // A half form shares its hasanta with a form that ends the conjunct.
    return (isHalfForm(reading) ? [end - 1, end] : [end]).map(next => character + draw(letters, next));
  });
  return ways.sort((a, b) => a.length - b.length)[0] ?? letters[at] + draw(letters, at + 1);
}

function drawSyllable(reph: string, letters: string, signs: string, nasal: string, startsWord: boolean): string {
  const early = EARLY_SIGN.test(signs.charAt(0)) ? GLYPHS.filter(({ readings }) => readings[0] === signs[0]) : [];
  const late = signs.slice(Math.sign(early.length));
  const below = /^[ুূৃ]/.test(late) ? late : '';
  return [
    early.at(startsWord ? 0 : -1)?.character,
    draw(withoutJoiners(letters) + below),
    reph && GLYPHS.find(({ readings }) => readings[0] === REPH)?.character,
    draw(late.slice(below.length) + nasal),
  ].join('');
}

/** Unicode as Bijoy, or undefined if Bijoy would read it as something else, as it would English. */
export function toBijoy(unicode: string): string | undefined {
  const text = unicode.normalize('NFD').replaceAll('আ', 'অা');
  const written = text.replace(SYLLABLE, (_, reph = '', letters, signs, nasal, at: number) =>
    drawSyllable(reph, letters, signs, nasal, !/[\u0980-\u09e3]/.test(text.charAt(at - 1))),
  );
  const readBack = inUnicodeOrder(written.split('').map(character => readingsOf(character)[0])).text;
  return withoutJoiners(readBack) === withoutJoiners(unicode.normalize('NFC')) && !/[\u0980-\u09ff]/.test(written)
    ? written
    : undefined;
}
