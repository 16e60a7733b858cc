import assert from 'node:assert/strict';
import { missingVerb } from '../../../server/src/rules/missing-verb';
import { believing, byLogic, findingsOf } from '../../support/rule-cases';

const { itAccepts, itMends } = byLogic;

const TREES = [
  '(FRAGMENTS (NP (N ছেলেটি)) (SNF (N ভয়) (VC পেয়ে)) (SNF (N ঘর) (P থেকে) (VC বেরিয়ে)))',
  '(ASSERTIVE (S (NP (N আদালত)) (NP (NO আসামিকে)) (NP (NL কারাগারে) (VNG পাঠানোর) (N নির্দেশ))))',
  '(ASSERTIVE (S (NP (NG শহরের) (NL স্কুলে)) (NP (N মাস্ক) (VNG পরার) (N নির্দেশ))))',
  '(ASSERTIVE (S (NP (ADJ আহত) (NG যাত্রীদের)) (ADVP (ADV পরে)) (NP (ADJ স্থানীয়) (NL হাসপাতালে)) (NP (N ভর্তি) (VN করা))))',
];

describe('missing-verb', () => {
  it('doubts a last participle at high sensitivity only', () => {
    const rule = believing(missingVerb, { read: 'বেরিয়ে গেল।', trees: TREES });
    const fixesAt = (sensitivity: 'normal' | 'high') =>
      findingsOf(rule, 'ছেলেটি ভয় পেয়ে ঘর থেকে বেরিয়ে।', { sensitivity }).map(({ fixes }) => fixes[0].text);
    assert.deepEqual([fixesAt('normal'), fixesAt('high')], [[], ['বেরিয়ে গেল']]);
  });
  itAccepts(
    missingVerb,
    'a verbal noun that goes on with the sentence before',
    'কাজ একটাই। আহত যাত্রীদের পরে স্থানীয় হাসপাতালে ভর্তি করা।',
    { read: 'করা হয়েছে।', trees: TREES },
  );
  itAccepts(missingVerb, 'a headline', 'শহরের স্কুলে মাস্ক পরার নির্দেশ।', { read: 'পরার নির্দেশ দেন।', trees: TREES });
  itMends(
    missingVerb,
    'a clause that stops short of its verb',
    `
    আদালত আসামিকে কারাগারে পাঠানোর ⟦নির্দেশ→নির্দেশ দেন⟧।
    আহত যাত্রীদের পরে স্থানীয় হাসপাতালে ভর্তি ⟦করা→করা হয়েছে⟧।`,
    { trees: TREES },
  );
  itAccepts(
    missingVerb,
    'clauses that need no verb, and verbs that are not last',
    `
    আমাদের গ্রামের নদীটি খুব সুন্দর।
    তিনি এই কলেজের একজন প্রবীণ শিক্ষক।
    আমাদের প্রধান কাজ নদী রক্ষা করা।
    সকালে আমরা মাঠে গিয়েছিলাম খেলা দেখতে।
    তোমার এখন একটু বিশ্রাম নেওয়া দরকার।
    পরে পুলিশ দ্রুত ঘটনাস্থলে পৌঁছে।`,
  );
});
