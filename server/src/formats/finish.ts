import { mayHoldBijoy } from '../text/bijoy-sign';
import { hasBangla, OPAQUE } from '../text/script';
import { BlockBuilder } from './block-builder';
import { guarded, nested, shifted } from './block-views';
import type { Block } from './prose';

// A closing mark after an address is the sentence's, and so is a Bangla ending after a hyphen (example.com-এ).
const URL =
  /(?<![\w.+-])(?:[a-z][a-z\d+.-]{1,20}:\/\/|www\.|mailto:)(?:(?!-[এর][\u0980-\u09ff]{0,3}(?![\u0980-\u09ff_/-]))[^\s<>"“”‘’।\ufffc]){1,4000}(?<![.,;:!?')\]])/;
const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8}/;
const HASHTAG = /(?<!\S)[#@][\p{L}_][\p{L}\p{M}\p{N}_\u200c\u200d]*/u;
const LINE_BREAK = /(?<!\s)(?=[^\S\r\n]*[\r\n])\s+/;
const NOT_PROSE = new RegExp([LINE_BREAK, URL, EMAIL, HASHTAG].map(pattern => pattern.source).join('|'), 'giu');

/** A quick test that spares most blocks the pattern above. */
const MAY_NEED_WORK = /^\s|\s$|[@#\r]|:\/\/|www\.|\s\n|\n\s/i;

/** Readers give up on a formula, a template's tag or a line beyond some length, and none of them below this one. */
const SHORTEST_REACH = 500;
const UNREAD_MARKUP = /[{`]|<[%/a-z]|\]\(|\$(?![\s০-৯])/;

const mayHoldCode = ({ text }: Block): boolean => text.length > SHORTEST_REACH && UNREAD_MARKUP.test(text);

const END_MARK = /[।॥৷|?!.]["'’”»)\]]*$/;

export function endsSentence(text: string): boolean {
  return END_MARK.test(text.trimEnd().slice(-8));
}

const isWorthChecking = ({ text }: Block): boolean => hasBangla(text) || mayHoldBijoy(text);

function tidy(block: Block): Block {
  const { text } = block;
  if (!MAY_NEED_WORK.test(text)) return block;
  const builder = new BlockBuilder(text);
  const span = { start: text.length - text.trimStart().length, end: text.trimEnd().length };
  builder.rewrite(span, NOT_PROSE, written => (written.trim() ? OPAQUE : '\n'));
  return nested(block, builder.take(block.kind));
}

/**
 * The last step of every reader, which makes the same prose the same block in any format. It hides addresses, trims,
 * makes each wrap one "\n", counts whatever ends a sentence as a paragraph, and drops a block with neither Bangla nor Bijoy.
 * A block in which code may have been taken for prose gets no certain fix.
 */
export function finish(rough: Block): Block[] {
  if (!isWorthChecking(rough)) return [];
  const block = tidy(mayHoldCode(rough) ? guarded(rough) : rough);
  if (!isWorthChecking(block)) return [];
  // A dash leads the name under a quotation.
  const kind = endsSentence(block.text) ? 'paragraph' : /^[–—]/.test(block.text) ? 'fragment' : block.kind;
  return [kind === block.kind ? block : shifted(block, 0, kind)];
}
