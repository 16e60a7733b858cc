import type { Person } from '../../morphology/features';
import { conjugations, type VerbAnalysis } from '../../morphology/verbs';
import { replacing } from '../../rule-kit/proposals';
import type { Message, Proposal, Sentence } from '../../rule-kit/rule';
import { gainWith } from '../../rule-kit/word-classes';
import type { Cursor } from '../../syntax/cursor';
import { isPronoun } from '../../syntax/words';
import type { AnySubject } from './parsed-subjects';

const PERSON_NAMES: Readonly<Record<Person, Message>> = {
  first: { en: 'first-person', bn: 'উত্তম পুরুষের' },
  intimate: { en: 'intimate second-person', bn: 'তুচ্ছার্থক মধ্যম পুরুষের' },
  familiar: { en: 'familiar second-person', bn: 'সাধারণ মধ্যম পুরুষের' },
  third: { en: 'ordinary third-person', bn: 'সাধারণ নাম পুরুষের' },
  honorific: { en: 'honorific', bn: 'সম্ভ্রমার্থক' },
};

/** A noun may take the honorific as well. */
const ANY_THIRD_PERSON: Message = { en: 'third-person', bn: 'নাম পুরুষের' };

function inPerson(sentence: Sentence, verb: Cursor, person: Person): string[] {
  const register = verb.finite.every(({ variety }) => variety === 'sadhu') ? 'sadhu' : 'cholito';
  const reconjugate = (reading: VerbAnalysis): string[] => {
    const commands = reading.form === 'imperative' || reading.form === 'futureImperative';
    const form = commands && (person === 'first' || person === 'third') ? 'present' : reading.form;
    return conjugations(reading.lemma, { ...reading, form, person }, register);
  };
  const plain = verb.finite.filter(({ emphatic, variety }) => !emphatic && variety === register);
  const readings = plain.length > 0 ? plain : verb.finite;
  // তুই is rare: খেলি is "I play" sooner than "you ate". Between a statement and a command (বসো), the sentence decides.
  const usual = readings.filter(reading => reading.person !== 'intimate');
  const likeliest = usual
    .flatMap(reading => reconjugate(reading).at(0) ?? [])
    .sort((a, b) => gainWith(sentence, verb, b) - gainWith(sentence, verb, a));
  const forms = readings.map(reconjugate);
  return [...likeliest, ...forms.map(options => options[0]), ...forms.flat()];
}

function messageFor({ word, persons, joined }: AnySubject, form: string): Message {
  if (joined)
    return {
      en: `Among joined subjects, “I” decides the verb before “you”, and “you” before anyone else: “${form}”.`,
      bn: `একাধিক কর্তা থাকলে ক্রিয়া আগে উত্তম পুরুষকে, তারপর মধ্যম পুরুষকে, শেষে নাম পুরুষকে অনুসরণ করে: “${form}”।`,
    };
  const { en, bn } = isPronoun(word) ? PERSON_NAMES[persons[0]] : ANY_THIRD_PERSON;
  return {
    en: `The verb must agree with “${word.key}”, which takes the ${en} form: “${form}”.`,
    bn: `ক্রিয়া কর্তাকে অনুসরণ করে। “${word.key}” কর্তা হলে ক্রিয়ার ${bn} রূপ হয়: “${form}”।`,
  };
}

export function proposalFor(
  sentence: Sentence,
  verb: Cursor,
  subject: AnySubject,
  confidence: number,
): Proposal | undefined {
  const forms = subject.persons.flatMap(person => inPerson(sentence, verb, person));
  const best = forms.find(Boolean);
  // In আমি রহিম খান the last word is a name.
  if (!best || (verb.isIn('verb-or-name') && gainWith(sentence, verb, best) < 0)) return undefined;
  return { ...replacing(verb, forms), confidence, message: messageFor(subject, best) };
}
