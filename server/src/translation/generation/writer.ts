import type { Address } from '../../linter/options';
import type { Case, Person } from '../../morphology/features';
import { type Marker, nounForms } from '../../morphology/nouns';
import { analysePronoun } from '../../morphology/pronouns';
import { hasBangla } from '../../text/script';
import type { Domain } from '../domain';
import { type Ending, type Features, isAnimate, isClause, type Part, type Phrase } from '../phrase';
import { addressed } from './address';
import type { Choices } from './choices';
import { type PartWriter, writeClause } from './clause';
import { inflectWord, push } from './pieces';
import { showsRespect } from './respect';

const CASES: Readonly<Partial<Record<Ending, Case>>> = { obj: 'objective', gen: 'genitive', loc: 'locative' };

/** Turns the phrases that transfer built into inflected Bangla words. */
export class Writer implements PartWriter {
  private lastSubject = '';

  constructor(
    readonly choices: Choices,
    readonly you: Address,
    readonly domain: Domain,
    private readonly isRespectful: boolean,
    readonly isCommand: boolean,
  ) {}

  write(given: Phrase, ending?: Ending): string[] {
    const phrase = this.choices.formOf(given);
    return isClause(phrase) ? writeClause(this, phrase, ending) : this.writeSequence(phrase, ending);
  }

  writePart(part: Part, ending = part.ending, marker?: Marker, asks?: boolean): string[] {
    if (part.phrase) return this.write(part.phrase, ending);
    const { senses = [] } = part;
    const sense = showsRespect(senses) ? senses[Number(this.isRespectful)] : this.choices.senseOf(senses);
    const words = sense.words.map(word => addressed(word, this.you));
    const last = words.pop(),
      wordCase = (ending && CASES[ending]) ?? 'nominative';
    if (last === undefined) return [];
    // Both ছাত্ররা and ছাত্রেরা are right, and usage differs from word to word.
    const forms =
      marker === 'রা' && hasBangla(last)
        ? nounForms(last, { marker, case: wordCase }).toReversed()
        : [inflectWord(last, wordCase, marker, asks)];
    return [...words, this.choices.pick(`form of ${last}`, forms)];
  }

  repeatsSubject(words: readonly string[]): boolean {
    const [before, subject] = [this.lastSubject, words.join(' ')];
    this.lastSubject = subject;
    return subject === before && ['আমি', 'আমরা', this.you].includes(subject);
  }

  /** The verb endings that a subject calls for. Of several joined subjects, "I" wins, then "you". */
  personOf(phrase: Phrase): Person {
    const { features, parts } = phrase;
    if (features.joined) {
      const persons = parts.flatMap(part => (part.phrase ? [this.personOf(part.phrase)] : []));
      return (
        (['first', 'familiar', 'intimate', 'honorific'] as const).find(person => persons.includes(person)) ?? 'third'
      );
    }
    if (!features.pronoun) return features.honorific ? 'honorific' : 'third';
    return analysePronoun(this.write(phrase).at(features.post ? -1 : 0) ?? '').at(0)?.person ?? 'third';
  }

  /** Bangla phrases end in their head, so the last word takes the classifier and the case. */
  private writeSequence({ features, parts }: Phrase, asked: Ending | undefined): string[] {
    const ending = this.resolve(asked, features, parts);
    const head = parts.findLastIndex(({ role }) => role !== 'aside');
    const pieces: string[] = [];
    parts.forEach((part, at) => {
      const governed = parts[at + 1]?.senses && this.choices.senseOf(parts[at + 1].senses ?? []).object;
      const own = part.ending ?? governed;
      // "Tom and Mary" takes its case on each name, and whether কে is due is for each to say.
      const { pronoun, plural, class: kind } = part.phrase?.features ?? {};
      const inherits = at === head || (features.joined && (pronoun ?? (plural && kind === 'person')));
      const words = this.writePart(
        part,
        own ?? (inherits ? (part.phrase && features.joined ? asked : ending) : undefined),
        at === head ? this.markerOf(features, ending) : undefined,
        features.asks !== undefined,
      );
      for (const word of words) push(pieces, word);
    });
    return pieces;
  }

  private resolve(asked: Ending | undefined, features: Features, parts: readonly Part[]): Ending | undefined {
    if (asked === 'link')
      return this.choices.pick<Ending>(`after ${parts.at(-1)?.senses?.[0].words.join(' ')}`, ['nom', 'gen']);
    if (asked !== 'acc') return asked ?? (features.gerund ? 'nom' : undefined);
    if (features.class === 'name') return this.choices.pick<Ending>('name as object', ['nom', 'obj']);
    const specific = features.definite ?? features.owned ?? features.pronoun ?? features.proper;
    return isAnimate(features) &&
      (specific ?? (features.class === 'person' && (!features.indefinite || features.plural)))
      ? 'obj'
      : 'nom';
  }

  private markerOf(features: Features, ending: Ending | undefined): Marker | undefined {
    if (features.counted || features.bare || features.pronoun || features.proper) return undefined;
    const { class: kind, plural, definite, owned } = features;
    if (plural) {
      if (kind === 'person') return 'রা';
      if (kind === 'time' || kind === 'measure') return undefined;
      if (this.domain === 'software')
        return definite
          ? this.choices.pick('definite plural', ['গুলো', 'গুলি', undefined])
          : this.choices.pick('plural', [undefined, 'গুলো', 'গুলি']);
      return definite ? 'গুলো' : owned ? this.choices.pick('owned plural', [undefined, 'গুলো']) : undefined;
    }
    if (features.honorific || !(definite ?? (owned && (kind === undefined || kind === 'place') && !features.alone)))
      return undefined;
    if (kind === 'person' && features.formal) return undefined;
    if (kind === 'person' || kind === 'animal') return this.choices.pick('classifier of beings', ['টি', 'টা']);
    if (kind !== undefined && kind !== 'place') return undefined;
    const classifiers: Marker[] = features.formal || this.domain === 'software' ? ['টি'] : ['টা', 'টি'];
    // An owner or a case ending already makes a noun definite.
    const options =
      owned || ending === 'loc' || ending === 'gen' || (kind === 'place' && features.kind !== 'site')
        ? [undefined, ...classifiers]
        : [...classifiers, undefined];
    const place = `${owned ? 'owned' : 'definite'} ${ending ?? 'nom'}`;
    return this.choices.pick(`classifier ${options.join()} ${place}`, options, option => `${place}=${option ?? ''}`);
  }
}
