import { between, InlineSyntax, type InlineRule } from './inline';

// A single mark counts only at the edge of a word, and a double one anywhere.
const WORD = String.raw`\p{L}\p{M}\p{N}_`;
const BEFORE = `(?<![${WORD};:}<>])`;
const AFTER = `(?![${WORD}])`;
const TICK = '`';
const ROLE = String.raw`(?:\[[^[\]\n]{1,100}\])?`;
const ADDRESS = String.raw`(?:(?<![${WORD}/-])(?:https?|ftp|irc|file):\/\/|link:|xref:|mailto:)[^\s[\]]{1,2000}`;
/** Up to the bracket that closes a macro. Brackets in it are escaped, or belong to one more macro. */
const BRACKETED = String.raw`(?:[^[\]\\]|\\[^]|\[[^[\]]*\])`;

const doubled = (mark: string): string => `${mark}${mark}((?:(?!${mark}${mark})[^])+)${mark}${mark}`;

function formatting(role: InlineRule[0], mark: string): InlineRule[] {
  return [
    [role, ROLE + doubled(mark)],
    [role, String.raw`(?:${BEFORE}\[[^[\]\n]{1,100}\])?${between(mark, BEFORE, AFTER)}`],
  ];
}

export const ASCIIDOC_INLINE = new InlineSyntax(
  [
    ['comment', /(?<=\n)\/\/(?!\/)[^\n]*\n?/],
    ['silent', /(?<=\n)(?:ifn?def|ifeval|endif)::[^\n]*\n?/],
    ['break', / \+(?:\n|$)/],
    ['escape', /\\([*_`#+^~{<[|])/],
    ['entity', /&#?\w{1,32};/],
    ['quotation', between(`"${TICK}`, BEFORE, AFTER, `${TICK}"`)],
    ['quotation', between(`'${TICK}`, BEFORE, AFTER, `${TICK}'`)],
    ['opaque', /\+\+\+(?:(?!\+\+\+)[^])+\+\+\+/],
    ...formatting('opaque', String.raw`\+`),
    ['opaque', doubled(String.raw`\$`)],
    ...formatting('opaque', TICK),
    ['silent', /\[\[\[?[^[\]\n]+\]\]\]?|\(\(\([^()]+\)\)\)|(?<!\w)(?:anchor|indexterm):[^\s[\]]{0,200}\[[^[\]]*\]/],
    ['name', /\(\(([^()]+)\)\)/],
    ['link', /<<[^<>,]+,\s*([^<>\s][^<>]*)>>/],
    ['opaque', /<<[^<>]+>>/],
    ['note', String.raw`footnote:[^\s[\]]{0,100}\[(${BRACKETED}*)\]`],
    ['picture', /(?<!\w)image::?[^\s:[][^\n[]{0,500}\[(?:alt=)?(?:"([^"[\]]*)"|([^,="[\]]*)(?=[,\]]))[^[\]]*\]/],
    ['link', String.raw`${ADDRESS}\[(?:"([^"[\]]+)"[^[\]]*|([^[\]=^]+?)(?:\^|\^?, ?\w+=[^[\]]*)?)\]`],
    ['opaque', String.raw`(?<!\w)[a-z][a-z\d]{1,20}:[^\s[\]]{0,2000}\[${BRACKETED}*\]`],
    // A bare address runs to the next space, and would swallow an ending that a fix joined to it.
    ['opaque', String.raw`${ADDRESS}(?<![.,;:!?)])`],
    ['opaque', /\{[\w-]+(?::[^{}\n]*)?\}/],
    ...formatting('emphasis', String.raw`\*`),
    ...formatting('emphasis', '_'),
    ...formatting('emphasis', '#'),
    ['opaque', /\^[^\s^]+\^|~[^\s~]+~/],
  ],
  /[\\*_`#+^~{}<>[\]|&]/,
);
