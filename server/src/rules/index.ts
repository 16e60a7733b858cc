import { withBuiltInRules } from '../patterns/pattern-rules';
import { AGAINST_SOURCE } from './against-source';
import { agreement } from './agreement';
import { bijoy } from './bijoy';
import { caseRule } from './case';
import { confusable } from './confusable';
import { consistency } from './consistency';
import { dialect } from './dialect';
import { encoding } from './encoding';
import { endMark } from './end-mark';
import { extraWord } from './extra-word';
import { missingComma } from './missing-comma';
import { missingVerb } from './missing-verb';
import { missingWord } from './missing-word';
import { nounAgreement } from './noun-agreement';
import { preferredTerm } from './preferred-term';
import { punctuation } from './punctuation';
import { questionMark } from './question-mark';
import { register } from './register';
import { repeatedWord } from './repeated-word';
import type { Rule } from '../rule-kit/rule';
import { spacing } from './spacing';
import { spelling } from './spelling';
import { standardSpelling } from './standard-spelling';
import { spellingProfile } from './spelling-profile';
import { tense } from './tense';
import { unlikelySentence } from './unlikely-sentence';
import { unpairedMark } from './unpaired-mark';
import { verbForm } from './verb-form';
import { wordOrder } from './word-order';
import { wrongWord } from './wrong-word';

const WRITTEN_IN_CODE: readonly Rule[] = [
  spelling,
  standardSpelling,
  confusable,
  spacing,
  agreement,
  nounAgreement,
  caseRule,
  consistency,
  dialect,
  encoding,
  bijoy,
  preferredTerm,
  missingVerb,
  punctuation,
  questionMark,
  register,
  repeatedWord,
  spellingProfile,
  tense,
  verbForm,
  unpairedMark,
  missingComma,
  endMark,
  missingWord,
  extraWord,
  wordOrder,
  wrongWord,
  unlikelySentence,
  ...AGAINST_SOURCE,
];

/** Every built-in rule. The linter adds the checks of their patterns. */
export const RULES: readonly Rule[] = withBuiltInRules(WRITTEN_IN_CODE);
