import { inCholito, replacing } from '../rule-kit/proposals';
import type { DocumentFacts, Message, Reporter, Rule, Sentence } from '../rule-kit/rule';
import { isNarration, isVerse, tallySpeech } from '../rule-kit/speech';
import { nonStandardWords, type NonStandardWord, otherSenses } from '../rule-kit/standard-forms';
import { phraseAround } from '../syntax/clauses';
import { type Cursor, wordsOf } from '../syntax/cursor';
import { markingOf } from '../syntax/markings';
import { isFormIn, isPronoun, isVerb, readWord } from '../syntax/words';
import { memoise } from '../text/memo';
import { looksTransliterated } from '../rule-kit/transliteration';
import { tokensThat } from '../rule-kit/sieve';
import { wordClass } from '../knowledge/word-classes';

/** Sadhu narration that introduces cholito speech without quotation marks, as older novels do. */
const DIALOGUE = 'register:dialogue';

/** Such a sentence votes for itself and for the lines of speech that follow it, which would otherwise outvote the narrator. */
const DIALOGUE_VOTES = 6;

/** Of a slip in a sentence that holds a surely sadhu word, and in one that does not. A word is surely sadhu above the first. */
const CONFIDENCE = { mixed: 0.8, unmixed: 0.6 };

/** Sadhu prose has another use for a form that it prints more than so often: in a million words, and beside its own form. */
const SADHU_USE = { rate: 1, times: 2 };

const isTolerated = (word: Cursor): boolean =>
  word.isIn('tolerated-in-sadhu') || (word.isIn('before-afterwards') && word.next.isIn('afterwards'));

const inSadhu = (document: DocumentFacts): boolean => document.register === 'sadhu';
const inSadhuWithoutDialogue = (document: DocumentFacts): boolean =>
  inSadhu(document) && document.count(DIALOGUE) === 0;

/** Cholito forms that sadhu prose has no other use for; it has for দেব (god) and চেয়ে (than). */
const cholitoOnly = tokensThat(({ key }, lexicon) => {
  if (!isVerb(readWord(key)) && !isPronoun(readWord(key))) return false;
  const { marking, counterparts } = markingOf(key);
  if (marking !== 'cholito' || counterparts.length === 0 || wordClass('shared-with-sadhu').has(key)) return false;
  const ownForm = lexicon.facts(counterparts[0].split(' ')[0]);
  return lexicon.facts(key).sadhu <= SADHU_USE.rate + SADHU_USE.times * ownForm.sadhu;
});

const introducesSpeech = (word: Cursor): boolean =>
  word.next.kind === 'mark' &&
  word.surelyFinite &&
  markingOf(word.key).marking === 'sadhu' &&
  isFormIn(word, 'verb-before-speech');

/** The place where unquoted speech starts: after "কহিল," or a dash that opens the sentence. */
function speechStart(words: readonly Cursor[]): number {
  if (words[0].key === '—' || words[0].key === '-') return 0;
  return words.find(introducesSpeech)?.next.at ?? words.length;
}

/** How many of `others` share the word's phrase. */
const countInPhrase = (word: Cursor, others: readonly Cursor[]): number =>
  phraseAround(word).filter(other => others.includes(other)).length;

/** A narrator may echo a sadhu word that the document quotes. */
const quotedTag = (key: string): string => `register:quoted:${key}`;

/** Uses in blogs, as a share of those in sadhu prose, above which a form is as much everyday speech as sadhu: দিবে, নাই. */
const EVERYDAY_SHARE = 0.1;

function sadhuMessage(sentence: Sentence, { word, start, standards: [standard] }: NonStandardWord): Message {
  const written = start < word.start ? `${word.previous.key} ${word.key}` : word.key;
  const { informal, sadhu } = sentence.facts(word.key);
  if (informal > EVERYDAY_SHARE * sadhu)
    return {
      en: `Standard cholito has “${standard}”, not “${written}”.`,
      bn: `প্রমিত চলিত রীতিতে “${written}” নয়, লেখা হয় “${standard}”।`,
    };
  return {
    en: `“${written}” is sadhu, and this text is in cholito. Keep to one register: “${standard}”.`,
    bn: `“${written}” সাধু রীতির রূপ, কিন্তু লেখাটি চলিত রীতির। দুই রীতি মেশালে গুরুচণ্ডালী দোষ হয়; লিখুন “${standard}”।`,
  };
}

