import { createHash } from 'node:crypto';
import { DEFAULT_OPTIONS } from '../../src/linter/options';
import { loadModels } from '../../src/model-store/model-files';
import { loadEnglishTagger } from '../../src/model-store/syntax-models';
import {
  confidenceFile,
  type Direction,
  preferencesFile,
  LEARNED,
  loadGrammars,
  loadReaderParts,
  loadTranslatorParts,
  loadWrittenDictionaries,
} from '../../src/model-store/translation-files';
import { append } from '../../src/text/append';
import { type ByDomain, type Domain, DOMAINS } from '../../src/translation/domain';
import { englishSentences } from '../../src/translation/english/sentences';
import { Preferences } from '../../src/translation/preferences';
import { EnglishReader } from '../../src/translation/to-english/reader';
import { Translator } from '../../src/translation/translator';
import type { ModelFolder } from '../model-folder';
import { learnCommands } from './learn-commands';
import { learnConfidence, outcomeOf } from './learn-confidence';
import { learnDomains } from './learn-domains';
import { learnLabels } from './learn-labels';
import { learnPairs } from './learn-pairs';
import { exampleOf, FeatureIndex, learnPreferences } from './learn-preferences';
import { type Pair, readParallel, reversed } from './parallel';

/** No team's style should drown the others', so preferences are learned from at most so many strings of each. */
const STRINGS_PER_TEAM = 1500,
  LEAST_WORDS = 3;
const FOLDS = 4;

const inBoth = (text: string): ByDomain<Preferences> => ({
  everyday: new Preferences(text),
  software: new Preferences(text),
});

export interface Material {
  readonly conversation: readonly Pair[];
  readonly news: readonly Pair[];
  readonly software: readonly Pair[];
}

function shuffled(pairs: readonly Pair[]): Pair[] {
  return pairs
    .map(pair => ({ pair, key: createHash('md5').update(pair.source).digest().readUInt32BE(0) }))
    .sort((a, b) => a.key - b.key)
    .map(({ pair }) => pair);
}

function sampled(software: readonly Pair[]): Pair[] {
  const byTeam = new Map<string | undefined, Pair[]>();
  for (const pair of shuffled(software))
    if (pair.source.split(' ').length >= LEAST_WORDS) append(byTeam, pair.team, pair);
  return [...byTeam.values()].flatMap(pairs => pairs.slice(0, STRINGS_PER_TEAM));
}

export async function learnWords({ conversation, news, software }: Material, out: ModelFolder): Promise<void> {
  const { store } = out,
    written = loadWrittenDictionaries(store),
    tagger = loadEnglishTagger(store);
  await out.saveText(LEARNED.everyday, learnPairs([...conversation, ...news], written.everyday, tagger));
  await out.saveText(LEARNED.software, learnPairs(software, written.software, tagger));
  await out.saveText(LEARNED.labels, learnLabels(software));
  await out.saveText(LEARNED.commands, learnCommands(software, written.software, loadGrammars(store).software));
  await out.saveText(LEARNED.domains, learnDomains(software, [...conversation, ...conversation, ...news]));
}

type Drafter = Pick<Translator, 'pools'>;

function pairsIn({ conversation, software }: Material, direction: Direction, domain: Domain): Pair[] {
  const pairs = domain === 'software' ? sampled(software) : conversation;
  return shuffled(direction === 'to-english' ? reversed(pairs) : pairs);
}

/** Drafts every pair once. The result learns preferences from those at the places that it is told to keep. */
function preferenceLearner(
  pairs: readonly Pair[],
  domain: Domain,
  drafter: Drafter,
): (keeps: (place: number) => boolean) => string {
  const index = new FeatureIndex();
  const examples = pairs.map(pair =>
    drafter
      .pools(pair.source, domain)
      .map(pool => exampleOf(pool, pair, index))
      .filter(example => example !== undefined),
  );
  return keeps => learnPreferences(examples.filter((_, place) => keeps(place)).flat(), index);
}

export async function learnToBangla(material: Material, out: ModelFolder): Promise<void> {
  const { store } = out,
    parts = loadTranslatorParts(store, loadModels(store).models, DEFAULT_OPTIONS);
  const drafterWith = (preferences: string): Drafter =>
    new Translator({ ...parts, preferences: inBoth(preferences), confidence: undefined, proofread: draft => draft });
  for (const domain of DOMAINS) {
    const pairs = pairsIn(material, 'to-bangla', domain),
      learn = preferenceLearner(pairs, domain, drafterWith(''));
    // Preferences that have seen a sentence would make its draft look better than a new one's.
    const drafters = Array.from({ length: FOLDS }, (_, fold) => drafterWith(learn(place => place % FOLDS !== fold)));
    const outcomes = pairs.flatMap(({ source, references }, place) =>
      englishSentences(source).length > 1
        ? []
        : drafters[place % FOLDS].pools(source, domain).map(pool => outcomeOf(pool, references)),
    );
    await out.saveText(
      preferencesFile('to-bangla', domain),
      learn(() => true),
    );
    await out.saveText(confidenceFile(domain), learnConfidence(outcomes));
  }
}

export async function learnToEnglish(material: Material, out: ModelFolder): Promise<void> {
  const reader = new EnglishReader({ ...loadReaderParts(out.store, DEFAULT_OPTIONS), preferences: inBoth('') });
  for (const domain of DOMAINS) {
    const learn = preferenceLearner(pairsIn(material, 'to-english', domain), domain, reader);
    await out.saveText(
      preferencesFile('to-english', domain),
      learn(() => true),
    );
  }
}

/** `out` must hold the language model, the taggers, the parser and the written files. */
export async function buildTranslation(parallel: string, out: ModelFolder): Promise<void> {
  const { tatoeba, ntrex, tico, software } = readParallel(parallel);
  const material = {
    conversation: tatoeba.development,
    news: [...ntrex.development, ...tico],
    software: software.development,
  };
  for (const learn of [learnWords, learnToBangla, learnToEnglish]) await learn(material, out);
}
