import { lazy } from '../morphology/memo';
import { englishClues } from '../syntax/tagger/english';
import type { TaggerData } from '../syntax/tagger/model';
import { Tagger } from '../syntax/tagger/tagger';
import { readBundledPart } from './model-files';

/** Penn Treebank tags, for words split as in the English Web Treebank: do n't, John 's, well - known. */
export const loadEnglishTagger = lazy(() => new Tagger(readBundledPart('tagger-en') as TaggerData, englishClues));
