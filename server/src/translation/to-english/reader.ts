import type { Language, Message } from '../../rule-kit/rule';
import type { Parser } from '../../syntax/parser/parser';
import { leavesOf } from '../../syntax/parser/tree';
import { coarse } from '../../syntax/tagger/model';
import { repairEncoding } from '../../text/normalise';
import { tokenise } from '../../text/sentences';
import { bestReadings, fitnessOf, type Pool, poolOf } from '../candidates';
import { type Match, parse } from '../chart';
import type { Entry } from '../dictionary';
import { type ByDomain, cuesOf, type Domain, type Domains } from '../domain';
import type { Grammar } from '../grammar';
import { agreeInNegation } from '../negation';
import { isClause, type Phrase } from '../phrase';
import type { Preferences } from '../preferences';
import { MAX_CHARACTERS, REFUSALS } from '../refusals';
import { glossOf } from './gloss';
import { BanglaLeaves } from './leaves';
import type { ReverseLexicon } from './reverse-lexicon';
import { type BanglaSentence, banglaSentences, isBanglaSentence } from './tokens';
import { EnglishWriter } from './writer';

export interface ReaderParts {
  readonly grammars: ByDomain<Grammar>;
  readonly lexicons: ByDomain<ReverseLexicon>;
  readonly glossary: readonly Entry[];
  readonly domains: Domains;
  readonly preferences: ByDomain<Preferences>;
  readonly parser: Parser;
}

/** A stretch of the result. A gloss gives the meanings word by word, in the Bangla's order, and is no translation. */
export interface EnglishPiece {
  readonly text: string;
  readonly isGloss: boolean;
}

const MAX_TOKENS = 24,
  BREADTH = { beam: 14, wholeTwins: 8 };
/** Software strings run longer and string nouns together, so more of their readings are wrong. */
const LEAST_FITNESS: ByDomain<number> = { everyday: 0.54, software: 0.66 };
const READING_MARGIN = 0.3,
  MAX_READINGS = 4;
/** The degree of a question without its mark, or of a statement with one. */
const WRONG_MOOD = 0.4;

const hasQuestionWord = ({ features, parts }: Phrase): boolean =>
  (features.ask ?? features.wh ?? features.asks) !== undefined ||
  parts.some(({ phrase }) => phrase !== undefined && !isClause(phrase) && hasQuestionWord(phrase));

function suitsEndMark({ phrase }: Match, endMark: string, isQuestion: boolean, domain: Domain): boolean {
  const { command, fragment, zero, exclaims } = phrase.features;
  if (exclaims) return endMark.includes('!');
  if (isQuestion) return !command;
  if (hasQuestionWord(phrase)) return false;
  return endMark === '' ? !zero : !fragment || domain === 'software' || endMark === '!';
}

const GLOSS_MARK: Message = { en: 'word by word', bn: 'শব্দে শব্দে অর্থ' };

const between = (text: string): EnglishPiece => ({
  text: text.replaceAll('ঃ', ':').replace(/[।৷]/g, '.'),
  isGloss: false,
});

/** With each gloss in brackets, after its mark. */
export const inOneText = (pieces: readonly EnglishPiece[], language: Language): string =>
  pieces.map(({ text, isGloss }) => (isGloss ? `[${GLOSS_MARK[language]}: ${text}]` : text)).join('');

/** Bangla to English: the parser tags the words, the morphology and the lexicon read them, and transfer rules reorder them. */
export class EnglishReader {
  constructor(private readonly parts: ReaderParts) {}

