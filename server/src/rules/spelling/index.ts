import { PartOfSpeech } from '../../lexicon/lexicon-data';
import { isWithinSlips } from '../../lexicon/near-words';
import { soundKey } from '../../lexicon/sound';
import { analyseNoun } from '../../morphology/nouns';
import type { Suspect } from '../../ranking/detector';
import { LONG_WORD } from '../../ranking/habits';
import type { Token } from '../../text/sentences';
import { replacements, spanning } from '../../rule-kit/proposals';
import { isInDialectSpeech } from '../../rule-kit/dialect-speech';
import { isForeign, isLikelyIn, tallySlip } from '../../rule-kit/doubt';
import { proposalFor, suspectsOf, unlessOldUsage } from '../../rule-kit/ranked';
import {
  type DocumentFacts,
  type Reporter,
  type Rule,
  type Sentence,
  USES_OF_A_TERM,
  WORDS_TAG,
} from '../../rule-kit/rule';
import { isAcronym } from './acronyms';
import { certaintyOfListed } from './certainty';
import { listedAt, LISTED_CONFIDENCE } from './listed';
import { endsInColon, isMeant, loanwordBeforeSuffix, WRITTEN_ON_PURPOSE } from './meant';
import { describeMisspelling, describeSlip, NO_WORD } from './messages';
import { isRare, mayBeTerm, proposalFromOwnTerms, tagsOf, usesOf } from './own-terms';
import { tallySpellingOnPurpose } from './own-words';
import { tokensThat } from '../../rule-kit/sieve';

/** A document that repeats a rare word means it, unless the correction fits this share of its places. */
const SHARE_OF_A_HABIT = 1 / 3;

/** In a document this long for each of its uses, a slip may recur by chance. */
const WORDS_PER_CHANCE_REPEAT = 3000;
/** Below this mean log probability of its letters, a word is plainly none. */
const NO_WORD_SCORE = -5.6;
const MIN_NO_WORD_LENGTH = 4;
/** Low enough that a finding with a fix is shown instead. */
const NO_WORD_CONFIDENCE = 0.2;

/** A spelling is a habit, but a finger does not slip the same way twice: a short word that recurs so is a name. */
function mayBeHabit(sentence: Sentence, written: string, right: string): boolean {
  return written.length >= LONG_WORD || soundKey(written) === soundKey(right) || sentence.word(right).isListedAsRight;
}

/** As a log count. Such a word is typed so often that the same slip does come again. */
const EVERYDAY_WORD = Math.log(2000);
const BEYOND_DOUBT = 0.8;

/** A bare noun is left out, as a name fits wherever one does: বাবন, বাবা. */
function isSlipOfEverydayWord(sentence: Sentence, { confidence, replacements: [right] }: Suspect): boolean {
  return (
    confidence >= BEYOND_DOUBT &&
    sentence.word(right).edited >= EVERYDAY_WORD &&
    !(sentence.facts(right).partsOfSpeech & PartOfSpeech.noun)
  );
}

const VERY_LONG_WORD = 10;
const VERY_LONG_WORD_CUTOFF = 0.5;

/** So long a word is seldom near another by chance, unless they differ only in their endings. */
function withCutoffForLength(sentence: Sentence, suspect: Suspect): Suspect {
  const { key } = sentence.tokens[suspect.from],
    [right] = suspect.replacements;
  const isPlainSlip =
    key.length >= VERY_LONG_WORD &&
    key.slice(-2) === right.slice(-2) &&
    isWithinSlips(key, right, 1) &&
    !sentence.word(key).isInDictionary &&
    analyseNoun(key).every(({ stem }) => sentence.word(stem).entry < 0);
  return isPlainSlip ? { ...suspect, cutoff: suspect.cutoff * VERY_LONG_WORD_CUTOFF } : suspect;
}

function proposeCorrection(sentence: Sentence, suspect: Suspect, reporter: Reporter): void {
  const written = sentence.tokens[suspect.from].key,
    habitTag = `habit:${tagsOf(written).at(-1)}`;
  const isCommonSlip = isSlipOfEverydayWord(sentence, suspect);
  if (isCommonSlip || (suspect.conviction ?? 0) > 0) reporter.tally(habitTag);
  tallySlip(suspect.confidence, reporter);
  const isCurrent = unlessOldUsage(sentence, suspect),
    isLikely = isLikelyIn(sentence, suspect);
  const mayRecur = isCommonSlip || mayBeHabit(sentence, written, suspect.replacements[0]);
  const isTerm = (document: DocumentFacts): boolean => {
    const uses = usesOf(document, written);
    if (uses > 1 && !mayRecur && uses * WORDS_PER_CHANCE_REPEAT > document.count(WORDS_TAG)) return true;
    return uses >= USES_OF_A_TERM && document.count(habitTag) <= SHARE_OF_A_HABIT * uses;
  };
  const proposal = proposalFor(sentence, suspect, describeSlip(written, suspect.replacements[0]));
  reporter.propose({ ...proposal, holds: document => isLikely(document) && isCurrent(document) && !isTerm(document) });
  const isDialect = isInDialectSpeech(sentence, suspect.from);
  // A doubt is settled if the document itself mostly uses a correction that the corpus hardly knows.
  for (const right of suspect.replacements.filter(
    key => !key.includes(' ') && mayBeTerm(sentence, key) && tagsOf(key).at(-1) !== tagsOf(written).at(-1),
  )) {
    const holds = (document: DocumentFacts): boolean =>
      !isDialect(document) && usesOf(document, right) >= USES_OF_A_TERM * Math.max(1, usesOf(document, written));
    const fixes = replacements(proposal, [right, ...suspect.replacements]);
    reporter.propose({
      ...proposal,
      message: describeSlip(written, right),
      confidence: (1 + suspect.confidence) / 2,
      cutoff: 0,
      fixes,
      holds,
    });
  }
}

