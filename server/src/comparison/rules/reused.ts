import { hasBangla } from '../../text/script';
import type { Sides } from '../message';
import { quoted } from '../messages';
import { type Problem, wholeOf } from '../pair';
import { CLASSES, holdsAny, OPPOSITES, type Word, wordsIn } from '../words';
import { mayDeny } from './negation';

/** A wording that serves more sources is a stock phrase. */
const MAX_SOURCES = 12;
/** In words that say something. Shorter sources are labels, for which Bangla often has one word: Delete, Remove. */
const MIN_WORDS = 3;

/** What translations must share to count as the same. Marks and access keys make no difference. */
export function wordingOf({ pair, target }: Sides): string | undefined {
  const keys = target.words.map(({ key }) => key).filter(key => key.length > 1 || hasBangla(key));
  return pair.block || pair.plural || keys.length === 0 ? undefined : keys.join(' ');
}

const contentOf = (source: string): string[] => [
  ...new Set(wordsIn(source).flatMap(({ key }) => (CLASSES['english-filler'].has(key) ? [] : key))),
];
const stemOf = (key: string): string => key.replace(/(?<=...)(?:e?s|ed|ing|e)$/, '');

function beyond(keys: readonly string[], others: readonly string[]): string[] {
  const stems = new Set(others.map(stemOf));
  return keys.filter(key => !stems.has(stemOf(key)));
}

/** For two English words of opposite meaning: whether the Bangla is that of the second. Undefined if nothing tells. */
function saysOpposite(own: string, other: string, bangla: readonly Word[]): boolean | undefined {
  const isNegationOf = (a: string, b: string): boolean => ['un', 'dis', 'de'].some(prefix => a === prefix + b);
  // To mute or to block is put with the same words as a "not".
  const saysPlain = (plain: string): boolean => bangla.some(mayDeny) === CLASSES['english-near-not'].has(plain);
  if (isNegationOf(own, other)) return saysPlain(other);
  if (isNegationOf(other, own)) return !saysPlain(own);
  const sense = OPPOSITES.find(({ english, opposite }) => english.has(own) && opposite.english.has(other));
  if (!sense) return undefined;
  const [saysOwn, saysOther] = [sense, sense.opposite].map(each => holdsAny(bangla, each.bangla));
  return saysOwn === saysOther ? undefined : saysOther;
}

function isAtOdds(source: string, other: string, text: string, isThorough: boolean): boolean {
  const [ours, theirs] = [source, other].map(contentOf);
  const [onlyOurs, onlyTheirs] = [beyond(ours, theirs), beyond(theirs, ours)];
  if (onlyOurs.length === 0 || onlyTheirs.length === 0) return false;
  // "No more than" is put as "less than".
  const isPlain =
    onlyOurs.length === 1 && onlyTheirs.length === 1 && !ours.some(key => CLASSES['english-not'].has(key));
  const opposite = isPlain ? saysOpposite(onlyOurs[0], onlyTheirs[0], wordsIn(text)) : undefined;
  return opposite ?? (isThorough && Math.min(ours.length, theirs.length) >= MIN_WORDS);
}

/** `sources` are those of all the file's strings that have this wording. */
export function checkReuse(
  text: string,
  source: string,
  sources: readonly { readonly text: string }[],
  isThorough: boolean,
): Problem[] {
  if (sources.length < 2 || sources.length > MAX_SOURCES) return [];
  const other = sources.find(each => each.text !== source && isAtOdds(source, each.text, text, isThorough))?.text;
  if (other === undefined) return [];
  const message = {
    en: `This is also the translation of ${quoted(other)}, which says something else.`,
    bn: `${quoted(other)}-এর অনুবাদও এটিই, অথচ তার অর্থ আলাদা।`,
  };
  return [{ rule: 'reused-translation', check: 'reused', ...wholeOf(text), message }];
}