  /** Each Bangla sentence is translated or glossed, and what lies between them is kept. */
  read(written: string): { pieces: EnglishPiece[]; refusal?: Message } {
    if (written.length > MAX_CHARACTERS) return { pieces: [], refusal: REFUSALS.longText };
    const { text, sentences, domain } = this.split(written),
      pieces: EnglishPiece[] = [];
    if (sentences.length === 0) return { pieces, refusal: REFUSALS.noBangla };
    let done = 0;
    for (const sentence of sentences) {
      const { start, end } = sentence.body,
        { leaves, pool } = this.analyse(sentence, domain);
      const english = pool?.candidates.find(candidate =>
        agreeInNegation(candidate.text, sentence.tokens.map(({ key }) => key).join(' ')),
      );
      pieces.push(
        between(text.slice(done, start)),
        english
          ? { text: english.text, isGloss: false }
          : { text: glossOf(sentence.tokens, leaves) + sentence.endMark.replace(/^[।.]$/, ''), isGloss: true },
      );
      done = end;
    }
    return { pieces: [...pieces, between(text.slice(done))].filter(piece => piece.text !== '') };
  }

  /** What the English of a text's sentences is chosen from. The preferences are learned from these. */
  pools(written: string, domain: Domain): Pool[] {
    const { sentences } = this.split(written);
    return sentences.flatMap(sentence => this.analyse(sentence, domain).pool ?? []);
  }

  private split(written: string): { text: string; sentences: BanglaSentence[]; domain: Domain } {
    const { domains, lexicons } = this.parts,
      text = repairEncoding(written.normalize('NFC'));
    const sentences = banglaSentences(text, key => lexicons.everyday.find(key).length > 0).filter(isBanglaSentence);
    return { text, sentences, domain: domains.of(sentences) };
  }

  private analyse(sentence: BanglaSentence, domain: Domain): { leaves: Match[]; pool?: Pool } {
    const { grammars, lexicons, glossary, preferences } = this.parts,
      { tokens, endMark } = sentence;
    const isShort = tokens.length <= MAX_TOKENS;
    const { tags, isQuestion } = isShort ? this.parsed(sentence) : { tags: [], isQuestion: false };
    const leaves = new BanglaLeaves(tokens, tags, lexicons[domain].withGlossary(glossary)).matches;
    if (!isShort) return { leaves };
    const readings = bestReadings(
      parse(grammars[domain], leaves, tokens.length, BREADTH).map(match =>
        suitsEndMark(match, endMark, isQuestion, domain) ? match : { ...match, fit: match.fit + Math.log(WRONG_MOOD) },
      ),
      READING_MARGIN,
      MAX_READINGS,
    );
    if (readings.length === 0 || fitnessOf(readings[0]) < LEAST_FITNESS[domain]) return { leaves };
    const pool = poolOf(readings, cuesOf(sentence), preferences[domain], {
      write: ({ phrase }, choices) => {
        const asks = endMark.includes('?') || (hasQuestionWord(phrase) && (isQuestion || endMark !== ''));
        const english = new EnglishWriter(choices).sentence(phrase, asks && !phrase.features.tagged);
        const isKept = tokens.some(token => token.kind === 'verbatim' && english.startsWith(token.text));
        return (
          (isKept ? english : english.replace(/^\p{Ll}/u, letter => letter.toUpperCase())) +
          (asks && endMark !== '' && !endMark.includes('?') ? '?' : endMark.replace('।', '.'))
        );
      },
    });
    return { leaves, pool };
  }

  /** The parser reads code and foreign words as names. */
  private parsed({ tokens, endMark }: BanglaSentence): { tags: (string | undefined)[]; isQuestion: boolean } {
    const words = tokens.map(({ kind, key }) =>
      kind === 'word' || key === ',' ? key : kind === 'number' ? '৫' : kind === 'verbatim' ? 'রহিম' : '',
    );
    const text = `${words.join(' ')} ${endMark.includes('?') ? '?' : '।'}`,
      parserTokens = tokenise(text);
    const { tree, type } = this.parts.parser.parse(text, parserTokens);
    const byStart = new Map(leavesOf(tree).map(({ at, label }) => [parserTokens[at].start, coarse(label)]));
    let start = 0;
    const tags = words.map(word => byStart.get((start += word.length + 1) - word.length - 1));
    return { tags, isQuestion: endMark.includes('?') || (endMark === '' && type === 'interrogative') };
  }
}
