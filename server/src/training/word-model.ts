import type { WordModelData } from '../ngram/language-model';
import { packVocabulary } from '../ngram/vocabulary';
import type { Corpus } from './corpus';
import type { Crew } from './crew';
import { buildLevels, type TableRecipe } from './tables';

export async function buildWordModel(corpus: Corpus, recipe: TableRecipe, smoothing: string, crew: Crew): Promise<WordModelData> {
  return {
    facts: { documents: corpus.documents.length, words: corpus.words, smoothing, minCounts: recipe.minCounts },
    vocabulary: packVocabulary(corpus.keys.slice(0, recipe.keptSymbols)),
    levels: await buildLevels(recipe, crew, true),
  };
}
