import type { Choices } from '../generation/choices';
import { type Ending, type Features, isClause, type Part, type Phrase, type Role, type Sense } from '../phrase';
import { type Agreement, auxiliary, formOf, inTense, isOperator, type Link, type VerbForm, withoutModals } from './verbs';

/** What a clause asks of the writer that called it. */
export interface PartWriter {
  readonly choices: Choices;
  /** `isPlural` is for a noun that says what a plural subject is. */
  writePart(part: Part, isPlural?: boolean): string[];
  agreementOf(part: Part): Agreement;
}

const AFTER_VERB: readonly Role[] = ['iobj', 'obj', 'pred', 'how', 'pp', 'time', 'also', 'tail'];
const NON_FINITE: Readonly<Partial<Record<Ending, VerbForm>>> = { inf: 'base', conj: 'base', nom: 'ing', link: 'part' };
const UNSAID_SUBJECTS: Readonly<Partial<Record<string, string>>> = { first: 'I', third: 'it' };
const PARTICLE = /^(?:up|down|out|off|on|away|back)$/,
  PREPOSITION = /^(?:for|with|to|at|of|about|from|on|into)$/;
const INDEFINITE = /^some(one|thing|where|)$/;

const asks = ({ phrase }: Part): boolean =>
  phrase !== undefined && !isClause(phrase) && (phrase.features.asks !== undefined || phrase.parts.some(asks));

function verbOf({ parts, features }: Phrase, choices: Choices): Link {
  const senses = parts.find(({ role }) => role === 'verb')?.senses ?? [];
  const hasObject = Boolean(features.obj ?? features.passive ?? features.gap);
  const fitting = senses.filter((sense: Sense) => !(hasObject ? sense.features?.alone : sense.features?.needs && !features.tail));
  // One says a thing, but tells a person.
  const isToPerson = features.iobj ?? parts.some(({ role, phrase }) => role === 'obj' && phrase?.features.class === 'person');
  const telling = isToPerson ? senses.filter(({ words }) => words[0] === 'tell') : [];
  const { words, features: own } = choices.senseOf([telling, fitting, senses].find(({ length }) => length > 0) ?? []);
  const isStranded = !hasObject && own?.governs && words.length > 1 && PREPOSITION.test(words[words.length - 1]);
  return { words: isStranded ? words.slice(0, -1) : words };
}

/** The auxiliaries, outermost first, and then the verb. */
function chainOf(phrase: Phrase, choices: Choices, isParticiple: boolean): Link[] {
  const auxiliaries = phrase.parts
    .filter(({ role }) => role === 'aux')
    .map(({ senses = [] }) => auxiliary(choices.senseOf(senses).words.join(' ')));
  return [...auxiliaries.reverse(), ...(phrase.features.passive && !isParticiple ? [auxiliary('be')] : []), verbOf(phrase, choices)];
}

/** Bangla denies with its verb alone. English may use another word instead: কেউ আসেনি is "nobody came". */
function absorbNegation(words: Map<Part, string[]>, { existential }: Features): boolean {
  for (const [{ role, phrase }, own] of words) {
    const isDenier = role === 'subj' || (existential && role === 'pred');
    const [, kind] = (isDenier && INDEFINITE.exec(own[0] ?? '')) || [];
    if (kind !== undefined) own[0] = kind === 'one' ? 'nobody' : `no${kind}`;
    else if (role === 'adv' && own[0] === 'ever') own[0] = 'never';
    else if (existential && role === 'pred' && phrase?.features.indefinite) own.splice(0, /^(?:a|the)$/.test(own[0]) ? 1 : 0, 'no');
    else continue;
    return true;
  }
  return false;
}

