import { type Format, readProse } from '../formats';
import type { Block } from '../formats/prose';
import type { Judgement } from '../ranking/ranker';
import { normaliseWord } from '../text/normalise';
import { splitSentences, tokenise } from '../text/sentences';
import { overlaps, type Span } from '../text/span';
import { CurrentSentence } from './current-sentence';
import type { Finding } from './finding';
import type { Models } from './models';
import type { LintOptions } from './options';

/** All that went into the verdict on one token. The span is its place in the file. */
export interface Explanation extends Span {
  readonly word: string;
  readonly finding?: Finding;
  /** The list that settles it, before any statistics. */
  readonly listedIn?: 'user' | 'right' | 'wrong';
  readonly isInDictionary: boolean;
  /** A sadhu or dialect form, which the spelling detectors leave alone. */
  readonly isOtherVariety: boolean;
  readonly usesPerMillion: number;
  /** The words that it may have been meant as, out of context. */
  readonly nearWords: readonly string[];
  readonly judgements: readonly Judgement[];
}

function explainToken(sentence: CurrentSentence, at: number): Omit<Explanation, keyof Span> {
  const { key } = sentence.tokens[at],
    word = sentence.word(key);
  return {
    word: key,
    listedIn: sentence.isAccepted(key)
      ? 'user'
      : word.misspelling
        ? 'wrong'
        : word.isListedAsRight
          ? 'right'
          : undefined,
    isInDictionary: word.isInDictionary,
    isOtherVariety: word.isOtherVariety,
    usesPerMillion: sentence.facts(key).edited,
    nearWords: word.corrections.map(correction => correction.key),
    judgements: sentence.judgementsAt(at),
  };
}

function* sentencesOf(
  blocks: readonly Block[],
): Generator<{ block: Block; text: string; start: number; openQuotes: string }> {
  for (const block of blocks)
    for (const { start, end, openQuotes } of splitSentences(block.text))
      yield { block, text: block.text.slice(start, end), start, openQuotes };
}

export interface ExplainRequest {
  readonly text: string;
  readonly format: Format;
  readonly options: LintOptions;
  readonly findings: readonly Finding[];
  /** Without one, the findings are explained. */
  readonly word?: string;
}

/** Explains each use of a word, or else the first token of each finding. */
export function explain(models: Models, { text, format, options, findings, word }: ExplainRequest): Explanation[] {
  const sentence = new CurrentSentence(models, options),
    wanted = word && normaliseWord(word);
  const explanations: Explanation[] = [],
    explained = new Set<Finding>();
  for (const { block, text: written, start, openQuotes } of sentencesOf(readProse(text, format, options).blocks)) {
    const whole = block.locate({ start, end: start + written.length }),
      near = findings.filter(finding => overlaps(finding, whole));
    const tokens = tokenise(written, openQuotes);
    if (wanted ? !tokens.some(({ key }) => key === wanted) : near.length === 0) continue;
    sentence.read(written, tokens, block.kind);
    tokens.forEach((token, at) => {
      const place = block.locate({ start: start + token.start, end: start + token.end }),
        finding = near.find(other => overlaps(other, place));
      if (wanted ? token.key !== wanted : !finding || explained.has(finding)) return;
      if (finding) explained.add(finding);
      explanations.push({ ...place, finding, ...explainToken(sentence, at) });
    });
  }
  return explanations;
}
