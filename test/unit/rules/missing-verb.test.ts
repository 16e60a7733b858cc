import { missingVerb } from '../../../server/src/rules/missing-verb';
import { byLogic } from '../../support/rule-cases';

const { itAccepts, itMends } = byLogic;

const TREES = [
  '(FRAGMENTS (NP (N ছেলেটি)) (SNF (N ভয়) (VC পেয়ে)) (SNF (N ঘর) (P থেকে) (VC বেরিয়ে)))',
  '(ASSERTIVE (S (NP (N আদালত)) (NP (NO আসামিকে)) (NP (NL কারাগারে) (VNG পাঠানোর) (N নির্দেশ))))',
  '(ASSERTIVE (S (NP (ADJ আহত) (NG যাত্রীদের)) (ADVP (ADV পরে)) (NP (ADJ স্থানীয়) (NL হাসপাতালে)) (NP (N ভর্তি) (VN করা))))',
];

describe('missing-verb', () => {
  itAccepts(
    missingVerb,
    'a participle that goes on with the sentence before',
    'সে চলে গেল। ছেলেটি ভয় পেয়ে ঘর থেকে বেরিয়ে।',
    { read: 'বেরিয়ে গেল।', trees: TREES },
  );
  itMends(
    missingVerb,
    'a clause that stops short of its verb',
    `
    ছেলেটি ভয় পেয়ে ঘর থেকে ⟦বেরিয়ে→বেরিয়ে গেল⟧।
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
