import { createHash } from 'node:crypto';
import { DEFAULT_OPTIONS } from '../../src/linter/options';
import { loadModels } from '../../src/model-store/model-files';
import { loadEnglishTagger } from '../../src/model-store/syntax-models';
import { LEARNED, loadReaderParts, loadTranslatorParts, loadWrittenDictionaries } from '../../src/model-store/translation-files';
import { append } from '../../src/text/append';
import type { Pool } from '../../src/translation/candidates';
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
const STRINGS_PER_TEAM = { toBangla: 3000, toEnglish: 1500 };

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

function sampled(software: readonly Pair[], most: number): Pair[] {
  const byTeam = new Map<string | undefined, Pair[]>();
  for (const pair of shuffled(software)) append(byTeam, pair.team, pair);
  return [...byTeam.values()].flatMap(pairs => pairs.slice(0, most));
}

function preferencesFrom(pairs: readonly Pair[], pools: (source: string) => Pool[]): string {
  const index = new FeatureIndex();
  const examples = shuffled(pairs).flatMap(pair => pools(pair.source).flatMap(pool => exampleOf(pool, pair, 1, index) ?? []));
  return learnPreferences(examples, index);
}

export async function learnWords({ conversation, news, software }: Material, out: ModelFolder): Promise<void> {
  const { store } = out,
    written = loadWrittenDictionaries(store),
    tagger = loadEnglishTagger(store);
  await out.saveText(LEARNED.everyday, learnPairs([...conversation, ...news], written.everyday, tagger, false));
  await out.saveText(LEARNED.software, learnPairs(software, written.software, tagger, true));
  await out.saveText(LEARNED.labels, learnLabels(software));
  await out.saveText(LEARNED.domains, learnDomains(software, [...conversation, ...conversation, ...news]));
}

export function learnToBangla({ conversation, software }: Material, out: ModelFolder): Promise<void> {
  const { store } = out,
    parts = loadTranslatorParts(store, loadModels(store).models, DEFAULT_OPTIONS);
  const translator = new Translator({ ...parts, preferences: new Preferences(), proofread: draft => draft });
  const pairs = [...conversation, ...sampled(software, STRINGS_PER_TEAM.toBangla)];
  return out.saveText(LEARNED.toBangla, preferencesFrom(pairs, source => translator.pools(source)));
}

export function learnToEnglish({ conversation, software }: Material, out: ModelFolder): Promise<void> {
  const reader = new EnglishReader({ ...loadReaderParts(out.store, DEFAULT_OPTIONS), preferences: new Preferences() });
  const pairs = reversed([...conversation, ...sampled(software, STRINGS_PER_TEAM.toEnglish)]);
  return out.saveText(LEARNED.toEnglish, preferencesFrom(pairs, source => reader.pools(source)));
}

/** `out` must hold the language model, the taggers, the parser and the written files. */
export async function buildTranslation(parallel: string, out: ModelFolder): Promise<void> {
  const { tatoeba, ntrex, tico, software } = readParallel(parallel);
  const material = { conversation: tatoeba.development, news: [...ntrex.development, ...tico], software: software.development };
  for (const learn of [learnWords, learnToBangla, learnToEnglish]) await learn(material, out);
}