/** Writes an English clause. With the ending `that` it is finite but asks nothing; `inf`, `conj`, `nom` and `link` give "to go", "go", "going" and "gone". */
export function writeClause(writer: PartWriter, phrase: Phrase, ending?: Ending, isQuestion = false, form = ending && NON_FINITE[ending]): string[] {
  const { features, parts } = phrase,
    { choices } = writer;
  const subject = parts.find(({ role }) => role === 'subj'),
    isCommand = !form && features.tense === 'imperative';
  const unsaid = subject || form || isCommand || features.bare ? undefined : (UNSAID_SUBJECTS[features.person ?? 'third'] ?? 'you');
  const agreesWith = features.existential ? parts.find(({ role }) => role === 'pred') : subject;
  const agreement = agreesWith ? writer.agreementOf(agreesWith) : unsaid === 'I' ? 'I' : unsaid === 'you' ? 'other' : 'singular';

  const said = parts.filter(({ role }) => role !== 'verb' && role !== 'aux' && role !== 'first');
  const isPlural = agreement === 'other' && !/^you$/.test(subject ? writer.writePart(subject).join() : (unsaid ?? ''));
  const words = new Map(
    said
      .toSorted((a, b) => Number(b === subject) - Number(a === subject))
      .map(part => [part, writer.writePart(part === subject && ending === 'inf' ? { ...part, role: 'obj' } : part, part.role === 'pred' && isPlural && !features.existential)]),
  );
  const isDenied = features.neg !== undefined && !absorbNegation(words, features);
  const asked = said.find(asks) ?? said.find(({ role }) => role === 'wh');
  if (features.neg ?? (isQuestion && !asked))
    for (const [part, own] of words)
      if (!(part.phrase && isClause(part.phrase))) words.set(part, own.map(word => word.replace(INDEFINITE, 'any$1')));
  const at = (...roles: Role[]): string[] =>
    roles.flatMap(role => said.flatMap(part => (part.role === role && part !== asked ? (words.get(part) ?? []) : [])));

  const verbs = chainOf(phrase, choices, form === 'part' && ending === 'link');
  const tensed = form ?? isCommand ? { chain: withoutModals(verbs), form: form ?? 'base' } : inTense(verbs, features, choices);
  const isInverted = isQuestion && !form && !isCommand && !(asked && asked === subject);
  const needsDo = isCommand ? isDenied : !(form && form !== 'present' && form !== 'past') && (isDenied || isInverted) && !isOperator(tensed.chain[0]);
  const chain = needsDo ? [auxiliary('do'), ...tensed.chain] : tensed.chain;
  const formAt = (place: number): VerbForm => (place === 0 ? tensed.form : (chain[place - 1].takes ?? 'base'));
  const forms = chain.map((link, place) => formOf(link, formAt(place), agreement));
  const hasOperator = needsDo || (!form && !isCommand && isOperator(chain[0]));
  const operator = hasOperator ? forms[0].splice(0, 1) : [];

  // What was done first shares the form of the verb: খুলে দেখব is "will open and see".
  const lastForm = formAt(chain.length - 1),
    sharedForm = lastForm === 'present' && agreement !== 'singular' ? 'base' : lastForm;
  const earlier = parts.flatMap(part =>
    part.role !== 'first' ? [] : part.phrase ? writeClause(writer, part.phrase, undefined, false, sharedForm) : writer.writePart(part),
  );
  const verb = forms.pop() ?? [];
  const object = said.find(({ role }) => role === 'obj');
  const particle = object?.phrase?.features.pronoun && verb.length === 2 && PARTICLE.test(verb[1]) && !features.governed ? verb.splice(1) : [];
  const doer = unsaid ? [unsaid] : at('subj'),
    not = isDenied ? ['not'] : [];
  return [
    ...at('front'),
    ...((asked && words.get(asked)) ?? []),
    ...(isInverted ? [...operator, ...(isDenied ? ["n't"] : []), ...doer] : [...doer, ...operator, ...not]),
    ...(ending === 'inf' ? ['to'] : []),
    ...at('adv'),
    ...forms.flat(),
    ...earlier,
    ...verb,
    ...AFTER_VERB.flatMap(role => [...at(role), ...(role === 'obj' ? particle : [])]),
  ];
}
