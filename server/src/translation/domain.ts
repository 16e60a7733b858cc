import type { EnglishSentence } from './english/sentences';
import { generalised } from './preferences';
import { readLines } from './notation';

/** A branch is a ডাল in one and a ব্রাঞ্চ in the other. */
export const DOMAINS = ['everyday', 'software'] as const;
export type Domain = (typeof DOMAINS)[number];
export type ByDomain<Value> = Readonly<Record<Domain, Value>>;

type Sentence = Pick<EnglishSentence, 'tokens' | 'endMark'>;

/** What the look of a label or of a sentence, and a piece of code or a placeholder, say for software. Log odds, like the words'. */
const LABEL = 2,
  SENTENCE = -1,
  CODE = 3;

export const wordKeysOf = ({ tokens }: Sentence): string[] =>
  tokens.flatMap(({ kind, key }) => (kind === 'word' ? generalised(key) : []));

/** What a preference may hang on: nothing, the end mark, and each word. */
export function cuesOf(sentence: Sentence): string[] {
  return ['*', `*${sentence.endMark.slice(0, 1) || '-'}`, ...new Set(wordKeysOf(sentence))];
}

/** Tells the two apart by naive Bayes. A line has a log odds for software, a tab, and the words that have it. */
export class Domains {
  private readonly odds = new Map<string, number>();

  constructor(text = '') {
    readLines(text, line => {
      const [odds, words] = line.split('\t');
      for (const word of words.split(' ')) this.odds.set(word, Number(odds));
    });
  }

  of(sentences: readonly Sentence[]): Domain {
    const odds = sentences.flatMap(wordKeysOf).reduce((sum, key) => sum + (this.odds.get(key) ?? 0), 0);
    const hasCode = sentences.some(({ tokens }) => tokens.some(({ kind }) => kind === 'verbatim'));
    const isLabel = !sentences.at(-1)?.endMark && !/^[a-z]/.test(sentences.at(0)?.tokens.at(0)?.text ?? '');
    return odds + (isLabel ? LABEL : SENTENCE) + (hasCode ? CODE : 0) > 0 ? 'software' : 'everyday';
  }
}
