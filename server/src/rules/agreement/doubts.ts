// Why such a clash is left to high sensitivity.
import { wordClass } from '../../knowledge/word-classes';
import { gainWith, isAdjective } from '../../rule-kit/word-classes';
import { markingOf } from '../../syntax/markings';
import { knows } from '../../syntax/questions/reported';
import { agrees, NOUN_PERSONS } from '../../syntax/subjects';
import { hasForm, isVerb } from '../../syntax/words';
import { type Clash, GAP } from './clash';

/** সে is also "that" (সে ভাবনা থেকে), where the corpus would sooner have সেই than a person. A short sentence that opens with it has no other subject. */
const isDemonstrative = ({ sentence, subject: { word, joined }, gap }: Clash): boolean =>
  word.key === 'সে' &&
  !joined &&
  (!word.previous.isEdge || gap.length > GAP.near) &&
  gainWith(sentence, word, 'সেই') > gainWith(sentence, word, 'তিনি');

/** Literature writes সে বললে for সে বলল. */
const isLiteraryPast = ({ subject, verb }: Clash): boolean =>
  subject.pronoun.person === 'third' && hasForm(verb.nonFinite, 'conditional') && !verb.isIn('no-literary-past');

/** Sadhu has আপনি for "by itself". */
const isSadhuReflexive = ({ subject, start, verb }: Clash): boolean =>
  subject.pronoun.lemma === 'আপনি' &&
  subject.word !== start &&
  agrees(verb, ['third']) &&
  markingOf(verb.key).marking === 'sadhu';

/** Dialects have their own endings: সে বলব, তুমি হইছেন. */
const isDialect = ({ verb }: Clash): boolean => verb.finite.every(({ variety }) => variety === 'dialect');

/** আপনি ব্যস্ত জানি: the speaker knows that you are busy. */
const isKnownOf = ({ sentence, verb }: Clash): boolean =>
  agrees(verb, ['first']) && knows(verb) && isAdjective(sentence, verb.previous.key);

/** In আমি রাজা, আর তুমি প্রজা হও the "and" joins two clauses. */
const joinsClauses = ({ subject: { word, joined, pronoun }, verb }: Clash): boolean =>
  joined && word.previous.previous.key === ',' && agrees(verb, [pronoun.person]);

/** A long stretch that holds more than nouns and their postpositions often hides another subject. */
const isFarOff = ({ gap }: Clash): boolean =>
  gap.length > GAP.far &&
  gap.some(
    word =>
      word.kind === 'mark' ||
      word.isIn('conjunction') ||
      word.isIn('question-word') ||
      word.key.endsWith('রা') ||
      word.pronouns.some(pronoun => pronoun.case === 'nominative' && wordClass('personal-pronoun').has(pronoun.lemma)),
  );

/** The pronoun opens its sentence, and the verb ends it. */
const isWholeSentence = ({ subject, last }: Clash): boolean =>
  last &&
  (subject.joined ||
    !subject.word.earlier().some(word => word.canEndClause || word.kind === 'mark' || word.isIn('relative')));

/** A speaker needs no pronoun, so in a sentence of several clauses his verb may follow anyone's. */
const mayBeSpeakers = (clash: Clash): boolean =>
  agrees(clash.verb, ['first']) &&
  (!isWholeSentence(clash) ||
    (clash.gap.some(
      word => word.isIn('relative') || word.key === 'যে' || word.key === 'যেনো' || word.isIn('question-word'),
    ) &&
      clash.gap.length > GAP.adjacent));

/** করে, করলে and ধরে need not be finite. */
const mayNotBeFinite = (clash: Clash): boolean =>
  !clash.verb.surelyFinite &&
  (!isWholeSentence(clash) ||
    clash.verb.previous.key === clash.verb.key ||
    hasForm(clash.verb.nonFinite, 'conditional'));

/** After করলে, করতেই or করায় the main verb may have another subject, and so it may after সেটাই. */
const mayChangeSubject = ({ gap, verb }: Clash): boolean =>
  agrees(verb, NOUN_PERSONS) &&
  gap.some(
    word =>
      (word.isIn('resumes-question') && word.key.endsWith('টাই')) ||
      word.nonFinite.some(
        ({ form, emphatic }) => form === 'locativeNoun' || (form === 'infinitive' && emphatic !== undefined),
      ),
  );

/** A bare stem (কর, পড়) or a verb with না run on may be the pronoun's own verb. */
const mayHideVerb = ({ subject, gap, verb }: Clash): boolean =>
  gap.some(word => word.negated !== undefined) ||
  (subject.persons.includes('familiar') && [...gap, verb].some(word => word.bareStem && word.next !== verb));

/** আমি না হয়…, শুধু আমি কেন… and তুমি থেকে আপনি name the pronoun, and do not make it a subject. */
const isSetAside = ({ subject: { word }, verb }: Clash): boolean =>
  word.next.key === 'থেকে' ||
  word.previous.key === 'সেই' ||
  (word.next.key === 'না' && verb.key === 'হয়') ||
  (word.previous.key === 'শুধু' && word.next.isIn('question-word'));

/** Native writers make two slips: they drop the honorific ন, and they write করেনি for করিনি or পায় for পাই. */
const isCommonSlip = ({ subject: { pronoun }, verb }: Clash): boolean =>
  agrees(verb, ['third']) &&
  (pronoun.person === 'first'
    ? /(?:য়|নি)$/.test(verb.key) && verb.key !== 'নয়'
    : pronoun.person === 'honorific' && verb.surelyFinite && verb.key !== 'নয়');

/** Any other clash in a sentence with more to it than one plain clause is mostly the checker's own mistake. */
function isTangled(clash: Clash): boolean {
  const { subject, gap, start, verb } = clash;
  const hasInnerVerb =
    gap.some(
      word => word.next !== verb && word.next.key !== 'জন্য' && isVerb(word) && !hasForm(word.nonFinite, 'conjunctive'),
    ) || gap.slice(0, -2).some(word => word.isIn('having-learnt') || word.key === 'দেখে');
  const opensClause = subject.word.at - start.at <= 1 || subject.joined;
  return (
    !isCommonSlip(clash) &&
    (hasInnerVerb || !opensClause || (subject.word.next.key === 'করে' && subject.word !== start))
  );
}

export const DOUBTS = [
  isTangled,
  mayHideVerb,
  isSetAside,
  mayBeSpeakers,
  mayNotBeFinite,
  mayChangeSubject,
  isKnownOf,
  joinsClauses,
  isFarOff,
  isDialect,
  isDemonstrative,
  isLiteraryPast,
  isSadhuReflexive,
];
