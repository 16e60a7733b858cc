import assert from 'node:assert/strict';
import { conjugate } from '../../../server/src/morphology/verbs';
import { parseEntries } from '../../../server/src/translation/dictionary';
import { DOMAINS } from '../../../server/src/translation/domain';
import { STATE_VERBS } from '../../../server/src/translation/generation/verb-forms';
import { applyRule, Grammar, membership } from '../../../server/src/translation/grammar';
import { describeGlosses, LookUp } from '../../../server/src/translation/look-up';
import { loadDictionaries, loadDictionary, loadGrammars } from '../../../server/src/model-store/translation-files';
import { store } from '../../support/models';

describe('translation: the lexicon', () => {
  const entries = () => DOMAINS.flatMap(domain => loadDictionaries(store)[domain].entries);

  it('has 5,000 lemmas of one word', () => {
    assert.ok(new Set(entries().flatMap(({ keys }) => (keys.length === 1 ? keys : []))).size >= 5000);
  });

  it('ends every verb, as the rules do, in one that the morphology conjugates', () => {
    const inRules = DOMAINS.flatMap(domain => [...loadGrammars(store)[domain].byFirstSymbol.values()])
      .flat()
      .flatMap(({ steps }) => steps)
      .filter(({ role }) => role === 'verb' || role === 'aux');
    const inLexicon = entries().filter(({ category }) => ['V', 'Pred', 'Chain', 'Aux', 'Collocate'].includes(category));
    const lemmas = new Set(
      [...inRules, ...inLexicon].flatMap(({ senses = [] }) => senses.map(({ words }) => words[words.length - 1])),
    );
    assert.deepEqual(
      [...lemmas].filter(lemma => !STATE_VERBS.has(lemma) && !conjugate(lemma, { form: 'infinitive' })),
      [],
    );
  });

  it('names the line of a mistake', () => {
    assert.throws(() => parseEntries('[N]\nbook বই', 'written'), /^Error: line 2: expected English, a tab/);
    assert.throws(() => parseEntries('[V]\n\nsee\t~dat দেখা', 'written'), /^Error: line 3: "dat" is none of/);
  });
});

describe('translation: the rules', () => {
  const phrase = (features: Record<string, string>) => ({ features, parts: [] });

  it('match by degree', () => {
    const [{ pattern, degree }] =
      new Grammar('S: NP[!plural,class~person] VP[agr=#agr] => 1 2 (0.5)').byFirstSymbol.get('NP') ?? [];
    const subjects: Record<string, string>[] = [
      { class: 'person' },
      { class: 'time' },
      { class: 'person', plural: 'yes' },
    ];
    assert.deepEqual(
      [degree, ...subjects.map(features => membership(pattern[0], phrase(features), []))],
      [0.5, 1, 0.3, 0],
    );
    assert.deepEqual(
      ['s', 'other'].map(agr => membership(pattern[1], phrase({ agr }), [{ phrase: phrase({ agr: 's' }) }])),
      [1, 0],
    );
  });

  it('keep the numbers of their slots when an optional one is absent', () => {
    const [rule] = new Grammar('NP: very? Adj N => 3:gen ^2 +bare').byFirstSymbol.get('Adj') ?? [];
    const [adjective, noun] = [phrase({ degree: 'more' }), phrase({})];
    const { features, parts } = applyRule(rule, [adjective, noun]);
    assert.deepEqual(
      [features, parts.map(part => [part.phrase, part.ending])],
      [{ degree: 'more', bare: 'yes' }, [[noun, 'gen']]],
    );
  });

  it('may hold in one domain only, and may have several results', () => {
    const rules = (domain: 'everyday' | 'software') =>
      new Grammar('[software] NP: N => 1 || 1:gen', domain).byFirstSymbol.get('N') ?? [];
    assert.deepEqual(rules('everyday'), []);
    assert.equal(applyRule(rules('software')[0], [phrase({})]).others?.phrases[0].parts[0].ending, 'gen');
  });

  it('name the line of a mistake', () => {
    assert.throws(() => new Grammar('# note\nNP: N => 2'), /^Error: line 2: the result names a slot/);
  });
});

describe('translation: look-up', () => {
  const gloss = (text: string): string =>
    describeGlosses(new LookUp(loadDictionary(store, { glossary: { widget: 'খুদেযন্ত্র' } })).gloss(text));

  it('finds the English of inflected words, idioms and glossary terms', () => {
    assert.equal(
      gloss('তোমাকে কলমগুলোর রান্না করছিলাম, খুদেযন্ত্রটি ঝঞঝঞ'),
      'তোমাকে: you; কলমগুলোর: pen; রান্না করছিলাম: to cook; খুদেযন্ত্রটি: widget; ঝঞঝঞ: ?',
    );
  });

  it('finds the Bangla of inflected English', () => {
    assert.equal(
      gloss('Children gave up'),
      'children: বাচ্চা, শিশু, সন্তান; gave up: ছেড়ে দেওয়া, হাল ছেড়ে দেওয়া'.normalize('NFC'),
    );
  });
});
