import { wordClass } from '../knowledge/word-classes';
import { wordTable, type WordTableName } from '../knowledge/word-tables';
import { finalEmphatic } from '../morphology/features';
import { lazy, memoise } from '../text/memo';
import { analyseNoun, inflectNoun } from '../morphology/nouns';
import { inflectPronoun } from '../morphology/pronouns';
import { conjugate } from '../morphology/verbs';
import { NOT, PLURAL_OF_PEOPLE, readWord, SADHU_PLURAL, withoutEmphasis, type WordAnalysis } from './words';
import { endingsOf } from '../knowledge/affixes';

export type Marking = 'cholito' | 'sadhu' | 'dialect' | 'neutral';

export interface Marked {
  readonly marking: Marking;
  /** Best first: in sadhu for a cholito word, and in standard cholito for any other. */
  readonly counterparts: readonly string[];
  /** Its shape leaves little doubt, even if the corpus has never seen it. */
  readonly distinctive: boolean;
}

const NEUTRAL: Marked = { marking: 'neutral', counterparts: [], distinctive: false };

const SHORTEST_STEM = 2;
/** গিয়েছে and গেছে are equally right. */
const PERFECT_OF_GOING = { long: /^গিয়েছ(?!িল)/, short: 'গেছ' };

const dialectPlurals = lazy(() => endingsOf(wordTable('dialect-plurals').keys()));

function dialectPlural(key: string): Marked | undefined {
  const ending = dialectPlurals()
    .of(key)
    .findLast(({ length }) => key.length - length >= SHORTEST_STEM);
  if (ending === undefined) return undefined;
  const [standard] = wordTable('dialect-plurals').get(ending) ?? [];
  return { marking: 'dialect', counterparts: [key.slice(0, -ending.length) + standard], distinctive: false };
}

function sadhuPlural(key: string): Marked | undefined {
  const sadhu = key.includes(SADHU_PLURAL)
    ? analyseNoun(key).find(({ features }) => features.marker === SADHU_PLURAL && features.case !== 'locative')
    : undefined;
  if (!sadhu) return undefined;
  return {
    marking: 'sadhu',
    counterparts: (['genitive', sadhu.features.case] as const).map(nounCase =>
      inflectNoun(sadhu.stem, { ...sadhu.features, marker: PLURAL_OF_PEOPLE, case: nounCase }),
    ),
    distinctive: true,
  };
}

function listed(table: WordTableName, marking: Marking, key: string): Marked | undefined {
  const list = wordTable(table);
  const emphatic = list.has(key) ? '' : (finalEmphatic(key) ?? '');
  const counterparts = list.get(emphatic ? withoutEmphasis(key) : key);
  return (
    counterparts && { marking, counterparts: counterparts.map(standard => standard + emphatic), distinctive: false }
  );
}

function sadhuForms({ key, pronouns, finite, nonFinite }: WordAnalysis): string[] {
  const forms = [
    ...pronouns.map(({ lemma, case: pronounCase, emphatic = '' }) =>
      inflectPronoun(lemma, pronounCase, 'sadhu')?.concat(emphatic),
    ),
    ...[...nonFinite, ...finite].map(verb => conjugate(verb.lemma, verb, 'sadhu')),
  ];
  return [...new Set(forms)].filter((form): form is string => form !== undefined && form !== key);
}

/** Only a sadhu text asks for its counterparts. */
class CholitoWord implements Marked {
  readonly marking = 'cholito';
  readonly distinctive = false;
  private inSadhu?: readonly string[];

  constructor(private readonly key: string) {}

  get counterparts(): readonly string[] {
    return (this.inSadhu ??= sadhuForms(readWord(this.key)));
  }
}

/** Which variety a word belongs to, going by its form alone. */
export const markingOf: (key: string) => Marked = memoise((key: string): Marked => {
  const other = listed('sadhu-words', 'sadhu', key) ?? listed('dialect-words', 'dialect', key);
  if (other) return other;
  const { finite, nonFinite, pronouns, negated } = readWord(key);
  if (negated) {
    const { marking, counterparts, distinctive } = markingOf(negated);
    return { marking, counterparts: counterparts.map(form => `${form} ${NOT}`), distinctive };
  }
  const readings = [...pronouns, ...finite, ...nonFinite];
  if (readings.length === 0) return dialectPlural(key) ?? sadhuPlural(key) ?? NEUTRAL;
  const has = (variety: string): boolean => readings.some(reading => reading.variety === variety);
  if (has('cholito') || has('spelling')) return has('sadhu') ? NEUTRAL : new CholitoWord(key);
  const marking = has('sadhu') ? 'sadhu' : 'dialect';
  const plainFirst = readings.toSorted((a, b) => Number(a.emphatic !== undefined) - Number(b.emphatic !== undefined));
  const standards = plainFirst.map(({ standard }) => standard);
  const counterparts = [
    ...standards,
    ...standards.map(standard => standard.replace(PERFECT_OF_GOING.long, PERFECT_OF_GOING.short)),
  ].filter(standard => standard !== key);
  return { marking, counterparts: [...new Set(counterparts)], distinctive: wordClass('plainly-not-cholito').has(key) };
});
