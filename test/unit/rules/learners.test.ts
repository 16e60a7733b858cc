import assert from 'node:assert/strict';
import listedWords from '../../../server/src/knowledge/compiled/listed-words.json';
import { agreement } from '../../../server/src/rules/agreement';
import { caseRule } from '../../../server/src/rules/case';
import { confusable } from '../../../server/src/rules/confusable';
import { encoding } from '../../../server/src/rules/encoding';
import { spacing } from '../../../server/src/rules/spacing';
import { spelling } from '../../../server/src/rules/spelling';
import { standardSpelling } from '../../../server/src/rules/standard-spelling';
import { findingsOf, itAccepts, itMends, ruleNamed } from '../../support/rule-cases';

describe('right sentences that look like a learner’s errors', () => {
  itAccepts(caseRule, 'a gathering as the subject', 'কমিটির প্রথম বৈঠক বসবে রবিবার।');
  itAccepts(standardSpelling, 'a command in ো', 'সবুজ বোতামটা চাপো এবং অপেক্ষা করো।');
  itAccepts(spelling, 'a command in ো', 'আগে পেঁয়াজ ভাজো।\nএবার বইটা ছাপো।');
  itAccepts(spelling, 'a rare word that the list gives as a fix', 'নৈর্ঋত কোণে দধীচির আশ্রম।');
  itAccepts(spelling, 'a rare word beside a common one', 'বাউল খমক বাজাচ্ছেন।\nজেলায় সাক্ষর মানুষের সংখ্যা বেড়েছে।');
  itAccepts(confusable, 'a rare verb with দেওয়া', 'ওরা জমিটা বেচে দিয়েছে।');
  itAccepts(confusable, 'an opinion that is judged', 'ইমামের মত সঠিক।\nসবার মত এক নয়।');
  itAccepts(spacing, 'নি as a note', 'আরোহী: সা রে গা মা পা ধা নি র্সা।');
  itAccepts(spacing, 'নি for নিই', 'চলুন আগে কাজটা করে নি।');
  itAccepts(spacing, 'কে that closes a question', 'তোমাদের ক্যাপ্টেন কে, বলবে?');
});

describe('a pronoun that lacks its ending', () => {
  itAccepts(agreement, 'the verb beside it', 'দাদু আমি একটি ছড়া শেখালেন।\nআমি একটু লবণ দাও।');
  itMends(caseRule, 'the pronoun', 'দাদু ⟦আমি→আমাকে⟧ একটি ছড়া শেখালেন।\n⟦আমি→আমাকে⟧ একটু লবণ দাও।');
});

describe('a pronoun that owns or needs a thing', () => {
  itAccepts(agreement, 'the verb beside it', 'আপনি কি গাড়ি আছে?\nআমি পানি লাগবে।');
  itMends(caseRule, 'the pronoun', '⟦আপনি→আপনার⟧ কি গাড়ি আছে?\n⟦আমি→আমার⟧ পানি লাগবে।');
});

describe('an ending apart from a short noun', () => {
  itMends(
    spacing,
    'with a hyphen where joining would spell another word',
    '⟦চা টা→চা-টা⟧ খেয়ে নাও।\nআমার ⟦পা টাও→পা-টাও⟧ ভেঙেছে।\n⟦পা টি→পা-টি⟧ ভাঙা।',
  );
  itMends(spacing, 'without one elsewhere', '⟦মন টা→মনটা⟧ ভালো নেই।\n⟦এক টা→একটা⟧ কলম দাও।');
});

describe('converter debris', () => {
  itMends(encoding, 'a sign before its consonant, and ৹ for ং', 'আজ ⟦আকােশ→আকাশে⟧ মেঘ নেই।\nজামার ⟦র৹→রং⟧ লাল।');
});

describe('words that sound alike', () => {
  itMends(
    confusable,
    'a word by the cue beside it, in the same form',
    `জাহাজ এক নির্জন ⟦দীপে→দ্বীপে⟧ ভিড়ল।
     ভাতের ⟦হাড়িটা→হাঁড়িটা⟧ নামাও।
     মাঠে গরু ⟦চড়ছে→চরছে⟧।
     শীতে গাছের পাতা ⟦ঝড়ে→ঝরে⟧ যায়।
     গ্রীষ্মের পরে আসে ⟦বর্শা→বর্ষা⟧ ঋতু।
     ছেলেটির ⟦উদ্যত→উদ্ধত⟧ আচরণে সবাই বিরক্ত।`,
  );
  itMends(
    confusable,
    'a word by cues farther off',
    `বন্যার পানিতে নদীর দুই ⟦কুল→কূল⟧ ভেসে গেছে।
     দড়ি দিয়ে গরুটাকে ⟦বাধা→বাঁধা⟧ হলো।`,
  );
  itAccepts(
    confusable,
    'a word that has a cue of its own, or whose partner stands near',
    `বিশ বছর ধরে তিনি সাপ ধরেন।
     গরুর দড়িটা কোনো বাধা মানে না।
     বাঁশের সাঁকো পেরিয়ে বাসে উঠলাম।
     কুল গাছটি নদীর ধারে।`,
  );
  itAccepts(confusable, 'a word for which a finite verb would not fit', 'ব্যাগটা তুলে নীল আমার দিকে তাকাল।');

  it('says what each word means', () => {
    const [{ message }] = findingsOf(confusable, 'জাহাজ এক নির্জন দীপে ভিড়ল।');
    assert.equal(message, '“দীপ”: a lamp. “দ্বীপ”: an island. Here “দ্বীপে” fits.');
  });
});

