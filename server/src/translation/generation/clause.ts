import type { Address } from '../../linter/options';
import type { Person } from '../../morphology/features';
import { analysePronoun } from '../../morphology/pronouns';
import type { Domain } from '../domain';
import {
  CLAUSE_ROLES,
  type Ending,
  type Features,
  isAnimate,
  isClause,
  type Part,
  type Phrase,
  type Role,
  ROLES,
  type Sense,
} from '../phrase';
import type { Choices } from './choices';
import { push } from './pieces';
import { finite, nonFinite } from './verb-forms';

/** What a clause asks of the writer that called it. */
export interface PartWriter {
  readonly choices: Choices;
  readonly you: Address;
  readonly domain: Domain;
  /** Whether the sentence gives an order. */
  readonly isCommand: boolean;
  writePart(part: Part, ending?: Ending): string[];
  /** Whether the clause before had the same "I", "we" or "you" for its subject. Call it once for each subject. */
  repeatsSubject(words: readonly string[]): boolean;
  personOf(phrase: Phrase): Person;
}

/** What the former of two joined verb phrases shares with the latter. */
interface Shared {
  readonly person: Person;
  readonly features: Features;
}

const ABLE = 'পারা';
/** What befalls one takes যাওয়া for its passive: পাওয়া গেছে, not পাওয়া হয়েছে. */
const BEFALLING = new Set(['পাওয়া', 'শোনা', 'জানা', 'বোঝা']);

const kindOf = (part: Part | undefined): string | undefined => part?.phrase?.features.class;

/** "Nobody", "never" and "no" become a plain word and a negative verb. */
function denies({ phrase }: Part): boolean {
  return (
    phrase !== undefined && !isClause(phrase) && (phrase.features.denies !== undefined || phrase.parts.some(denies))
  );
}

/** The senses that pass the first test that any passes; all of them if none does. */
function preferring(senses: readonly Sense[], ...tests: ((sense: Sense) => boolean)[]): readonly Sense[] {
  return tests.map(test => senses.filter(test)).find(found => found.length > 0) ?? senses;
}

/** `@nom` marks the sense for a thing that acts by itself: the film starts. A command needs a verb that agrees. */
function forSubject(
  all: readonly Sense[],
  subject: Part | undefined,
  { tense, impersonal, passive, obj }: Features,
): readonly Sense[] {
  const kind = (passive ?? obj) ? undefined : subject?.phrase?.features.kind;
  const senses = preferring(
    all,
    ({ doer }) => doer === kind,
    ({ doer }) => doer === undefined,
  );
  const isThing = subject?.phrase
    ? !isAnimate(subject.phrase.features) && kindOf(subject) !== 'name'
    : impersonal !== undefined;
  const isOwnAct = (sense: Sense): boolean => sense.subject === 'nom' && (!obj || sense.object !== undefined);
  if (isThing && !passive && tense !== 'imperative' && senses.some(isOwnAct)) return senses.filter(isOwnAct);
  return preferring(senses, sense =>
    tense === 'imperative' || passive ? sense.subject === undefined : sense.subject !== 'nom',
  );
}

/** A sense that marks its object is for transitive use: `obj` with people, `nom` with things and `that` with a clause. */
function forObject(senses: readonly Sense[], object: Part | undefined, hasClause: boolean): readonly Sense[] {
  const kind = kindOf(object),
    person = kind === 'person';
  const fits = ({ object: ending }: Sense): boolean => {
    if (!object) return hasClause && ending === 'that';
    return ending === 'obj'
      ? person || kind === 'name' || kind === 'animal'
      : ending === 'nom'
        ? !person
        : ending !== undefined && ending !== 'that';
  };
  return preferring(senses, fits, sense => sense.object === undefined);
}

/**
 * A person, a pronoun or a particular thing comes before the adverbials; any other object stays by its verb.
 * In software a particular thing stays too, since what follows it in English so often describes it.
 */