/** How Arabic is written in Bangla letters: আ inside a word for the ayn, and a final হ after a long vowel. */
const ARABIC_SOUND = /.আ|[াীূ]হ$/;

function isNoWord(sentence: Sentence, { key, start, end, quoted }: Token): boolean {
  const { entry, isInDictionary } = sentence.word(key);
  if (
    entry >= 0 ||
    isInDictionary ||
    quoted ||
    key.length < MIN_NO_WORD_LENGTH ||
    sentence.letterScore(key) > NO_WORD_SCORE
  )
    return false;
  return (
    !ARABIC_SOUND.test(key) &&
    !WRITTEN_ON_PURPOSE.test(sentence.text.slice(start, end)) &&
    !key.endsWith('্') &&
    !isAcronym(key)
  );
}

const listedOrRare = tokensThat(
  ({ key, misspelling }, lexicon) => misspelling !== undefined || isRare(lexicon.facts(key)),
);

function checkWord(sentence: Sentence, at: number, reporter: Reporter): void {
  const token = sentence.tokens[at],
    listed = listedAt(sentence, at);
  if (listed && !listed.isOld) {
    tallySlip(LISTED_CONFIDENCE, reporter);
    const holds = unlessOldUsage(sentence, { from: at, replacements: listed.rights });
    reporter.propose({
      ...spanning(token),
      confidence: LISTED_CONFIDENCE,
      message: describeMisspelling(token.key, listed),
      fixes: replacements(token, listed.rights),
      ...certaintyOfListed(sentence, at, listed),
      holds,
    });
  }
  if (listed || !mayBeTerm(sentence, token.key)) return;
  for (const tag of tagsOf(token.key)) reporter.tally(tag);
  if (endsInColon(sentence, at) || loanwordBeforeSuffix(token.key) !== undefined) return;
  const fromTerms = proposalFromOwnTerms(sentence, token);
  const isNone = isNoWord(sentence, token);
  if ((!fromTerms && !isNone) || isForeign(sentence, at)) return;
  const isDialect = isInDialectSpeech(sentence, at);
  if (fromTerms) reporter.propose({ ...fromTerms, holds: document => !isDialect(document) });
  if (!isNone) return;
  const holds = (document: DocumentFacts): boolean =>
    !isDialect(document) && usesOf(document, token.key) < USES_OF_A_TERM;
  reporter.propose({
    ...spanning(token),
    confidence: NO_WORD_CONFIDENCE,
    cutoff: 0,
    reach: token,
    message: NO_WORD,
    fixes: [],
    holds,
  });
}

export const spelling: Rule = {
  id: 'spelling',
  severity: 'warning',
  lexical: true,
  summary: {
    en: 'A misspelt word: letters that sound alike (ি/ী, ণ/ন, শ/ষ/স, র/ড়, ঁ, conjuncts) or a slip on the keyboard. A word is not flagged merely for being unknown.',
    bn: 'ভুল বানান: একই রকম শোনায় এমন বর্ণের গোলমাল (ি/ী, ণ/ন, শ/ষ/স, র/ড়, ঁ, যুক্তবর্ণ) বা টাইপের ভুল। শুধু অচেনা বলে কোনো শব্দ ধরা হয় না।',
  },
  examples: [
    { wrong: 'কাল থেকে আমাদের পরিক্ষা শুরু হবে।', right: 'কাল থেকে আমাদের পরীক্ষা শুরু হবে।' },
    { wrong: 'সাধারন মানুষ এতে খুশি হয়নি।', right: 'সাধারণ মানুষ এতে খুশি হয়নি।' },
    { wrong: 'মেলায় অনেক প্রতিষ্ঠন অংশ নিয়েছে।', right: 'মেলায় অনেক প্রতিষ্ঠান অংশ নিয়েছে।' },
  ],
  checkBlock: tallySpellingOnPurpose,
  check(sentence, reporter) {
    for (const { kind, at } of listedOrRare(sentence)) if (kind === 'word') checkWord(sentence, at, reporter);
    for (const suspect of suspectsOf(sentence, 'misspelt'))
      if (
        !isMeant(sentence, suspect) &&
        (suspect.replacements[0].endsWith('ঃ') || !endsInColon(sentence, suspect.from))
      )
        proposeCorrection(sentence, withCutoffForLength(sentence, suspect), reporter);
  },
};
