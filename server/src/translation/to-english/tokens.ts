import { analyseNoun, attachEnding, type NounFeatures } from '../../morphology/nouns';
import { analyseVerb } from '../../morphology/verbs';
import { normaliseWord } from '../../text/normalise';
import { hasBangla } from '../../text/script';
import { type EnglishSentence, englishSentences } from '../english/sentences';
import type { EnglishToken } from '../english/tokens';

/** A `word` is Bangla, and anything in Latin letters is `verbatim`. */
export interface BanglaToken extends EnglishToken {
  /** No space parts it from the token before, so it may be that one's ending: Git-এর, 5টি. */
  readonly isAttached: boolean;
}

export interface BanglaSentence extends Omit<EnglishSentence, 'tokens' | 'isEnglish'> {
  readonly tokens: readonly BanglaToken[];
}

/** Stands for a space within code while the English around it is put together. */
export const KEPT_SPACE = '\u0001';

const withLatinDigits = (text: string): string =>
  text.replace(/[০-৯]/g, digit => String(digit.charCodeAt(0) - '০'.charCodeAt(0)));

/** What a word means if it is an ending that stands apart from its noun. */
export function asEnding(key: string): NounFeatures[] {
  const stems = ['ঘর', 'নদী', 'মা'];
  return stems
    .flatMap(stem => analyseNoun(attachEnding(stem, key) ?? '').filter(analysis => analysis.stem === stem))
    .map(({ features }) => features)
    .filter((features, at, all) => all.findIndex(other => other.case === features.case) === at);
}

const isFinite = (word: string): boolean => analyseVerb(word).some(({ person }) => person && person !== 'intimate');

/** করে নি is one word, and জানিনা two. */
function withNegationsRespelled(tokens: readonly BanglaToken[], isKnown: (key: string) => boolean): BanglaToken[] {
  return tokens.flatMap((token, at) => {
    const { key } = token,
      takesNi = (verb = ''): boolean => verb !== '' && isFinite(`${verb}নি`);
    if (key === 'নি' && takesNi(tokens[at - 1]?.key)) return [];
    if (tokens[at + 1]?.key === 'নি' && takesNi(key)) return { ...token, key: `${key}নি` };
    if (!key.endsWith('না') || isKnown(key) || !isFinite(key.slice(0, -2))) return token;
    return [key.slice(0, -2), 'না'].map(part => ({ ...token, text: part, key: part }));
  });
}

/** The English tokeniser finds the code, placeholders and markup, which are the same in both languages. */
export function banglaSentences(text: string, isKnown: (key: string) => boolean): BanglaSentence[] {
  // Each replacement keeps the offsets. A visarga is often typed for a colon, and the numerator sign for a danda.
  const plain = withLatinDigits(text)
    .replaceAll('৷', '।')
    .replace(/(?<=\d)ঃ(?=\d)/g, ':')
    .replace(/\S+ঃ(?=\s|$)/g, word => (isKnown(normaliseWord(word)) ? word : `${word.slice(0, -1)}:`));
  return englishSentences(plain).map(({ tokens: all, ...sentence }) => {
    const tokens = all.flatMap((token, at): BanglaToken[] => {
      const isAttached = all[at - 1]?.end === token.start,
        next = all.at(at + 1);
      if (token.text === '-' && isAttached && next?.start === token.end && /^[\u0980-\u09ff]/.test(next.text))
        return [];
      if (token.kind === 'verbatim' && /^[\u0985-\u09df]/.test(token.text))
        return [{ ...token, isAttached, kind: 'word', key: normaliseWord(token.text) }];
      if (token.kind !== 'word' && token.kind !== 'verbatim') return [{ ...token, isAttached }];
      return [{ ...token, isAttached, kind: 'verbatim', text: text.slice(token.start, token.end) }];
    });
    return { ...sentence, tokens: withNegationsRespelled(tokens, isKnown) };
  });
}

export const isBanglaSentence = ({ tokens }: BanglaSentence): boolean =>
  tokens.some(({ text, kind }) => kind === 'word' && hasBangla(text));
