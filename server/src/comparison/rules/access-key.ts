import { valuesOf } from '../../formats/entries/flags';
import type { Message } from '../../rule-kit/rule';
import type { Side, Sides } from '../message';
import { quoted } from '../messages';
import { type Problem, wholeOf } from '../pair';
import { CLASSES } from '../words';

const [rule, check] = ['access-key', 'accelerator'] as const;
/** Longer text is no label. */
const MAX_WORDS = 12;
/** GTK's sign, that of Qt and Windows, and LibreOffice's, in a word: _Open, Sa&ve. */
const MARKED = /(?<![^\s("“])(?<before>[A-Za-z]*)(?<sign>[_&~])(?<after>[A-Za-z]+)(?![\w;(/=]|\.\w)/;
/** Few keyboards type Bangla with Alt held, so a Bangla label adds its key in brackets. */
const ADDED_KEY = / ?\([_&~][A-Za-z]\)/;
const END_MARK = /(?:…|\.{3}|:)$/;

const lost = (key: string): Message => ({
  en: `The source has the access key ${quoted(key)}, and the translation has none.`,
  bn: `মূল লেখায় অ্যাক্সেস কি ${quoted(key)} আছে, অনুবাদে নেই।`,
});
const ADDED: Message = {
  en: 'The source has no access key, so the program may show this as it is.',
  bn: 'মূল লেখায় অ্যাক্সেস কি নেই, তাই প্রোগ্রাম এটি হুবহু দেখাতে পারে।',
};

/** A sign and its letter. Undeclared, it could be part of a name such as user_id or AT&T. */
function keyOf({ plain, words }: Side, declared?: string): string | undefined {
  if (declared) {
    const rest = plain.replaceAll(declared + declared, ''),
      at = rest.indexOf(declared);
    return at < 0 ? undefined : rest.slice(at, at + 2);
  }
  const { before, sign, after } = MARKED.exec(plain)?.groups ?? {};
  if (!sign || words.length > MAX_WORDS || plain.indexOf(sign) !== plain.lastIndexOf(sign)) return undefined;
  const word = before + after;
  const isWord = /^[A-Z][a-z]+$/.test(word) || CLASSES['english-label'].has(word) || (before === '' && word.length > 1);
  return isWord ? sign + after[0] : undefined;
}

export function checkAccessKey({ pair, source, target }: Sides): Problem[] {
  if (pair.block) return [];
  const declared = valuesOf(pair.flags, 'accelerator').at(0);
  const key = keyOf(source, declared);
  if (key) {
    if (target.plain.includes(key[0])) return [];
    const start = target.text.trimEnd().replace(END_MARK, '').trimEnd().length;
    const fixes = [{ start, end: start, text: ` (${key})` }];
    return [{ rule, check, ...wholeOf(target.text), message: lost(key), fixes }];
  }
  const added = /[_&~]/.test(source.text) ? null : ADDED_KEY.exec(target.plain);
  if (!added) return [];
  const span = { start: added.index, end: added.index + added[0].length };
  return [{ rule, check, ...span, message: ADDED, fixes: [{ ...span, text: '' }] }];
}
