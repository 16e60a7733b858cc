import type { LintOptions } from '../../linter/options';
import type { Side, Sides } from '../message';
import { type Problem, wholeOf } from '../pair';
import { CLASSES, type Word } from '../words';

const MESSAGE = { en: 'This is still in English.', bn: 'এটি এখনো ইংরেজিতেই আছে।' };
/** Inside or beside a word, these make it a name for a program: a path, a key, an option, a field of a date. */
const CODE_SIGN = /\w[_./\\=@:]\w|[a-z][A-Z]|[A-Za-z]\d|--|=|[%\\][A-Za-z]/;

const isLabel = ({ key }: Word): boolean =>
  CLASSES['english-label'].has(key) || CLASSES['english-label'].has(key.replace(/s$/, ''));

function isEnglish({ plain, words: all }: Side): boolean {
  const prose = plain.replace(/\S+/g, run => (CODE_SIGN.test(run) ? ' '.repeat(run.length) : run));
  const words = all.filter(({ start, key }) => prose[start] !== ' ' && key.length > 1);
  const common = words.filter(isLabel);
  // A lone word in lower case is more likely an option's value, and one in capitals a code or an argument's name.
  if (words.length < 2)
    return common.length === 1 && all.length === 1 && /[A-Z][a-z]|\ufffc [a-z]|[a-z] \ufffc/.test(plain);
  // A name has capitals on all but its small words.
  const isNoName = words.some(({ start, key }) => /[a-z]/.test(plain[start]) && !CLASSES['english-joiner'].has(key));
  return common.length === words.length || (common.length > 0 && isNoName);
}

/** The project keeps it in English: its lists have it, or its glossary gives it as its own translation. */
function isKept(text: string, { words, glossary }: LintOptions): boolean {
  return words.includes(text) || Object.values(glossary).includes(text);
}

/** For a translation with no Bangla in it. */
export function checkUntranslated({ pair, target }: Sides, options: LintOptions): Problem[] {
  // Keyboards have English on their keys.
  const namesKey = /\bkey(?:board)?\b/i.test(pair.context ?? '');
  return !namesKey && isEnglish(target) && !isKept(target.text.trim(), options)
    ? [{ rule: 'untranslated', check: 'same', ...wholeOf(target.text), message: MESSAGE }]
    : [];
}
