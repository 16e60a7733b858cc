import { wordSet } from '../morphology/tables';
import { agrees, RELATIVES } from '../syntax/subjects';
import { hasForm, isVerb, wordsOf, type Word } from '../syntax/words';
import { replacements, spanning } from './proposals';
import type { DocumentFacts, Rule, Sentence } from './rule';

const QUESTION_WORDS = wordSet(`
  কি কী কে কারা কাকে কার কাদের কোথায় কোত্থেকে কখন কবে কেন কেমন কীভাবে কিভাবে কীসের কিসের কোন কোনটা কোনটি কত কতটা কতটুকু কতজন কতদিন কতক্ষণ কয়টা কয়টি কটা কয়জন`);

/** These also exclaim (কী সুন্দর, কত লোক) or mean "some", so they ask only of "you" or at the very end. */
const ALSO_STATING = wordSet('কত কতটা কতটুকু কতজন কতদিন কতক্ষণ কটা কোন কে কার');

/** Signs that the question is reported or is no question: কেন এল তা জানি না, কেমন যেন, যে যাই বলুক না কেন. */
const REPORTING =
  /^(?:তা|তাও|তা-ই|সেটা|সেটি|সেটাই|সেটিই|সেটাও|তাই|এটাই|যেন|জানি|জানে|যদি|যতই|যাই|যেখানেই|যেভাবেই|প্রশ্ন.*|জিজ্ঞেস|জিজ্ঞাসা|জানতে|জানার?|বুঝতে|বোঝার?|বলা?|সেই|দেখা|নেই|নাই|নয়|বিষয়ে|ব্যাপারে|সম্পর্কে|এমন|না-?কি|অথবা|বা|কিংবা)$/;

const KNOWING = wordSet('জানা বোঝা ভাবা দেখানো জানানো বোঝানো শেখানো');

const inCholito = (document: DocumentFacts): boolean => document.register === 'cholito';

function confidenceOf({ tokens }: Sentence, words: readonly Word[], at: number, end: number): number {
  const { key } = words[at];
  const clause = words.slice(0, end);
  const next = words[at + 1], previous = at > 0 ? words[at - 1] : undefined;
  if (tokens[at].quoted !== tokens[end].quoted || tokens[at + 1].key === '-' || previous?.key === '-') return 0;
  if (clause.some(word => REPORTING.test(word.key) || RELATIVES.has(word.key))) return 0;
  // A comma may follow a name called out, but not another clause.
  const pause = tokens.findLastIndex((token, index) => index < end && token.kind === 'mark' && token.key !== '-');
  if (pause > at || (pause > 2 && !tokens[at].quoted)) return 0;
  const from = tokens[at].quoted ? tokens.findIndex(token => token.quoted) : 0;
  const last = words[end - 1].key === 'না' && end > 1 ? end - 2 : end - 1;
  const verbs = words.slice(from, end).filter((word, index) => word.surelyFinite || (word.finite.length > 0 && from + index === last));
  const toYou = words.slice(from, end).some(word => word.pronouns.some(({ lemma }) => /^(?:তু|তো|আপ)/.test(lemma)));

  if (key === 'কি') {
    if (next.key === 'না' || previous?.key === 'না' || !previous || clause.filter(word => word.key === 'কি').length > 1) return 0;
    if (verbs.length > 1) return previous.pronouns.length > 0 && toYou && KNOWING.has(verbs[0].finite[0].lemma) ? 0.7 : 0;
    return at === end - 1 || previous.pronouns.length > 0 || toYou ? 0.85 : end <= 8 && verbs.length === 1 ? 0.65 : 0.4;
  }
  if (verbs.length > 1 || (key === 'কেন' && previous?.key === 'না' && at < end - 1)) return 0;
  const verb = verbs.at(0);
  if (verb && (KNOWING.has(verb.finite[0].lemma) && !(toYou && agrees(verb, ['familiar', 'intimate', 'honorific'])) || verb.finite.every(({ form }) => form === 'imperative'))) return 0;
  // With no তুমি before it, বলো is a request: তোমার নাম কী বলো.
  if (verb && hasForm(verb.finite, 'imperative') && !clause.some(word => word.pronouns.some(({ person, case: pronounCase }) => pronounCase === 'nominative' && person !== 'third')) && /^(?:বলা|দেখা|লেখা|করা)$/.test(verb.finite[0].lemma)) return 0;
  // বলতে পারি না reports the question before it.
  if (clause.some((word, index) => word.key === 'বলতে' && index > at + 1)) return 0;
  if (at === end - 1) return (verb && !isVerb(words[last - 1] ?? verb) && words[last - 1]?.key !== 'না') || end > 8 ? 0.4 : 0.85;
  if (!verb || words.slice(words.indexOf(verb) + 1, end).some(word => word.key === 'সে')) return 0;
  // Away from the verb, কেমন means "somehow".
  if (key === 'কেমন' && !isVerb(next)) return 0.35;
  // কী before an adjective exclaims, and a clause after a participle may report: কীভাবে করতে হয় শিখেছি.
  if (key === 'কী' && !isVerb(next) && !toYou) return 0.35;
  if (ALSO_STATING.has(key) && !(toYou && !agrees(verb, ['first'])) && !(key === 'কে' && at <= 1 && end <= 6 && (at === 0 || previous?.pronouns.length))) return 0.35;
  if (key === 'কোন' && (words[end - 1].key === 'না' || verb.finite[0].negative)) return 0;
  return end - from <= 9 ? 0.85 : 0.45;
}

export const questionMark: Rule = {
  id: 'question-mark',
  severity: 'warning',
  summary: {
    en: 'A direct question ends in a question mark. A reported one (সে কোথায় থাকে জানি না) ends in a danda.',
    bn: 'সরাসরি প্রশ্নের শেষে প্রশ্নচিহ্ন বসে। পরোক্ষ প্রশ্নের (সে কোথায় থাকে জানি না) শেষে বসে দাঁড়ি।',
  },
  examples: [
    { wrong: 'আপনি কবে দেশে ফিরবেন।', right: 'আপনি কবে দেশে ফিরবেন?' },
    { wrong: 'তুমি কি আমার চিঠি পেয়েছ।', right: 'তুমি কি আমার চিঠি পেয়েছ?' },
  ],
  check(sentence, reporter) {
    const { tokens, text } = sentence;
    const end = tokens.length - 1;
    if (end < 1 || tokens[end].key !== '।' || text[tokens[end].start] !== '।') return;
    const at = tokens.findIndex(({ key }) => QUESTION_WORDS.has(key));
    const confidence = at < 0 ? 0 : confidenceOf(sentence, wordsOf(tokens), at, end);
    if (confidence === 0) return;
    // Sadhu prose often ends its questions in a danda.
    reporter.propose({
      ...spanning(tokens[end]), confidence, holds: inCholito, fixes: replacements(tokens[end], ['?']),
      message: { en: `“${tokens[at].key}” makes this a question, so it ends in a question mark.`, bn: `“${tokens[at].key}” দিয়ে প্রশ্ন করা হয়েছে, তাই শেষে প্রশ্নচিহ্ন বসবে।` },
    });
  },
};