function placeOf({ role = 'adv', phrase }: Part, verb: Sense, domain: Domain): number {
  // In প্রশ্নের উত্তর দেওয়া the object belongs to the noun of the verb.
  if (role === 'obj' && verb.object === 'gen' && !verb.postposition) return CLAUSE_ROLES.indexOf('verb') - 0.5;
  // A clause between the subject and its verb would leave two subjects side by side.
  if (role === 'obj' && phrase?.features.relative) return CLAUSE_ROLES.indexOf('front') + 0.5;
  if (role === 'subj' && phrase?.features.asks && phrase.features.class !== 'person') return CLAUSE_ROLES.indexOf('wh');
  const early =
    role === 'obj' &&
    !phrase?.features.asks &&
    (phrase?.features.pronoun ??
      (phrase?.features.class === 'person' || (domain === 'everyday' && phrase?.features.definite)));
  return early ? CLAUSE_ROLES.indexOf('iobj') + 0.5 : ROLES.indexOf(role);
}

/** Nothing can follow a non-finite verb, so the clause that it reports goes first: সে আসবে তা জানতে. */
function withClauseFirst(parts: readonly Part[]): readonly Part[] {
  const clauses = parts.filter(({ role, ending }) => role === 'tail' && ending === 'that');
  if (clauses.length === 0) return parts;
  return [
    ...[...clauses, { senses: [{ words: ['তা'] }] }].map((part): Part => ({ ...part, role: 'front' })),
    ...parts.filter(({ role }) => role !== 'tail'),
  ];
}

/** Each auxiliary puts the verb before it in a non-finite form: যেতে চাইতে পারে. */
function writeVerbs(
  writer: PartWriter,
  chain: readonly Sense[],
  shared: Shared,
  negative: boolean,
  ending: Ending | undefined,
): string[] {
  return chain.flatMap(({ words }, at) => {
    const next = chain.at(at + 1),
      lemma = words[words.length - 1];
    const wanted = next ? next.object : ending;
    const forms =
      wanted && wanted !== 'that'
        ? nonFinite(lemma, wanted, negative && !next)
        : finite(lemma, shared.features, shared.person, negative, writer.choices);
    return [...words.slice(0, -1), ...forms, ...(next?.postposition ? [next.postposition] : [])];
  });
}

