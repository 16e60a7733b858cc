// A clause is plain if its pronoun opens it, a finite verb closes it, and nothing between them can be another clause or
// another subject. A clash in any other clause is as often the checker's mistake as the writer's.
import { wordClass } from '../../knowledge/word-classes';
import { gainWith, isAdjective, isHeadword, modernRate, namesPeople } from '../../rule-kit/word-classes';
import type { Cursor } from '../../syntax/cursor';
import { knows } from '../../syntax/questions/reported';
import { agrees, JOIN_REACH, NOUN_PERSONS } from '../../syntax/subjects';
import { hasForm, hasLemmaIn, isVerb, PLURAL_OF_PEOPLE } from '../../syntax/words';
import { type Clash, GAP, happens, isCommonSlip } from './clash';

/** How many words of its clause may stand before the pronoun; more if the slip is a common one or the subject has several parts. */
const LEAD_IN = { usual: 1, long: 6 };

/** Uses in a million words. A rarer word that ends in রা is a name and its people: রোদেলারা. */
const RARE = 1;

/** সে is also "that" (সে ভাবনা থেকে), where the corpus would sooner have সেই than a person. সে ভাত খাই has too few words for that. */
function isDemonstrative({ sentence, subject: { word, joined }, gap, verb }: Clash): boolean {
  if (
    !word.isIn('he-or-that') ||
    joined ||
    (word.previous.isEdge && gap.length < GAP.adjacent && !agrees(verb, ['honorific']))
  )
    return false;
  const [[that], [person]] = [wordClass('that-very'), wordClass('he-and-never-that')];
  return gainWith(sentence, word, that) > gainWith(sentence, word, person);
}

function isOpenedBySubject(clash: Clash): boolean {
  const { start, subject } = clash;
  const { word, joined, persons } = subject;
  const before = word.previous.isIn('not') ? word.previous.previous : word.previous;
  const trailsAnotherVerb = before.surelyFinite && agrees(before, persons);
  const longest = joined || isCommonSlip(clash) ? LEAD_IN.long : LEAD_IN.usual;
  return (
    start.upTo(word).length <= longest &&
    !trailsAnotherVerb &&
    !word.previous.isIn('that-very') &&
    !isDemonstrative(clash)
  );
}

const isWholeSentence = ({ subject, last }: Clash): boolean =>
  last &&
  (subject.joined ||
    !subject.word.earlier().some(word => word.canEndClause || word.kind === 'mark' || word.isIn('relative')));

/** করা হয়, মনে হয়: whoever is named, the verb stays in the third person. */
function isImpersonal({ verb }: Clash): boolean {
  const { previous } = verb;
  const isPassive =
    hasForm(previous.nonFinite, 'verbalNoun') &&
    !previous.isIn('no-passive') &&
    (happens(verb) || hasLemmaIn(verb.finite, 'verb-of-passive'));
  return (
    agrees(verb, ['third']) &&
    (isPassive ||
      hasLemmaIn(verb.finite, 'verb-seldom-of-people') ||
      (happens(verb) && previous.isIn('before-impersonal')))
  );
}

/** A speaker needs no pronoun, so his verb may follow anyone's clause: আপনি ব্যস্ত জানি. */
function mayBeSpeakers(clash: Clash): boolean {
  const { sentence, verb, gap } = clash;
  if (!agrees(verb, ['first'])) return false;
  const holdsClause = isAdjective(sentence, verb.previous.key) || gap.some(word => word.isIn('question-word'));
  return !isWholeSentence(clash) || (holdsClause && (knows(verb) || gap.length > GAP.adjacent));
}

function isClosedByVerb(clash: Clash): boolean {
  const { sentence, verb, subject, gap } = clash;
  // Dialects have their own endings: সে বলব. Literature writes সে বললে for সে বলল.
  if (verb.finite.every(({ variety }) => variety === 'dialect') || hasForm(verb.nonFinite, 'conditional')) return false;
  // করে need not be finite, and চালাক is also "clever".
  const isFinite = verb.surelyFinite || (isWholeSentence(clash) && verb.previous.key !== verb.key);
  const isOtherWord = hasForm(verb.finite, 'imperative') && isHeadword(sentence, verb.key);
  const isCommand = verb.bareStem && subject.persons.includes('familiar');
  // নয় further on says what something else is not.
  const deniesOther = verb.isIn('is-not') && gap.length > GAP.adjacent;
  return isFinite && !deniesOther && !isOtherWord && !isCommand && !isImpersonal(clash) && !mayBeSpeakers(clash);
}

/** A form that shares the subject of the verb: বাড়ি গিয়ে, পড়ার জন্য, and any form that makes one group with that verb. */
function leadsUpTo(verb: Cursor, word: Cursor): boolean {
  if (word.next === verb || word.next.isIn('after-purpose')) return true;
  return hasForm(word.nonFinite, 'conjunctive') && (!word.isIn('having-learnt') || word.next.next === verb);
}

export const breaksClause = (word: Cursor): boolean =>
  word.kind === 'mark' || word.negated !== undefined || word.isIn('breaks-plain-clause');

function holdsAnotherClause({ subject, gap, verb }: Clash): boolean {
  const mayBeVerb = (word: Cursor): boolean => isVerb(word) || (word.bareStem && subject.persons.includes('familiar'));
  return gap.some(
    word => breaksClause(word) || word.quoted !== verb.quoted || (mayBeVerb(word) && !leadsUpTo(verb, word)),
  );
}

/** The words right after the pronoun may be part of its phrase: আমরা সবাই, আমি ও আমার বোন. */
function holdsAnotherSubject({ sentence, subject: { word, joined }, gap, verb }: Clash): boolean {
  if (!agrees(verb, NOUN_PERSONS)) return false;
  const ownWords = joined ? word.later(JOIN_REACH) : word.next.isIn('looks-definite') ? [] : [word.next];
  const isPluralOfName = (other: Cursor): boolean =>
    other.key.endsWith(PLURAL_OF_PEOPLE) && !isVerb(other) && modernRate(sentence, other.key) < RARE;
  const isSubject = (other: Cursor): boolean =>
    other.isIn('subject-of-third-person') ||
    namesPeople(sentence, other) ||
    isPluralOfName(other) ||
    (happens(verb) && other.isIn('looks-definite') && !other.isIn('count-of-possessions'));
  return gap.some(other => !ownWords.includes(other) && isSubject(other));
}

export function isPlain(clash: Clash): boolean {
  return (
    clash.gap.length <= GAP.longest &&
    !holdsAnotherClause(clash) &&
    !holdsAnotherSubject(clash) &&
    isClosedByVerb(clash) &&
    isOpenedBySubject(clash)
  );
}
