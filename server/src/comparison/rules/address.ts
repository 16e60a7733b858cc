import type { Address } from '../../linter/options';
import { analyseVerb, conjugate } from '../../morphology/verbs';
import type { Span } from '../../text/span';
import type { Side, Sides } from '../message';
import { quoted } from '../messages';
import type { Problem } from '../pair';
import { CLASSES, holdsAny, outsideQuotations, type Word } from '../words';

export type Person = 'honorific' | 'familiar';

/** A verb that gives an order. */
export interface Command extends Span {
  readonly lemma: string;
  readonly person: Person;
  /** Its source is as short as a button's or a menu item's. */
  readonly isLabel: boolean;
}

const PRONOUNS = { honorific: 'আপনি', familiar: 'তুমি' } as const;
const MAX_LABEL_WORDS = 5;
/** Where nearly all commands agree, a whole sentence that does not is mostly meant for someone else: a child, or a chatbot. */
const RARE = 1 / 50;
/** A command closes its clause. */
const CLAUSE_END = /^(?:\s*(?:$|[।৷|.!…,;:(\n\ufffc])| (?:এবং|ও|বা|অথবা) )/;

/** Whether a clause starts with an order. With "me" or "my" in it, the user gives it, and may say তুমি to a machine. */
function givesOrder({ words, plain }: Side): boolean {
  const startsClause = ({ start }: Word): boolean =>
    /(?:^|[.,:;!]|please)\s*$/i.test(plain.slice(Math.max(0, start - 9), start));
  return (
    words.some(word => CLASSES['english-command'].has(word.key) && startsClause(word)) &&
    !plain.includes('?') &&
    !holdsAny(words, CLASSES['english-first-person'])
  );
}

/** The commands of a string whose source gives an order. Those in quotation marks are someone else's words. */
export function commandsIn({ pair, source, target }: Sides): Command[] {
  if (pair.block || !givesOrder(source)) return [];
  const isLabel = source.words.length <= MAX_LABEL_WORDS;
  return outsideQuotations(target).flatMap(({ key, start, end }) => {
    if (!CLAUSE_END.test(target.plain.slice(end, end + 8)) || CLASSES['not-a-command'].has(key)) return [];
    const readings = analyseVerb(key).filter(
      ({ form, variety }) => form === 'imperative' && variety !== 'dialect' && variety !== 'sadhu',
    );
    // Without its ো, the order to তুমি is a bare stem, and most of those are nouns too.
    const reading = readings.find(
      ({ person, lemma }) =>
        person === 'honorific' || (person === 'familiar' && (/[োও]$/.test(key) || lemma === 'করা')),
    );
    return reading ? { start, end, lemma: reading.lemma, person: reading.person as Person, isLabel } : [];
  });
}

/** How the commands of a file speak. */
export interface Habit {
  readonly usual: Person;
  readonly isFirm: boolean;
}

/** In a tie, the project's `you` decides. */
export function habitOf({ familiar, honorific }: Readonly<Record<Person, number>>, you: Address): Habit {
  const isHonorific = honorific === familiar ? you === 'আপনি' : honorific > familiar;
  return {
    usual: isHonorific ? 'honorific' : 'familiar',
    isFirm: Math.min(familiar, honorific) < RARE * (familiar + honorific),
  };
}

export function checkAddress(commands: readonly Command[], { usual, isFirm }: Habit): Problem[] {
  return commands.flatMap(({ start, end, lemma, person, isLabel }) => {
    const text =
      person === usual || (isFirm && !isLabel) ? undefined : conjugate(lemma, { form: 'imperative', person: usual });
    if (!text) return [];
    const message = {
      en: `The other commands of this file speak to ${PRONOUNS[usual]}: ${quoted(text)}.`,
      bn: `এই ফাইলের অন্য নির্দেশগুলো ‘${PRONOUNS[usual]}’ সম্বোধনে লেখা: ${quoted(text)}।`,
    };
    return { rule: 'mixed-address', start, end, message, fixes: [{ start, end, text }] } as const;
  });
}
