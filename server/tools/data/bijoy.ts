import { join } from 'node:path';
import * as v from 'valibot';
import { readLines, readRows } from './data-file';

const spelt = (text: string): string =>
  text.replace(/U\+([\dA-F]{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

const GLYPH = v.strictTuple(
  [
    v.pipe(v.string(), v.transform(spelt), v.length(1, 'The first column holds one character')),
    v.pipe(
      v.string('The second column is missing'),
      v.regex(/^[^/\s]+(?:\/[^/\s]+)*$/, 'A reading is empty'),
      v.transform(readings => spelt(readings).split('/')),
    ),
    v.optional(v.pipe(v.string(), v.regex(/^(?:-|[ক-হ]*)$/, 'The third column holds consonants, or "-"')), ''),
  ],
  'There are too many columns',
);
const FONT = v.strictTuple([v.string(), v.picklist(['bijoy', 'unicode'])], 'There are too many columns');
const LETTER = v.strictTuple(
  [
    v.pipe(v.string(), v.regex(/^[a-z]$/)),
    v.pipe(v.string(), v.transform(Number), v.gtValue(0)),
    v.optional(v.string()),
  ],
  'There are too many columns',
);

function compileGlyphs(path: string): object[] {
  const seen = new Set<string>();
  return readRows(path, GLYPH, 'a character, its readings and perhaps the letters beside it').map(({ row, line }) => {
    const [character, readings, beside] = row;
    if (seen.has(character)) line.refuse(`“${character}” has a line already.`);
    seen.add(character);
    return { character, readings, beside };
  });
}

/** The files in bijoy/. */
export function compileBijoy(folder: string): object {
  const path = (name: string): string => join(folder, 'bijoy', name);
  return {
    glyphs: compileGlyphs(path('glyphs.tsv')),
    fonts: readRows(path('fonts.tsv'), FONT, 'an ending and an encoding').map(({ row: [ending, encoding] }) => ({
      ending,
      isBijoy: encoding === 'bijoy',
    })),
    englishLetters: Object.fromEntries(
      readRows(path('english-letters.tsv'), LETTER, 'a letter, its share and perhaps its followers').map(
        ({ row: [letter, share, followers] }) => [letter, { share, followers }],
      ),
    ),
    englishWords: readLines(path('english-words.txt')).flatMap(({ text }) => text.split(/\s+/)),
  };
}
