import { lazy } from '../morphology/memo';
import { Parser, type ParserData } from '../syntax/parser/parser';
import { banglaClues } from '../syntax/tagger/bangla';
import { englishClues } from '../syntax/tagger/english';
import type { Reading, TaggerData } from '../syntax/tagger/model';
import type { ProfileData } from '../syntax/tagger/profiles';
import { Tagger } from '../syntax/tagger/tagger';
import { readBundledPart } from './model-files';

export const loadProfiles = lazy(() => readBundledPart('profiles') as ProfileData);

/** Bangla has the tags of the NLTR corpus, refined. English has Penn tags, for words split as in do n't, John 's and well - known. */
export function loadTagger(language: 'bn' | 'en', reading?: Reading): Tagger {
  return new Tagger(readBundledPart(`tagger-${language}`) as TaggerData, language === 'en' ? englishClues : banglaClues(loadProfiles()), reading);
}

export const loadEnglishTagger = lazy(() => loadTagger('en'));

export const loadParser = lazy(() => new Parser(readBundledPart('parser') as ParserData, loadProfiles()));