/** Writes a clause with its verb last, agreeing with the subject unless the verb puts that in another case. */
export function writeClause(
  writer: PartWriter,
  { features, parts }: Phrase,
  ending?: Ending,
  inherited?: Shared,
): string[] {
  const find = (role: Role): Part | undefined => parts.find(part => part.role === role);
  const subject = find('subj'),
    verbPart = find('verb');
  const object = find('obj') ?? (features.passive ? (subject ?? {}) : undefined);
  const verb = writer.choices.senseOf(
    forObject(forSubject(verbPart?.senses ?? [], subject, features), object, features.reports !== undefined),
  );
  const auxiliaries = parts
    .filter(({ role }) => role === 'aux')
    .map(({ senses = [] }) => writer.choices.senseOf(forSubject(senses, undefined, { tense: features.tense })))
    .map((sense, at) =>
      at === 0 && sense.object === 'nom' && sense.words.join() === 'হওয়া' && BEFALLING.has(verb.words.at(-1) ?? '')
        ? { ...sense, words: ['যাওয়া'] }
        : sense,
    );
  // "Can understand" is বুঝতে পারা, not বুঝতে পারতে পারা; "before it is saved" is সেভ করার আগে, not সেভ করা হওয়ার আগে.
  const isNeedless = ({ words }: Sense): boolean =>
    words.join() === ABLE
      ? verb.words.at(-1) === ABLE
      : features.passive !== undefined && auxiliaries.length === 1 && (ending === 'gen' || ending === 'inf');
  const chain = [verb, ...auxiliaries.filter((sense, at) => at > 0 || !isNeedless(sense))];
  const subjectEnding = chain.find(sense => sense.subject)?.subject;

  const addressee =
    features.tense === 'imperative' || features.addressed ? analysePronoun(writer.you)[0].person : undefined;
  const doer = subject?.phrase
    ? writer.personOf(subject.phrase)
    : (inherited?.person ?? addressee ?? (features.person as Person | undefined) ?? 'third');
  // "Know" is stative, but "want to know" is not.
  const own = {
    ...(inherited?.features ?? features),
    // Software reports results, and tells no story.
    ...(writer.domain === 'software' && { result: 'yes', offers: 'yes' }),
    generic:
      subject?.phrase?.features.plural && !subject.phrase.features.counted
        ? subject.phrase.features.indefinite
        : undefined,
    stative: chain.length > 1 ? features.stativeChain : features.stative,
  };
  const shared = { person: subjectEnding ? 'third' : doer, features: own } as const;
  const negative = features.neg !== undefined || parts.some(denies);

  const pieces: string[] = [];
  const marked = (part: Part, fallback: Ending): string[] => {
    const governed = verb.object === undefined || verb.object === 'that' ? fallback : verb.object;
    // A postposition that leaves a thing bare puts a person in the genitive: টমের থেকে.
    const words = writer.writePart(
      part,
      verb.postposition && governed === 'nom' && kindOf(part) === 'person' ? 'gen' : governed,
    );
    return verb.postposition ? [...words, verb.postposition] : words;
  };
  const write = (part: Part): string[] => {
    if (part === verbPart) return writeVerbs(writer, chain, shared, negative, ending);
    if (part === subject) {
      // An order says already who acts: যাওয়ার আগে ফোন করুন.
      if (writer.isCommand && ending === 'gen' && part.phrase?.features.you && !subjectEnding && !features.passive)
        return [];
      // Only someone who acts is obliged: আপনাকে যেতে হবে, but পাসওয়ার্ড বড় হতে হবে.
      const isDescribed =
        subjectEnding !== verb.subject &&
        chain.length > 1 &&
        !features.obj &&
        !isAnimate(part.phrase?.features ?? {}) &&
        kindOf(part) !== 'name' &&
        !part.phrase?.features.joined;
      const words = features.passive
        ? marked(part, 'acc')
        : writer.writePart(part, part.ending ?? (isDescribed ? undefined : subjectEnding));
      // The verb's ending says who it is. A zero copula has none, and -ও needs a word to stand on.
      const isKnown = writer.repeatsSubject(words) && !features.also && !verb.words.at(-1)?.startsWith('(');
      return isKnown && writer.choices.pick('repeated subject', [false, true]) ? [] : words;
    }
    if (part.role === 'obj' && !part.ending)
      return marked(
        part,
        verb.subject && !features.social ? 'nom' : features.social && kindOf(part) === 'name' ? 'obj' : 'acc',
      );
    if ((part.role === 'first' || part.role === 'twin') && part.phrase && isClause(part.phrase)) {
      // In "is new and may fail", the auxiliary belongs to the latter alone.
      const isApart = chain.length > 1 && part.phrase.features.form === 'finite';
      return isApart
        ? writeClause(writer, part.phrase, ending, { person: doer, features: part.phrase.features })
        : writeClause(writer, part.phrase, chain.at(1)?.object ?? ending, { person: doer, features: own });
    }
    return part.role === 'aux' ? [] : writer.writePart(part);
  };
  const ordered = (ending && ending !== 'that' ? withClauseFirst(parts) : parts).toSorted(
    (a, b) => placeOf(a, verb, writer.domain) - placeOf(b, verb, writer.domain),
  );
  // কি cannot open a sentence, so without a subject it follows the first phrase.
  if (ordered[0].role === 'ask') ordered.splice(1, 0, ...ordered.splice(0, 1));
  for (const words of ordered.map(write)) {
    // One আমার serves for both in আমার আমার বইটা দরকার.
    const isDoubled = words[0] === pieces.at(-1) && analysePronoun(words[0] ?? '').length > 0;
    for (const word of words.slice(isDoubled ? 1 : 0)) push(pieces, word);
  }
  return pieces;
}
