import { asAdverb, compared } from '../english/inflection';
import type { Choices } from '../generation/choices';
import { joinPieces } from '../generation/pieces';
import { type Ending, isAnimate, isClause, type Part, type Phrase } from '../phrase';
import { type PartWriter, writeClause } from './clause';
import { type Place, shapeOf } from './nouns';
import { SOME_OR_ANY } from './polarity';
import { KEPT_SPACE } from './tokens';
import type { Agreement } from './verbs';

/** Bangla has one pronoun for both, and a reading must not pick a gender that the text does not have. */
const HE_OR_SHE = 'he/she him/her his/her his/hers';
/** The object and the possessive of each pronoun. */
const PRONOUNS = new Map(
  [
    'I me my mine',
    'we us our ours',
    'you you your yours',
    HE_OR_SHE,
    'it it its its',
    'they them their theirs',
    'who whom whose whose',
  ].flatMap(row => {
    const [subject, object, owner, alone] = row.split(' ');
    return subject.split('/').map(word => [word, { subject, object, owner, alone }] as const);
  }),
);
const PLURAL_OF: Readonly<Partial<Record<string, string>>> = { this: 'these', that: 'those' };

const CONTRACTIONS: readonly (readonly [RegExp, string])[] = [
  [/\b(do|does|did|is|are|was|were|have|has|had|could|should|would|will|can) not\b/g, "$1 n't"],
  [/\bI am (?=\w)/g, "I'm "],
  [/\b(you|we|they) are (?!n't)(?=\w)/g, "$1're "],
  [/\b(it|that|what) is (?!n't)(?=\w)/g, "$1's "],
  [/\b(I|you|we) will (?!n't)(?=\w)/g, "$1'll "],
];

/** Turns the phrases that transfer built into English. */
export class EnglishWriter implements PartWriter {
  constructor(readonly choices: Choices) {}

  sentence(phrase: Phrase, isQuestion: boolean): string {
    let text = joinPieces(
      isClause(phrase) ? writeClause(this, phrase, undefined, isQuestion) : this.writeSequence(phrase, 'label'),
    );
    CONTRACTIONS.forEach(([pattern, short], at) => {
      const contracted = text.replace(pattern, short);
      if (contracted !== text && this.choices.pick(`contraction ${at}`, [false, true])) text = contracted;
    });
    return text
      .replaceAll(SOME_OR_ANY, 'some')
      .replace(/\ba other\b/g, 'another')
      .replace(/\b(will|can|am) n't/g, (_, verb: string) => ({ will: "won't", can: "can't" })[verb] ?? "aren't")
      .replaceAll(" n't", "n't")
      .replaceAll('can not ', 'cannot ')
      .replace(/(?<!\S)a (?=[aeioAEIO]|u(?!ni|s[eu])|hour|honest)(?!one|eu)/g, 'an ')
      .replaceAll(KEPT_SPACE, ' ');
  }

  writePart({ phrase, senses = [], ending, role }: Part, isPlural = false): string[] {
    if (!phrase) return [...this.choices.senseOf(senses).words];
    if (isClause(phrase)) return writeClause(this, phrase, ending ?? 'that');
    const place = role === 'subj' || role === 'pred' || role === 'obj' ? role : role === 'aside' ? 'label' : 'inner';
    return this.writeSequence(
      isPlural ? { ...phrase, features: { ...phrase.features, plural: 'yes' } } : phrase,
      place,
      ending,
    );
  }

  agreementOf(part: Part): Agreement {
    const { phrase, role } = part;
    if (phrase?.features.joined) return 'other';
    const shape = phrase && shapeOf(phrase, role === 'subj' ? 'subj' : 'pred', this.choices);
    if (shape) return shape.isPlural ? 'other' : 'singular';
    const [word] = this.writePart(part);
    return word === 'I' ? 'I' : /^(?:we|you|they|these|those|both|all)$/.test(word) ? 'other' : 'singular';
  }

  possessiveOf([first = 'you']: readonly string[], agreement: Agreement): string {
    return PRONOUNS.get(first.split('/')[0])?.owner ?? (agreement === 'other' ? 'their' : 'his/her');
  }

  private writeSequence(phrase: Phrase, place: Place, ending?: Ending): string[] {
    const { features, parts } = phrase;
    const shape = shapeOf(phrase, ending === 'link' ? 'link' : place, this.choices);
    const owner = parts.find(({ role }) => role === 'owner')?.phrase;
    // ফাইলের নাম is "the name of the file" or "the file name".
    const isCompound =
      owner?.parts.length === 1 &&
      owner.features.indefinite &&
      this.choices.pick(
        `owner ${owner.parts[0].senses?.[0].words.join(' ')}`,
        ['of', 'compound'],
        option => `owner=${option}`,
      ) === 'compound';
    const words = parts.flatMap(part => {
      if (part.role === 'owner') return [];
      if (part.role === 'head' && shape)
        return !owner
          ? shape.noun
          : isCompound
            ? [...this.writeSequence(owner, 'inner', 'link'), ...shape.noun]
            : [...shape.noun, 'of', ...this.writeSequence(owner, 'inner')];
      if (features.joined && part.phrase && !part.ending && !isClause(part.phrase))
        return this.writeSequence(part.phrase, place, ending === 'gen' ? undefined : ending);
      const own = this.writePart(features.alone && part.ending === 'gen' ? { ...part, role: 'pred' } : part);
      return part.role === 'det' && shape?.isPlural ? own.map(word => PLURAL_OF[word] ?? word) : own;
    });
    if (shape?.article) words.unshift(shape.article);
    if (features.too && place !== 'subj' && ending !== 'gen') words.push('too');
    return this.inCase(words, phrase, place, ending);
  }

  private inCase(words: string[], { features }: Phrase, place: Place, ending?: Ending): string[] {
    if (ending === 'ly') return [asAdverb(words.join(' '))];
    if (ending === 'more' || ending === 'most') return [compared(words.join(' '), ending)];
    const pronoun = features.pronoun ? PRONOUNS.get(words[0]) : undefined;
    if (pronoun && ending === 'gen') return [place === 'pred' ? pronoun.alone : pronoun.owner];
    if (pronoun)
      return words.with(
        0,
        place === 'subj' || place === 'label' || words[0] === 'who' ? pronoun.subject : pronoun.object,
      );
    if (ending !== 'gen' || words.length === 0) return words;
    const last = words[words.length - 1];
    return words.with(-1, `${last}'${isAnimate(features) && features.plural && last.endsWith('s') ? '' : 's'}`);
  }
}
