import type { Explanation } from '../../linter/explain';
import type { Judgement } from '../../ranking/ranker';
import { bijoy } from '../../rules/bijoy';
import { positionsIn } from '../../text/positions';
import { printable } from '../../text/printable';
import type { Result } from '../check/check-input';
import { whereIn } from './places';

const FEATURES_SHOWN = 8;
const LISTS = {
  user: 'Your word lists or house style accept it.',
  right: 'The built-in lists accept it, as a word or a loanword.',
  wrong: 'The built-in list of misspellings holds it, or its stem.',
};

const rounded = (value: number): string => String(Number(value.toFixed(2)));

function describeJudgement({ detector, confidence, cutoff, replacements, evidence }: Judgement): string[] {
  const verdict = `confidence ${rounded(confidence)}, ${confidence < cutoff ? 'below' : 'above'} the cut-off of ${rounded(cutoff)}`;
  const features = evidence.slice(0, FEATURES_SHOWN).filter(({ effect }) => effect !== 0);
  return [
    `The ${detector} detector weighs ${replacements.join(' / ')}: ${verdict}.`,
    ...features.map(
      ({ name, value, effect }) =>
        `  ${effect > 0 ? '+' : '−'}${Math.abs(effect).toFixed(1)}  ${name} = ${rounded(value)}`,
    ),
  ];
}

function whyNoFinding({ listedIn, isOtherVariety, nearWords, judgements }: Explanation): string {
  if (listedIn === 'user' || listedIn === 'right') return 'a list accepts it';
  if (listedIn === 'wrong' || judgements.some(({ confidence, cutoff }) => confidence >= cutoff))
    return 'it is suspected, but the document uses it as a term or in its register, the project’s model has learned it, or the finding is turned off or ignored';
  if (judgements.length > 0) return 'no correction is likely enough';
  if (isOtherVariety) return 'it is a sadhu or dialect form, which the register of its text allows';
  return nearWords.length > 0 ? 'no near word comes close to fitting better' : 'no known word is near it';
}

function describe(explanation: Explanation): string[] {
  const { word, finding, listedIn, isInDictionary, usesPerMillion, nearWords, judgements } = explanation;
  // A passage in Bijoy has no word to weigh.
  if (finding?.rule === bijoy.id) return [`${finding.rule}: ${finding.message}`];
  const score =
    finding?.verdict &&
    `The sentence scores ${rounded(finding.verdict.score)}, below the threshold of ${rounded(finding.verdict.threshold)}.`;
  return [
    `${word}: ${finding ? `${finding.rule}, with confidence ${rounded(finding.confidence)}` : `no finding, as ${whyNoFinding(explanation)}`}.`,
    finding?.message,
    finding?.pattern && `It matches the pattern ${finding.pattern}.`,
    score,
    listedIn && LISTS[listedIn],
    `Edited text has it ${rounded(usesPerMillion)} times in a million words, and it is ${isInDictionary ? 'a' : 'no'} dictionary word.`,
    nearWords.length > 0 && `Near words: ${nearWords.join(', ')}.`,
    ...judgements.flatMap(describeJudgement),
  ].filter(line => typeof line === 'string');
}

/** The evidence behind each finding, or behind the verdict on each use of `word`. */
export function renderExplanations(results: readonly Result[], word: string | undefined): string {
  const paragraphs = results.flatMap(result => {
    const { text, explanations = [] } = result;
    const positionOf = positionsIn(text);
    return explanations.map(explanation => {
      const place = whereIn(result, { ...explanation, ...positionOf(explanation.start) });
      return `${printable(place)}: ${describe(explanation).map(printable).join('\n  ')}\n\n`;
    });
  });
  return paragraphs.length > 0 || word === undefined
    ? paragraphs.join('')
    : `“${printable(word)}” stands nowhere in the prose that was checked. Code, markup and keys are not checked.\n`;
}
