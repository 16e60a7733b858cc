import type { Choices } from '../generation/choices';
import { type Ending, type Features, isClause, type Part, type Phrase, type Role, type Sense } from '../phrase';
import { absorbNegation, turnToAny } from './polarity';
import {
  type Agreement,
  auxiliary,
  formOf,
  inTense,
  isOperator,
  type Link,
  type VerbForm,
  withoutModals,
} from './verbs';

/** What a clause asks of the writer that called it. */
export interface PartWriter {
  readonly choices: Choices;
  /** `isPlural` is for a noun that says what a plural subject is. */
  writePart(part: Part, isPlural?: boolean): string[];
  agreementOf(part: Part): Agreement;
  /** "My" for "I". A noun goes by its number. */
  possessiveOf(subject: readonly string[], agreement: Agreement): string;
}

const AFTER_VERB: readonly Role[] = ['iobj', 'obj', 'pred', 'how', 'pp', 'time', 'also', 'tail'];
const NON_FINITE: Readonly<Partial<Record<Ending, VerbForm>>> = { inf: 'base', conj: 'base', nom: 'ing', link: 'part' };
const UNSAID_SUBJECTS: Readonly<Partial<Record<string, string>>> = { first: 'I', third: 'it' };
const PARTICLE = /^(?:up|down|out|off|on|away|back)$/,
  PREPOSITION = /^(?:for|with|to|at|of|about|from|on|into)$/;
