// Why a verb that does not agree with the nearest pronoun is right all the same.
import { O_SIGN } from '../../rule-kit/commands';
import { wordsOf } from '../../syntax/cursor';
import { agrees, NOUN_PERSONS } from '../../syntax/subjects';
import { hasForm, hasLemmaIn, isVerb, readWord } from '../../syntax/words';
import { type Clash, GAP } from './clash';

const hasVerbOfItsOwn = ({ subject, gap }: Clash): boolean =>
  gap.some(
    word =>
      agrees(word, subject.persons) &&
      !hasForm(word.nonFinite, 'conjunctive') &&
      !hasForm(word.nonFinite, 'infinitive'),
  );

const needsNoSubject = ({ last, verb }: Clash): boolean => !last && verb.isIn('verb-without-subject');

/** তুমি শোন is a command without its ো, and no honorific. */
const isCommand = ({ verb, subject }: Clash): boolean =>
  (verb.bareStem && subject.persons.includes('intimate')) ||
  (subject.persons.includes('familiar') &&
    verb.isIn('looks-honorific') &&
    hasForm(readWord(verb.key + O_SIGN).finite, 'imperative'));

/** In আমরা যারা এসেছি, তারা জানি the second pronoun stands for the first. */
const standsForUs = ({ sentence, subject }: Clash): boolean =>
  subject.pronoun.person === 'third' &&
  subject.word.earlier().some(word => word.isIn('plural-relative')) &&
  wordsOf(sentence.tokens).some(word => word.isIn('we-or-you'));

/** A speaker named earlier (আমি জানতে চাই, তারা কে সেটা বুঝিনি) may still be the subject. */
const followsSpeaker = ({ subject, verb }: Clash): boolean =>
  subject.pronoun.person === 'third' &&
  agrees(verb, ['first']) &&
  subject.word.earlier().some(word => word.isIn('speaker'));

/** In সে অসুস্থ শুনে দেখতে গেলাম and তোরা থাকতে ভয় পাব, the pronoun is the subject of what was heard, or of থাকতে. */
const headsInnerClause = ({ subject: { word }, gap }: Clash): boolean =>
  (word.next.next.isIn('having-learnt') && word.next.isIn('state-of-someone')) ||
  gap.some(other => other.isIn('while-there-is') && !isVerb(other.next) && !other.previous.isIn('looks-locative'));

/** A relative or a question word opens a clause of its own, and কী করে is "how". */
const belongsElsewhere = ({ verb, gap, last }: Clash): boolean =>
  (!last && agrees(verb, NOUN_PERSONS) && gap.some(word => word.isIn('opens-inner-clause'))) ||
  (agrees(verb, ['third']) && gap.some(word => word.isIn('relative-as-subject'))) ||
  (verb.isIn('having-done') && verb.previous.isIn('question-word') && gap.some(word => word.finite.length > 0));

/** In শিক্ষক আমরা গল্প শোনালেন the pronoun lacks its case ending, which `case` reports. */
const isRecipient = ({ subject: { word }, verb, gap }: Clash): boolean =>
  word.isIn('i-or-familiar-you') &&
  (word.previous.isIn('person-noun') || word.previous.isIn('given-name')) &&
  word.previous.previous.isEdge &&
  gap.length <= GAP.near &&
  agrees(verb, NOUN_PERSONS) &&
  hasLemmaIn(verb.finite, 'verb-with-recipient');

/** In আমি একটু পানি দাও the speaker is meant to get it, which `case` reports. */
const asksToBeGiven = ({ subject: { word }, verb, gap }: Clash): boolean =>
  word.isIn('speaker') &&
  word.previous.isEdge &&
  verb.isIn('request-to-give') &&
  verb.next.isEnd &&
  gap.length <= GAP.near &&
  !gap.some(other => isVerb(other) || other.isIn('looks-genitive-or-objective'));

export const EXCUSES = [
  asksToBeGiven,
  isRecipient,
  belongsElsewhere,
  headsInnerClause,
  hasVerbOfItsOwn,
  needsNoSubject,
  isCommand,
  standsForUs,
  followsSpeaker,
];