function reportSadhu(sentence: Sentence, found: NonStandardWord, confidence: number, reporter: Reporter): void {
  const isNarrated = isNarration(sentence),
    echoTag = quotedTag(found.word.key);
  reporter.propose({
    ...replacing(found, found.standards),
    confidence,
    holds: document => inCholito(document) && isNarrated(document) && document.count(echoTag) === 0,
    message: sadhuMessage(sentence, found),
  });
}

/** থেকে is "from" far oftener than "having stayed". */
const sadhuFormsOf = (key: string): string[] => [...otherSenses(key), ...markingOf(key).counterparts];

/** Nearly every cholito sentence makes such a proposal, in case its document is sadhu, so they share their messages. */
const cholitoMessage = memoise((key: string): Message => {
  const [sadhu] = sadhuFormsOf(key);
  return {
    en: `“${key}” is cholito, and this text is in sadhu. Keep to one register: “${sadhu}”.`,
    bn: `“${key}” চলিত রীতির রূপ, কিন্তু লেখাটি সাধু রীতির। দুই রীতি মেশালে গুরুচণ্ডালী দোষ হয়; লিখুন “${sadhu}”।`,
  };
});

function reportCholito(sentence: Sentence, { start, end, key }: Cursor, mixed: boolean, reporter: Reporter): void {
  const isNarrated = isNarration(sentence);
  const fixes = sadhuFormsOf(key).map(text => ({ start, end, text }));
  reporter.propose({
    start,
    end,
    message: cholitoMessage(key),
    confidence: mixed ? CONFIDENCE.mixed : CONFIDENCE.unmixed,
    fixes,
    holds: document => (mixed ? inSadhu(document) : inSadhuWithoutDialogue(document) && isNarrated(document)),
  });
}

export const register: Rule = {
  id: 'register',
  severity: 'warning',
  summary: {
    en: 'A text keeps to one register, sadhu (করিয়াছে, তাহার) or cholito (করেছে, তার). Quoted speech may differ from its frame.',
    bn: 'একটি লেখায় সাধু (করিয়াছে, তাহার) ও চলিত (করেছে, তার) রীতি মেশানো গুরুচণ্ডালী দোষ। উদ্ধৃতির রীতি আলাদা হতে পারে।',
  },
  examples: [
    { wrong: 'সে চিঠিটি পড়িয়া খুব খুশি হয়েছে।', right: 'সে চিঠিটি পড়ে খুব খুশি হয়েছে।' },
    { wrong: 'তাহারা নদীর তীরে বসিয়া গান শুনছিল।', right: 'তাহারা নদীর তীরে বসিয়া গান শুনিতেছিল।' },
  ],
  checkBlock: tallySpeech,
  check(sentence, reporter) {
    const words = wordsOf(sentence.tokens);
    const sadhu = nonStandardWords(sentence).filter(({ marking }) => marking === 'sadhu');
    const sure = sadhu.filter(({ confidence }) => confidence > CONFIDENCE.mixed).map(({ word }) => word);
    const cholito = cholitoOnly(sentence);
    if (sadhu.length === 0 && cholito.length === 0) return;

    const speech = speechStart(words);
    const isNarrated = ({ quoted, at }: Cursor): boolean => !quoted && at < speech;
    const sadhuLead = sure.filter(isNarrated).length - cholito.filter(isNarrated).length;
    if (sadhuLead > 0) {
      const dialogue = cholito.some(({ quoted, at }) => !quoted && at >= speech);
      if (dialogue) reporter.tally(DIALOGUE);
      for (let vote = 0; vote < (dialogue ? DIALOGUE_VOTES : 1); vote++) reporter.tally('register:sadhu');
    } else if (sadhuLead < 0) reporter.tally('register:cholito');

    const isMixed = sure.length > 0;
    for (const found of sadhu) {
      const { word, confidence } = found;
      if (word.quoted && countInPhrase(word, cholito) < Math.max(1, countInPhrase(word, sure))) {
        if (confidence > CONFIDENCE.mixed) reporter.tally(quotedTag(word.key));
        continue;
      }
      if (isVerse(sentence, word) || (word.isIn('literary') && sure.every(other => other === word))) continue;
      if (looksTransliterated(word) && sure.every(other => other === word)) continue;
      reportSadhu(sentence, found, isMixed ? Math.max(confidence, CONFIDENCE.mixed) : confidence, reporter);
    }
    // A sentence that is cholito throughout is one slip, shown at its last such word.
    const slips = cholito.filter(word => isNarrated(word) && !isTolerated(word));
    for (const word of isMixed ? slips : slips.slice(-1))
      reportCholito(sentence, word, isMixed && countInPhrase(word, sure) >= countInPhrase(word, cholito), reporter);
  },
};
