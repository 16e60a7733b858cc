import type { Message } from '../../rule-kit/rule';
import type { Side, Sides } from '../message';
import { labelsIn } from '../message/references';
import { quoted, quotedList } from '../messages';
import { type Problem, wholeOf } from '../pair';

const rule = 'changed-link';

const broken = (address: string): Message => ({
  en: `This is no link, since ${quoted(`(${address})`)} does not follow its “]” at once.`,
  bn: `এটি লিংক হবে না, কারণ “]”-এর ঠিক পরেই ${quoted(`(${address})`)} নেই।`,
});
const lost = (labels: string): Message => ({
  en: `The source links to ${labels}, and the translation does not. A link’s label must stay as it is defined.`,
  bn: `মূল লেখায় ${labels} লিংক আছে, অনুবাদে নেই। লিংকের লেবেল যেভাবে নির্ধারিত, সেভাবেই রাখতে হবে।`,
});

/** The source's links whose address the translation has parted from their text. */
export function findBrokenLinks({ source, target: { text } }: Sides): Problem[] {
  return source.literals.flatMap(({ kind, start: at, text: address }): Problem[] => {
    if (kind !== 'link' || !source.text.endsWith('](', at) || text.includes(`](${address}`)) return [];
    const end = text.indexOf(`(${address})`),
      start = text.lastIndexOf(']', end) + 1;
    if (end < 0 || start === 0) return [];
    const fixes = text.slice(start, end).trim() ? [] : [{ start, end, text: '' }];
    const span = { start: fixes.length > 0 ? start - 1 : end, end: end + address.length + 2 };
    return [{ rule, check: 'md-link', ...span, message: broken(address), fixes }];
  });
}

const inlineLinks = ({ text }: Side): number => text.split('](').length - 1;

export function checkReferences({ pair, source, target }: Sides): Problem[] {
  if (!pair.block && !pair.flags.includes('md-text')) return [];
  const wanted = pair.block?.sourceLabels ?? labelsIn(source.text);
  const written = pair.block?.labels ?? labelsIn(target.text).filter(label => wanted.includes(label));
  // A document may define labels of its own, or spell a link out.
  if (written.length + inlineLinks(target) >= wanted.length + inlineLinks(source)) return [];
  const missing = wanted.filter(label => !written.includes(label)).map(label => ({ text: `[${label}]` }));
  if (missing.length === 0) return [];
  return [{ rule, check: 'md-reflink', ...wholeOf(target.text), message: lost(quotedList(missing)) }];
}