/** Within an idiom it stands for the subject: lose one's way. */
const POSSESSIVE = /^(?:my|your|his|her|our|their|one's)$/;

const asks = ({ phrase }: Part): boolean =>
  phrase !== undefined && !isClause(phrase) && (phrase.features.asks !== undefined || phrase.parts.some(asks));

function verbOf({ parts, features }: Phrase, choices: Choices): Link {
  const all = parts.find(({ role }) => role === 'verb')?.senses ?? [];
  // One eats rice, but drinks tea.
  const kind = parts.find(({ role }) => role === (features.obj ? 'obj' : 'subj'))?.phrase?.features.kind;
  const senses =
    [kind, undefined]
      .map(wanted => all.filter(sense => sense.features?.with === wanted))
      .find(({ length }) => length > 0) ?? all;
  const hasObject = Boolean(features.obj ?? features.passive ?? features.gap);
  const fitting = senses.filter(
    (sense: Sense) => !(hasObject ? sense.features?.alone : sense.features?.needs && !features.tail),
  );
  // One says a thing, but tells a person.
  const isToPerson =
    features.iobj ?? parts.some(({ role, phrase }) => role === 'obj' && phrase?.features.class === 'person');
  const telling = isToPerson ? senses.filter(({ words }) => words[0] === 'tell') : [];
  const { words, features: own } = choices.senseOf([telling, fitting, senses].find(({ length }) => length > 0) ?? []);
  const isStranded = !hasObject && own?.governs && words.length > 1 && PREPOSITION.test(words[words.length - 1]);
  if (features.intensifier) return { words: words.toSpliced(-1, 0, features.intensifier) };
  return { words: isStranded ? words.slice(0, -1) : words };
}

/** The auxiliaries, outermost first, and then the verb. */
function chainOf(phrase: Phrase, choices: Choices, isParticiple: boolean): Link[] {
  const auxiliaries = phrase.parts
    .filter(({ role }) => role === 'aux')
    .map(({ senses = [] }) => auxiliary(choices.senseOf(senses).words.join(' ')));
  // শুনতে পাচ্ছি is "I can hear".
  const { perceives, tense } = phrase.features;
  if (auxiliaries.length === 0 && /Continuous$/.test(tense ?? '') && perceives) auxiliaries.push(auxiliary('can'));
  return [
    ...auxiliaries.reverse(),
    ...(phrase.features.passive && !isParticiple ? [auxiliary('be')] : []),
    verbOf(phrase, choices),
  ];
}

/** A subject that Bangla leaves to the verb's ending. */
function unsaidSubject({ features }: Phrase): string[] {
  if (features.subj ?? features.bare ?? features.tense === 'imperative') return [];
  return [UNSAID_SUBJECTS[features.person ?? 'third'] ?? 'you'];
}

interface Verbs {
  /** The word that takes "not" and opens a question, if there is one. */
  readonly operator: readonly string[];
  readonly auxiliaries: readonly string[];
  readonly verb: readonly string[];
  /** For a verb that is joined to this one: খুলে দেখব is "will open and see". */
  readonly sharedForm: VerbForm;
}

function writeVerbs(
  verbs: readonly Link[],
  features: Features,
  choices: Choices,
  { form, agreement, isStressed }: { form?: VerbForm; agreement: Agreement; isStressed: boolean },
): Verbs {
  const isCommand = !form && features.tense === 'imperative',
    isFinite = !form && !isCommand;
  const tensed = isFinite ? inTense(verbs, features, choices) : { chain: withoutModals(verbs), form: form ?? 'base' };
  const hasOwnOperator = isFinite && isOperator(tensed.chain[0]),
    needsDo = isStressed && !form && !hasOwnOperator;
  const chain = needsDo ? [auxiliary('do'), ...tensed.chain] : tensed.chain;
  const formAt = (place: number): VerbForm => (place === 0 ? tensed.form : (chain[place - 1].takes ?? 'base'));
  const forms = chain.map((link, place) => formOf(link, formAt(place), agreement)),
    lastForm = formAt(chain.length - 1);
  return {
    operator: needsDo || hasOwnOperator ? forms[0].splice(0, 1) : [],
    auxiliaries: forms.slice(0, -1).flat(),
    verb: forms[forms.length - 1],
    sharedForm: lastForm === 'present' && agreement !== 'singular' ? 'base' : lastForm,
  };
}

/** With the ending `that` it is finite but asks nothing; `inf`, `conj`, `nom` and `link` give "to go", "go", "going" and "gone". */
export function writeClause(
  writer: PartWriter,
  phrase: Phrase,
  ending?: Ending,
  isQuestion = false,
  form = ending && NON_FINITE[ending],
): string[] {
  const { features, parts } = phrase,
    { choices } = writer;
  const find = (wanted: Role): Part | undefined => parts.find(({ role }) => role === wanted);
  const subject = find('subj'),
    unsaid = form ? [] : unsaidSubject(phrase);
  const agreement = writer.agreementOf(
    (features.existential ? find('pred') : subject) ?? { senses: [{ words: unsaid }] },
  );
  const isPlural =
    subject !== undefined &&
    !features.existential &&
    agreement === 'other' &&
    writer.writePart(subject).join() !== 'you';

  const said = parts
    .filter(({ role }) => role !== 'verb' && role !== 'aux' && role !== 'first')
    .sort((a, b) => Number(b === subject) - Number(a === subject));
  // The subject of an infinitive is an object: I want him to go.
  const placed = (part: Part): Part => (part === subject && ending === 'inf' ? { ...part, role: 'obj' } : part);
  const words = new Map(said.map(part => [part, writer.writePart(placed(part), part.role === 'pred' && isPlural)]));
  const isDenied = features.neg !== undefined && !absorbNegation(words, features);
  const asked = said.find(asks) ?? find('wh');
  if (features.neg ?? (isQuestion && !asked)) turnToAny(words);
  const at = (role: Role): string[] =>
    said.flatMap(part => (part.role === role && part !== asked ? (words.get(part) ?? []) : []));

  const isInverted = isQuestion && !form && features.tense !== 'imperative' && !(asked && asked === subject);
  const { operator, auxiliaries, verb, sharedForm } = writeVerbs(
    chainOf(phrase, choices, ending === 'link'),
    features,
    choices,
    {
      form,
      agreement,
      isStressed: isDenied || isInverted,
    },
  );
  const earlier = parts
    .filter(({ role }) => role === 'first')
    .flatMap(part =>
      part.phrase ? writeClause(writer, part.phrase, undefined, false, sharedForm) : writer.writePart(part),
    );
  // A pronoun comes before the particle: turn it off.
  const isSplit =
    find('obj')?.phrase?.features.pronoun && verb.length === 2 && PARTICLE.test(verb[1]) && !features.governed;
  const doer = [...unsaid, ...at('subj')];
  return [
    ...at('front'),
    ...((asked && words.get(asked)) ?? []),
    ...(isInverted
      ? [...operator, ...(isDenied ? ["n't"] : []), ...doer]
      : [...doer, ...operator, ...(isDenied ? ['not'] : [])]),
    ...(ending === 'inf' ? ['to'] : []),
    ...at('adv'),
    ...auxiliaries,
    ...earlier,
    ...(isSplit ? verb.slice(0, 1) : verb).map(word =>
      POSSESSIVE.test(word) ? writer.possessiveOf(doer, agreement) : word,
    ),
    ...AFTER_VERB.flatMap(role => [...at(role), ...(role === 'obj' && isSplit ? verb.slice(1) : [])]),
  ];
}