describe('case', () => {
  itMends(
    caseRule,
    'what the predicate asks for',
    `তিনি ⟦চাকরিতে→চাকরি থেকে⟧ অবসর নিয়েছেন।
     সে ⟦জ্বরকে→জ্বরে⟧ ভুগছে।
     সে ⟦পরীক্ষাকে→পরীক্ষায়⟧ পাস করেছে।
     তুমি কি ⟦সে→তাকে⟧ দেখেছ?
     আমরা ⟦ট্রেনের→ট্রেনে⟧ চড়ে সিলেট গেলাম।`,
  );
  itMends(
    caseRule,
    'an owner',
    `⟦তাকে→তার⟧ ছোট বোন কলেজে পড়ে।
     ⟦রহিম→রহিমের⟧ কলমটি হারিয়ে গেছে।
     ⟦ছেলেটি→ছেলেটির⟧ জ্বর হয়েছে।
     আমি ⟦তোমাকে→তোমার⟧ নাম জানি না।`,
  );
  itAccepts(
    caseRule,
    'কে that a verb or a greeting accounts for',
    `তোমাকে ফুলের শুভেচ্ছা।
     তোমাকে শাড়িটা বেশ মানিয়েছে।
     গ্রামকে আজও মনে আছে।
     নদীকে বাঁচাতে হবে।
     তোমাকে পাশে পেয়ে ভালো লাগল।
     আমাকে থেকে যেতে হলো।`,
  );
});

describe('noun and adjective', () => {
  const partOfSpeech = ruleNamed('part-of-speech');
  itMends(
    partOfSpeech,
    'one for the other',
    `ধূমপান স্বাস্থ্যের জন্য ⟦ক্ষতি→ক্ষতিকর⟧।
     তাকে দেখে খুব ⟦ক্লান্তি→ক্লান্ত⟧ মনে হচ্ছে।
     সুন্দরবনের ⟦প্রকৃতি→প্রাকৃতিক⟧ সৌন্দর্য অপূর্ব।
     পুলিশ এলাকার ⟦নিরাপদ→নিরাপত্তা⟧ জোরদার করেছে।
     দেশের ⟦উন্নত→উন্নতির⟧ জন্য সবাইকে কাজ করতে হবে।`,
  );
  itAccepts(
    partOfSpeech,
    'a quality that someone has, and an adjective that names a person or a place',
    `ছেলেটির খুব কৌতূহল।
     এই কাজে অনেক ঝুঁকি।
     বাবার অসুস্থতা থাকায় যেতে পারিনি।
     দরিদ্রের সঙ্গে ভালো ব্যবহার করো।
     সমুদ্রের গভীর থেকে মুক্তা তোলা হয়।`,
  );
});

describe('verbs', () => {
  itMends(
    ruleNamed('verb-form'),
    'the form that the next word asks for',
    `আমি সাঁতার ⟦কাটি→কাটতে⟧ জানি না।
     বাবা আমাকে ⟦খেলি→খেলতে⟧ দিলেন না।
     দূর থেকে আজান ⟦শুনতে→শোনা⟧ যাচ্ছে।
     রাতে একা বাইরে ⟦যেতে→যাওয়া⟧ ঠিক নয়।`,
  );
  itAccepts(
    ruleNamed('verb-form'),
    'going to do something',
    'ছাদ থেকে নেমে সে গান শুনতে যায়।\nএখানে কেউ খেলতে যাবে না।',
  );
  itMends(standardSpelling, 'a raised vowel', 'ছবি ⟦তুলার→তোলার⟧ জন্য সবাই দাঁড়াল।\nভেতরে ⟦ঢুকা→ঢোকা⟧ মানা।');
  itAccepts(standardSpelling, 'a noun that looks like one', 'তুলার দাম বেড়েছে।\nপ্রদীপের শিখার দিকে তাকিয়ে রইল।');
});

describe('the reason given for a listed misspelling', () => {
  const letters = {
    natva: /[ঋৃরষ].*ণ|ণ্[টঠড]/,
    shatva: /(?:[িীুূৃেৈোৌইঈউঊএঐওঔঋ]|র্|ক্)ষ|ষ্[টঠ]/,
    ik: /ি[কত]/,
  };
  const listed = listedWords.misspellings.rows
    .split('\n')
    .filter(Boolean)
    .map(line => line.split('\t'));
  const flagged = (reason: string) => listed.filter(([, , flags]) => flags.split(' ').includes(reason));
  for (const [reason, shown] of Object.entries(letters))
    it(`shows in the right word: ${reason}`, () => {
      assert.ok(flagged(reason).length > 0);
      assert.deepEqual(
        flagged(reason).filter(([, right]) => !shown.test(right)),
        [],
      );
    });
  it('is a visarga only at the end of a word', () => {
    assert.deepEqual(
      flagged('visarga').filter(([wrong, right]) => wrong !== `${right}ঃ`),
      [],
    );
  });
});
