import type { Message } from '../rule-kit/rule';
import { encodeLetters, letterEncodingOf } from '../text/normalise';
import type { Fix } from '../text/span';
import type { Passage } from './english/passage';
import { MAX_CHARACTERS, REFUSALS } from './refusals';
import type { Translator } from './translator';

export interface DocumentDraft {
  /** The Bangla alone, on one line. */
  readonly wording: string;
  readonly fixes: readonly Fix[];
}

const WOULD_BREAK: Message = {
  en: 'No draft fits here without a change to the quoting or the markup.',
  bn: 'উদ্ধৃতিচিহ্ন বা মার্কআপ না বদলে এখানে কোনো খসড়া বসানো যায় না।',
};

/** Among other text, such a value is more likely an option or a name than a word. */
const isName = ({ english, isValue }: Passage): boolean => isValue && /^[a-z][\w.-]*$/.test(english);

/** Running text gets a draft only if each of its sentences does. A value that gets none is left as it is. */
export function draftPassages(
  translator: Translator,
  text: string,
  passages: readonly Passage[],
): { drafts: DocumentDraft[]; refusal?: Message } {
  if (passages.reduce((sum, { english }) => sum + english.length, 0) > MAX_CHARACTERS)
    return { drafts: [], refusal: REFUSALS.longText };
  const encoding = letterEncodingOf(text);
  const choices: { wording: string; fix: Fix }[][] = [];
  let refusal: Message = REFUSALS.noEnglish;
  for (const passage of passages.filter(each => passages.length === 1 || !isName(each))) {
    const translation = translator.translate(passage.english);
    const fitting = translation.drafts.flatMap(wording => {
      const written = passage.write(encodeLetters(wording, encoding));
      return written === undefined ? [] : { wording, fix: { start: passage.start, end: passage.end, text: written } };
    });
    if (fitting.length > 0) choices.push(fitting);
    else {
      refusal = translation.refusal ?? WOULD_BREAK;
      if (!passage.isValue) return { drafts: [], refusal };
    }
  }
  const drafts = Array.from({ length: Math.max(0, ...choices.map(({ length }) => length)) }, (_, rank) => {
    const chosen = choices.map(fitting => fitting[rank] ?? fitting[0]);
    return { wording: chosen.map(({ wording }) => wording).join(' '), fixes: chosen.map(({ fix }) => fix) };
  });
  return drafts.length > 0 ? { drafts } : { drafts, refusal };
}
