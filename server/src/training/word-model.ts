import type { CountTable } from '../ngram/count-table';
import type { WordModelData } from '../ngram/language-model';
import { packVocabulary } from '../ngram/vocabulary';
import type { Corpus } from './corpus';
import { levelsOf, type TableRecipe } from './tables';

export function wordModelOf(corpus: Corpus, recipe: TableRecipe, smoothing: string, table: CountTable): WordModelData {
  return {
    facts: { documents: corpus.documents.length, words: corpus.words, smoothing, minCounts: recipe.minCounts },
    vocabulary: packVocabulary(corpus.keys.slice(0, recipe.keptSymbols)),
    levels: levelsOf(table, recipe, true),
  };
}
