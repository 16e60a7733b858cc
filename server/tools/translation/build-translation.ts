import { createHash } from 'node:crypto';
import { DEFAULT_OPTIONS } from '../../src/linter/options';
import { loadModels } from '../../src/model-store/model-files';
import { loadEnglishTagger } from '../../src/model-store/syntax-models';
import {
  type Direction,
  preferencesFile,
  LEARNED,
  loadReaderParts,
  loadTranslatorParts,
  loadWrittenDictionaries,
} from '../../src/model-store/translation-files';
import { append } from '../../src/text/append';
import { DOMAINS } from '../../src/translation/domain';
import { Preferences } from '../../src/translation/preferences';
import { EnglishReader } from '../../src/translation/to-english/reader';
import { Translator } from '../../src/translation/translator';
import type { ModelFolder } from '../model-folder';
import { learnDomains } from './learn-domains';
import { learnLabels } from './learn-labels';
import { learnPairs } from './learn-pairs';
import { exampleOf, FeatureIndex, learnPreferences } from './learn-preferences';
import { type Pair, readParallel, reversed } from './parallel';

/** No team's style should drown the others', so preferences are learned from at most so many strings of each. */
const STRINGS_PER_TEAM = 1500,
  LEAST_WORDS = 3;
const NONE = { everyday: new Preferences(), software: new Preferences() };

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
  await out.saveText(LEARNED.domains, learnDomains(software, [...conversation, ...conversation, ...news]));
}

async function savePreferences(
  { conversation, software }: Material,
  out: ModelFolder,
  direction: Direction,
  translator: Translator | EnglishReader,
): Promise<void> {
  const pairsIn = { everyday: conversation, software: sampled(software) };
  for (const domain of DOMAINS) {
    const index = new FeatureIndex(),
      pairs = direction === 'to-english' ? reversed(pairsIn[domain]) : pairsIn[domain];
    const examples = shuffled(pairs)
      .flatMap(pair => translator.pools(pair.source, domain).map(pool => exampleOf(pool, pair, index)))
      .filter(example => example !== undefined);
    await out.saveText(preferencesFile(direction, domain), learnPreferences(examples, index));
  }
}

export function learnToBangla(material: Material, out: ModelFolder): Promise<void> {
  const { store } = out,
    parts = loadTranslatorParts(store, loadModels(store).models, DEFAULT_OPTIONS);
  return savePreferences(
    material,
    out,
    'to-bangla',
    new Translator({ ...parts, preferences: NONE, proofread: draft => draft }),
  );
}

export function learnToEnglish(material: Material, out: ModelFolder): Promise<void> {
  return savePreferences(
    material,
    out,
    'to-english',
    new EnglishReader({ ...loadReaderParts(out.store, DEFAULT_OPTIONS), preferences: NONE }),
  );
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
