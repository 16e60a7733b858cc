import type { DocumentChecker } from '../linter/document-checker';
import type { Models } from '../linter/models';
import type { LintOptions } from '../linter/options';
import { lazy } from '../text/memo';
import { Dictionary, type Entry, parseEntries, type Source } from '../translation/dictionary';
import { type ByDomain, type Domain, Domains } from '../translation/domain';
import { glossaryEntries } from '../translation/glossary';
import { Grammar } from '../translation/grammar';
import { LinearModel } from '../translation/linear-model';
import { Preferences } from '../translation/preferences';
import { proofreader } from '../translation/proofread';
import { Loanwords } from '../translation/to-english/loanwords';
import { EnglishReader, type ReaderParts } from '../translation/to-english/reader';
import { ReverseLexicon } from '../translation/to-english/reverse-lexicon';
import { Translator, type TranslatorParts } from '../translation/translator';
import { loadParser } from './model-files';
import { type ModelStore, oncePerStore } from './store';
import { loadEnglishTagger } from './syntax-models';

/** The files that `npm run translation -- learn` writes. */
export const LEARNED = {
  everyday: 'translation/learned/everyday.txt',
  software: 'translation/learned/software.txt',
  labels: 'translation/learned/labels.txt',
  domains: 'translation/learned/domains.txt',
  commands: 'translation/learned/commands.txt',
} as const;
export type Direction = 'to-bangla' | 'to-english';
export const preferencesFile = (direction: Direction, domain: Domain): string =>
  `translation/learned/${direction}-${domain}.txt`;
export const confidenceFile = (domain: Domain): string => `translation/learned/confidence-${domain}.txt`;

/** The log probability of a word that the English tagger has not seen. */
const UNSEEN_WORD = -12;

const entriesIn = (store: ModelStore, name: string, source: Source = 'written'): Entry[] =>
  store.parse(name, text => parseEntries(text, source));

/** Each is made when a text of its domain first needs it. */
function byDomain<Value extends object>(build: (domain: Domain) => Value): ByDomain<Value> {
  const [everyday, software] = [lazy(() => build('everyday')), lazy(() => build('software'))];
  return {
    get everyday() {
      return everyday();
    },
    get software() {
      return software();
    },
  };
}

const grammarsIn = (store: ModelStore, name: string): ByDomain<Grammar> =>
  byDomain(domain => store.parse(name, text => new Grammar(text, domain)));

const preferencesIn = (store: ModelStore, direction: Direction): ByDomain<Preferences> =>
  byDomain(domain => store.parse(preferencesFile(direction, domain), text => new Preferences(text)));

export const loadGrammars = oncePerStore(store => grammarsIn(store, 'translation/rules.txt'));

export const loadWrittenDictionaries = oncePerStore(store => {
  const general = new Dictionary(entriesIn(store, 'translation/lexicon.txt')),
    terms = entriesIn(store, 'translation/software.txt', 'software');
  // Outside software a term serves only for a word that has no other meaning.
  const isNew = ({ keys }: Entry): boolean => keys.length === 1 && general.find(keys[0]).length === 0;
  return byDomain(domain => general.withTerms(domain === 'software' ? terms : terms.filter(isNew)));
});

export const loadDictionaries = oncePerStore(store =>
  byDomain(domain => loadWrittenDictionaries(store)[domain].withSenses(entriesIn(store, LEARNED[domain], 'learned'))),
);
const loadDomains = oncePerStore(store => store.parse(LEARNED.domains, text => new Domains(text)));
const loadBundledParts = oncePerStore(store => ({
  grammars: loadGrammars(store),
  dictionaries: loadDictionaries(store),
  labels: new Map(entriesIn(store, LEARNED.labels).map(({ english, senses }) => [english, senses[0].words.join(' ')])),
  domains: loadDomains(store),
  preferences: preferencesIn(store, 'to-bangla'),
  confidence: byDomain(domain => store.parse(confidenceFile(domain), text => new LinearModel(text))),
  commands: store.parse(LEARNED.commands, text => new LinearModel(text)),
  tagger: loadEnglishTagger(store),
}));

export function loadDictionary(store: ModelStore, { glossary }: Pick<LintOptions, 'glossary'>): Dictionary {
  const { everyday } = loadDictionaries(store);
  return new Dictionary(glossaryEntries(glossary, everyday), everyday);
}

/** All but the linter. */
export function loadTranslatorParts(
  store: ModelStore,
  models: Models,
  { glossary, you }: Pick<LintOptions, 'glossary' | 'you'>,
): Omit<TranslatorParts, 'proofread'> {
  const parts = loadBundledParts(store);
  return {
    ...parts,
    glossary: Object.keys(glossary).length > 0 ? glossaryEntries(glossary, parts.dictionaries.everyday) : [],
    language: models.bundled.language,
    you,
  };
}

export function loadTranslator(
  store: ModelStore,
  models: Models,
  checker: DocumentChecker,
  options: LintOptions,
): Translator {
  return new Translator({ ...loadTranslatorParts(store, models, options), proofread: proofreader(checker, options) });
}

const loadBundledReaderParts = oncePerStore(store => {
  const own = entriesIn(store, 'translation/to-english/lexicon.txt'),
    dictionaries = loadDictionaries(store),
    tagger = loadEnglishTagger(store);
  const commonness = (word: string): number =>
    tagger.knows(word) ? Math.max(...tagger.candidates(word).map(({ score }) => score)) : UNSEEN_WORD;
  const loanwords = lazy(() => {
    const words = new Set(dictionaries.software.entries.flatMap(({ keys }) => (keys.length === 1 ? keys : [])));
    return store.parse('translation/to-english/sounds.txt', text => new Loanwords(text, [...words]));
  });
  return {
    grammars: grammarsIn(store, 'translation/to-english/rules.txt'),
    lexicons: byDomain(domain => ReverseLexicon.of(own, domain, dictionaries, commonness, loanwords)),
    domains: loadDomains(store),
    preferences: preferencesIn(store, 'to-english'),
    parser: loadParser(store),
  };
});

export function loadReaderParts(store: ModelStore, { glossary }: Pick<LintOptions, 'glossary'>): ReaderParts {
  return { ...loadBundledReaderParts(store), glossary: glossaryEntries(glossary, loadDictionaries(store).everyday) };
}

export function loadEnglishReader(store: ModelStore, options: Pick<LintOptions, 'glossary'>): EnglishReader {
  return new EnglishReader(loadReaderParts(store, options));
}
