import { between, InlineSyntax } from './inline';

// Markup counts only between spaces and marks, which is why `**ঢাকা**\ য়` needs its backslash.
const BEFORE = String.raw`(?<![^\s\p{P}<]|[*\\_])`;
const AFTER = String.raw`(?![^\s\p{P}>]|\*)`;
const TICK = '`';
const ROLE = String.raw`:[\w+.-]{1,40}(?::[\w+.-]{1,40}){0,3}:`;
const NAME_LETTER = String.raw`[\p{L}\p{M}\p{N}]`;

const interpreted = (before: string, content: string, after = ''): string =>
  `${BEFORE}${before}${TICK}(?=\\S)${content}${TICK}${after}${AFTER}`;
const ANY = `([^${TICK}]+)`;
/** Words, and then what they lead to in angle brackets. */
const TITLED = String.raw`([^${TICK}<]*[^${TICK}<\s])\s*<[^${TICK}<>]+>`;

export const RST_INLINE = new InlineSyntax(
  [
    ['silent', /\\\s/],
    ['escape', /\\([^])/],
    ['opaque', between(TICK + TICK, BEFORE, AFTER)],
    ['emphasis', between(String.raw`\*\*`, BEFORE, AFTER)],
    ['emphasis', between(String.raw`\*`, BEFORE, AFTER)],
    ['opaque', interpreted('', `<[^${TICK}]+`, '__?')],
    ['link', interpreted('', TITLED, '__')],
    ['name', interpreted('', TITLED, '_')],
    ['link', interpreted('', ANY, '__')],
    ['label', interpreted('', ANY, '_')],
    ['link', interpreted(':(?:ref|doc|term|numref|download|any):', TITLED)],
    ['label', interpreted('(?:_|:term:)', ANY)],
    ['emphasis', interpreted(':(?:emphasis|strong|dfn|abbr|title-reference|title|t):', ANY)],
    ['opaque', interpreted(`(?:${ROLE})?`, ANY, `(?:${ROLE})?`)],
    ['opaque', between(String.raw`\|`, BEFORE, `_{0,2}${AFTER}`)],
    // A footnote's mark needs the space before it.
    ['silent', String.raw`\s?${BEFORE}\[(?:\d+|#[^\s[\]]*|\*)\]_${AFTER}`],
    ['opaque', String.raw`${BEFORE}\[[^\s[\]]+\]_${AFTER}`],
    ['label', String.raw`(?<!${NAME_LETTER}[._+:-]?)(${NAME_LETTER}+(?:[._+:-]${NAME_LETTER}+)*)__?(?!_)${AFTER}`],
  ],
  /[\\*`|_]/,
);
