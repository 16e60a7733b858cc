// What the rules find with the bundled models. Retraining may change these; the other files here use stand-ins, and it cannot.
import assert from 'node:assert/strict';
import { DATA_FOLDER } from '../../../server/tools/data/data-file';
import { readRules } from '../../../server/tools/data/rules';
import { RULES } from '../../../server/src/rules';
import { confusable } from '../../../server/src/rules/confusable';
import { encoding } from '../../../server/src/rules/encoding';
import { endMark } from '../../../server/src/rules/end-mark';
import { extraWord } from '../../../server/src/rules/extra-word';
import { missingWord } from '../../../server/src/rules/missing-word';
import { repeatedWord } from '../../../server/src/rules/repeated-word';
import { spacing } from '../../../server/src/rules/spacing';
import { spelling } from '../../../server/src/rules/spelling';
import { standardSpelling } from '../../../server/src/rules/standard-spelling';
import { wordOrder } from '../../../server/src/rules/word-order';
import { applyFix } from '../../../server/src/text/span';
import { lint } from '../../support/lint';
import { findingsOf, itAccepts, itMends, ruleNamed } from '../../support/rule-cases';

describe('spelling', () => {
  itMends(
    spelling,
    'sound-alikes and slips',
    `
    আমরা সবাই দেশের ⟦উন্নয়ণ→উন্নয়ন⟧ চাই।
    তার ⟦স্বাস্থ→স্বাস্থ্য⟧ এখন অনেক ভালো।
    এই কাজে ⟦প্রচন্ড→প্রচণ্ড⟧ পরিশ্রম করতে হয়।
    আমার মাথায় খুব ⟦ব্যাথা→ব্যথা⟧ করছে।
    ঘরটা ⟦পরিস্কার→পরিষ্কার⟧ করে রাখো।
    আকাশে ⟦চাদ→চাঁদ⟧ উঠেছে।
    তিনি সভায় ⟦উপস্তিত→উপস্থিত⟧ ছিলেন।
    বিষয়টি খুবই ⟦গুরুত্বপূর্ন→গুরুত্বপূর্ণ⟧।
    সে ⟦জোড়ে→জোরে⟧ কথা বলে।
    সে অনেক ⟦দুরে→দূরে⟧ থাকে।
    আমরা ⟦স্বাধিনতার→স্বাধীনতার⟧ জন্য যুদ্ধ করেছি।
    তুমি কি চাবিটা ⟦খুজে→খুঁজে⟧ পেয়েছ?
    এই ⟦সমস্যর→সমস্যার⟧ সমাধান দরকার।
    শিশুদের ⟦পুষ্টিকড়→পুষ্টিকর⟧ খাবার দিতে হবে।
    সে আমার কথা ⟦সোনে→শোনে⟧ না।
    অনুষ্ঠানে সব দলের ⟦প্রতিনিধরাও→প্রতিনিধিরাও⟧ ছিলেন।
    সবাইকে ⟦ধন্যাবাদ→ধন্যবাদ⟧ জানাই।
    প্রতিযোগিতায় অনেকে ⟦অংশগ্রহন→অংশগ্রহণ⟧ করেছে।
    তোমার ⟦ভবিষ্যত→ভবিষ্যৎ⟧ উজ্জ্বল।
    নদীর পানি ⟦দুষিত→দূষিত⟧ হয়ে গেছে।
    এটা আমাদের ⟦দায়ীত্ব→দায়িত্ব⟧।
    ⟦প্রধানমন্ত্রি→প্রধানমন্ত্রী⟧ আজ ভাষণ দেবেন।
    আমরা ⟦কম্পিউটরে→কম্পিউটারে⟧ কাজ করি।
    আজ ⟦আবহওয়া→আবহাওয়া⟧ খুব সুন্দর।
    মামলাটি এখন ⟦আদলতে→আদালতে⟧ বিচারাধীন।
    এ বিষয়ে আমার কোনো ⟦ধারনা→ধারণা⟧ নেই।
    তাকে ⟦শ্রদ্ধাঞ্জলী→শ্রদ্ধাঞ্জলি⟧ জানানো হলো।
    তিনি একজন ⟦বুদ্ধিজীবি→বুদ্ধিজীবী⟧।
  `,
  );
  itMends(
    spelling,
    'a misspelling of a known word, even beside the right one',
    'পরীক্ষা কঠিন ছিল।¶কাল আবার ⟦পরিক্ষা→পরীক্ষা⟧ আছে।',
  );
  itAccepts(
    spelling,
    'names, terms, respectful pronouns and marked elisions',
    `
    তন্ময় চক্রবর্ত্তী ও মেহজাবীন রুমানা শ্রীমঙ্গলে বেড়াতে গেছেন।
    কুবারনেটিস দিয়ে কনটেইনার চালানো যায়।
    গিট দিয়ে কাজ করুন। গিট চালু করুন। নতুন গিট শাখা খুলুন।
    এঁদের মধ্যে যাঁর বয়স বেশি, তিনি আগে যাবেন।
    তোমরা ক’জন এসেছ?
    সে ঘরে ঢুকে আলো জ্বালল।
  `,
  );
});

describe('spelling, from the lists in server/data', () => {
  itMends(
    spelling,
    'what the corpus vouches for, in any inflected form',
    `
    তার ⟦আকাংখা→আকাঙ্ক্ষা⟧ পূরণ হয়নি।
    মানুষের ⟦আকাঙ্খাগুলোকে→আকাঙ্ক্ষাগুলোকে⟧ সম্মান করো।
    তাকে ⟦শান্তনা→সান্ত্বনা⟧ দেওয়ার কেউ নেই।
    অনুমতি ⟦ব্যাতিত→ব্যতীত⟧ প্রবেশ নিষেধ।
    শ্রমিকেরা ⟦নূন্যতম→ন্যূনতম⟧ মজুরি চান।
    কমিটি ⟦পুনঃগঠন→পুনর্গঠন⟧ করা হবে।
    সকালে ⟦পরিক্ষাকেন্দ্রে→পরীক্ষাকেন্দ্রে⟧ ভিড় ছিল।
  `,
  );
  itMends(
    spelling,
    'a compound with a listed misspelling as either part',
    `
    এটি একটি ⟦কৌতূহলপুর্ণ→কৌতূহলপূর্ণ⟧ প্রশ্ন।
    গ্রামের ⟦পুকুরসমুহের→পুকুরসমূহের⟧ পানি শুকিয়ে গেছে।
    তারা ⟦পুর্বপাহাড়ে→পূর্বপাহাড়ে⟧ থাকে।
    ঝড়ের পর ⟦পুর্ণবাসন→পুনর্বাসন⟧ শুরু হয়েছে।
    লেখাটি ⟦সম্পুর্নরুপে→সম্পূর্ণরূপে⟧ নতুন।
  `,
  );
  itMends(
    spelling,
    'a reph or a chandrabindu on the wrong letter',
    `
    কাল সকালে ⟦রির্পোট→রিপোর্ট⟧ জমা দেব।
    ⟦র্দীঘশ্বাস→দীর্ঘশ্বাস⟧ ফেলে সে উঠে গেল।
    ছেলেটি ⟦বাশিঁতে→বাঁশিতে⟧ সুর তুলল।
    ঠিক সেই ⟦মুর্হুতে→মুহূর্তে⟧ বাতি নিভে গেল।
  `,
  );
  it('mends slips among misspelt loanwords, which are no foreign language', () => {
    const findings = findingsOf(spelling, 'নতুন ডেভেলপমন্ট কম্পোনেট ডকুমেন্টশন প্যারামিটর আছে।');
    assert.equal(findings.length, 4);
  });
  itAccepts(
    spelling,
    'the short ি inside a compound',
    `
    সে প্রাণিবিজ্ঞান পড়ে।
    মন্ত্রিপর্যায়ের বৈঠক কাল হবে।
    প্রাণিপ্রেমী মানুষেরা এসেছিলেন।
  `,
  );
  itMends(
    spelling,
    'what a keyboard makes of the right keys',
    `
    মানুষের ⟦মর\u200d্যাদা→মর্যাদা⟧ সবার ওপরে।
    ঝড়ে ⟦বিদ্যুৎের→বিদ্যুতের⟧ খুঁটি ভেঙেছে।
    এ ⟦জগৎএ→জগতে⟧ কেউ একা নয়।
    সকালে ⟦ড়্যালি→র\u200d্যালি⟧ বের হবে।
  `,
  );
  itMends(
    spelling,
    'a slip in a loanword',
    `
    প্রতিটি ⟦কম্পোনেট→কম্পোনেন্ট⟧ আলাদা ফাইলে থাকে।
    আপনার ⟦সাবস্ক্রিবশন→সাবস্ক্রিপশন⟧ শেষ হয়েছে।
    কোড ⟦ডিভাগিং→ডিবাগিং⟧ করতে সময় লাগে।
    এই ⟦ফাইলএর→ফাইলের⟧ নাম বদলান।
    নতুন ⟦আসাইনমেন্ট→অ্যাসাইনমেন্ট⟧ জমা দিন।
  `,
  );
  itAccepts(
    spelling,
    'loanwords, an emphatic and a negative prefix',
    `
    এই বাগ ঠিক করতে নতুন কমিট লাগবে।
    আমার কথাই প্রমাণিত হলো।
    প্রস্তাবটি অননুমোদনের কারণ জানানো হয়নি।
  `,
  );
});

describe('spelling, of words that no list has', () => {
  itMends(
    spelling,
    'phonetic typing',
    `
    আমি কাল ঢাকা ⟦জাব→যাব⟧।
    তোমার কথা ⟦থিক→ঠিক⟧ নয়।
    সকাল থেকে ⟦ব্রিশ্তি→বৃষ্টি⟧ হচ্ছে।
  `,
  );
  itMends(
    spelling,
    'a slip in the document’s own name',
    'জোরাভেলিন একটি নতুন ভাষা। জোরাভেলিন শেখা সহজ। অনেকে জোরাভেলিন পছন্দ করেন।¶আমরা ⟦জোরাভলিনের→জোরাভেলিনের⟧ বই পড়ছি।',
  );
  it('flags what is plainly no word, with no fix', () =>
    assert.deepEqual(
      lint('আমি আজ কখগঘঙ খেয়েছি।').map(({ rule, start, end, fixes }) => [rule, start, end, fixes]),
      [['spelling', 7, 12, []]],
    ));
});

describe('standard-spelling', () => {
  itMends(
    standardSpelling,
    'spellings that the Academy has replaced',
    `
    আমাদের ⟦বাড়ী→বাড়ি⟧ নদীর ধারে।
    সে নতুন ⟦গাড়ী→গাড়ি⟧ কিনেছে।
    গাছে একটি ⟦পাখী→পাখি⟧ বসে আছে।
    আমি ⟦ইংরেজী→ইংরেজি⟧ শিখছি।
    সে কাজটা ⟦করলো→করল⟧ না।
    আমি কাল ⟦যাবো→যাব⟧।
    ⟦প্রধানতঃ→প্রধানত⟧ ধানই এখানকার ফসল।
    তিনি আমাদের স্কুলের ⟦মাষ্টার→মাস্টার⟧।
    এটা খুব ⟦জরুরী→জরুরি⟧ কাজ।
    শ্রমিকেরা বেতন বাড়ানোর ⟦দাবী→দাবি⟧ জানিয়েছেন।
    ⟦জানুয়ারী→জানুয়ারি⟧ মাসে খুব শীত পড়ে।
    সে খুব ⟦ভাল→ভালো⟧ ছেলে।
  `,
  );
  itAccepts(
    standardSpelling,
    'forms that edited text prints, a visarga for a colon, and names',
    `
    এখনও বৃষ্টি পড়ছে, আর এখনো কেউ আসেনি।
    ছোট বোনটি বড় হয়ে ডাক্তার হবে।
    সঙ্কট এখনো কাটেনি।
    কয়েকটি ফল আনো, যেমনঃ আম ও জাম।
    অনুষ্ঠানে এসেছিলেন হ্যানা মিলার।
  `,
  );
  it('leaves sadhu prose its old spellings', () =>
    assert.deepEqual(lint('সে বাড়ী ফিরিয়া দেখিল, তাহার মা ভাল আছেন।'), []));
});

describe('confusable', () => {
  itMends(
    confusable,
    'one real word for another',
    `
    আমার কাছে ⟦কোন→কোনো⟧ খবর নেই।
    তোমার নাম ⟦কি→কী⟧?
    আপনি ⟦কী→কি⟧ চা খাবেন?
    সে ⟦কী→কি⟧ আজ আসবে?
    গাছ থেকে আম ⟦পরে→পড়ে⟧ গেল।
    সে নতুন জামা ⟦পড়ে→পরে⟧ স্কুলে গেল।
    আমি রোজ বই ⟦পরি→পড়ি⟧।
    দুই ঘণ্টা ⟦পড়ে→পরে⟧ সে ফিরে এল।
    জীবনের ⟦লক্ষ→লক্ষ্য⟧ ঠিক করা দরকার।
    বাড়িটির দাম পঞ্চাশ ⟦লক্ষ্য→লক্ষ⟧ টাকা।
    তিনি ⟦সাড়া→সারা⟧ দিন কাজ করেন।
    আজ ছুটির ⟦দীন→দিন⟧।
    কাজে কেউ ⟦বাঁধা→বাধা⟧ দেয়নি।
  `,
  );
  itAccepts(
    confusable,
    'each in its place',
    `
    তুমি কোন ক্লাসে পড়ো?
    কোন পথে যাব বুঝতে পারছি না।
    এ বিষয়ে তোমার মত কী?
    আপনি কি ঢাকায় থাকেন?
    মেয়েটি নীল শাড়ি পরেছে।
    ঘরে ঘরে দীপ জ্বলছে।
    তার আসা না আসা সমান।
    লক্ষ লক্ষ মানুষ রাস্তায় নেমে এল।
  `,
  );
});

describe('encoding', () => {
  itMends(
    encoding,
    'a first letter that opens no word',
    'আমাদের ⟦ংসস্কৃতি→সংস্কৃতি⟧ অনেক পুরোনো।\nবইটি মাকে ⟦ৎউসর্গ→উৎসর্গ⟧ করলাম।',
  );
  itAccepts(encoding, 'a foreign word that opens with one', 'জাপানিরা একে ৎসুকুবা বলে।');
});

describe('spacing', () => {
  itMends(
    spacing,
    'detached endings and words run together',
    `
    সে আজ ⟦আসবেনা→আসবে না⟧।
    আমি তাকে ⟦দেখি নি→দেখিনি⟧।
    আমি এ কথা ⟦মানিনা→মানি না⟧।
    ⟦চিঠি খানা→চিঠিখানা⟧ যত্ন করে রেখো।
    ⟦ছেলে টি→ছেলেটি⟧ খুব মেধাবী।
    ⟦সরকার এর→সরকারের⟧ উচিত দাম কমানো।
    সবাইকে ⟦যেতেহবে→যেতে হবে⟧।
    খবরটা ⟦জানাগেছে→জানা গেছে⟧ আজ সকালে।
    ⟦তারসঙ্গে→তার সঙ্গে⟧ আমার দেখা হয়নি।
    ⟦শিক্ষক রা→শিক্ষকরা⟧ আজ আসেননি।
    ⟦মানুষ দের→মানুষদের⟧ সাহায্য করো।
  `,
  );
  itMends(
    spacing,
    'endings after loanwords and Latin words',
    `
    এই ⟦কোড কে→কোডকে⟧ আরও ছোট করা যায়।
    ⟦ফাইল এর→ফাইলের⟧ নাম বদলে দিন।
    ⟦ইভেন্ট টি→ইভেন্টটি⟧ কাল শুরু হবে।
    আমরা ⟦Linux এর→Linux-এর⟧ কথা বলছি।
  `,
  );
  itAccepts(
    spacing,
    'words that look like endings, and compounds',
    `
    তুমি ও আমি একসঙ্গে যাব।
    লোকটি কে?
    হোটেলে খানা তৈরি হচ্ছে।
    মায়ের খানা টেবিলে রাখো।
    খুকু হাত তুলে টা টা বলল।
    বড় কাজের মানুষ এরা।
    ক্যালকুলেটর এর চেয়ে ভালো গুনতে পারে।
    বাগানমালিক আমগুলি পেড়ে ঝুড়িতে রাখলেন।
    বেশির ভাগ মানুষ এবং তাদের সন্তানেরা গ্রামে থাকে।
  `,
  );
});

describe('whole words', () => {
  itMends(
    wordOrder,
    'two words the wrong way round',
    `
    তাকে হাসপাতালে ⟦করা ভর্তি→ভর্তি করা⟧ হয়েছে।
    আমি ⟦জন্য তোমার→তোমার জন্য⟧ অপেক্ষা করছি।
    সভায় এ সিদ্ধান্ত ⟦হয় নেওয়া→নেওয়া হয়⟧।
  `,
  );
  itMends(
    wordOrder,
    'the same across a hard wrap, which stays',
    `গতকাল বিকেলে দুর্ঘটনার পর আহত শ্রমিকদের সবাইকে স্থানীয় সদর হাসপাতালে ⟦করা↵ভর্তি→ভর্তি↵করা⟧ হয়েছে।`,
  );
  it('guesses a missing word at high sensitivity only', () => {
    const firstFixes = (sensitivity: 'normal' | 'high') =>
      findingsOf(missingWord, 'তিনি সাংবাদিকদের এসব কথা।', { sensitivity }).map(({ fixes }) => fixes[0].text);
    assert.deepEqual([firstFixes('normal'), firstFixes('high')], [[], ['কথা বলেন']]);
  });
  itAccepts(extraWord, 'হয় as "either"', 'আমরা হয় ট্রেনে যেতে পারি বা বাসে যেতে পারি।');
  itAccepts(endMark, 'a heading in plain text', 'গ্রামের মেলা ও শীতের পিঠা¶শীত এলেই গ্রামে মেলা বসে।');
});

describe('what an author means', () => {
  itAccepts(
    spelling,
    'the spellings of Islamic writing, Arabic names and transliterated Arabic',
    `
    তিনি যোহরের নামায পড়ে রোযার নিয়ত করলেন।
    হাদিসটি ইয়াযীদ ইবনু হারুন বর্ণনা করেছেন।
    তখন মুআয (রাঃ) সেখানে এলেন।
    ওয়াসরিফনী আনহু ওয়াক্বদির লিয়াল খাইরা হাইছু বূনা ছুম্মারিদ্বীনি বিহী।
    `,
  );
  itAccepts(
    spelling,
    'a visarga that stands for a colon, which is a matter of punctuation',
    'বিস্তারিতঃ নিচের পাতায় দেখুন।',
  );
  itAccepts(spelling, 'a loanword with a suffix', 'এতে ডার্ক মোডও কাজে দেবে।\nপুরো কোডটি কমেন্টসহ দেখানো হলো।');
  itMends(spelling, 'a slip after Arabic words', 'তিনি নামায শেষে ⟦ভীষন→ভীষণ⟧ ক্লান্ত ছিলেন।');
  itAccepts(
    spacing,
    'words that only look like endings',
    `
    ফাইলটি এর উৎসের সঙ্গে মেলে না।
    এই নিয়ম কম্পোনেন্টকে এর নিচের অংশে তথ্য পাঠাতে দেয়।
    সব কথা জানাব এ লেখাতে।
    আজ বৃষ্টি হওয়ার সমূহ সম্ভাবনা আছে।
    `,
  );
  itMends(spacing, 'an ending after a final hasanta', 'এই ⟦টগল্ এর→টগলের⟧ কাজ সহজ।');
  itAccepts(endMark, 'an item that a pictograph marks', '✅ এই পাঠ শেষে তুমি নিজেই একটি ছোট পাতা বানাতে পারবে');

  it('keeps endings apart from Latin words in a document that always does', () => {
    const apart = 'আমরা Linux এর কথা বলছি। ';
    const texts = [apart.repeat(9), apart.repeat(10), `${apart.repeat(10)}তারা Git-এর ও Vim-এর কথা বলছে।`];
    assert.deepEqual(
      texts.map(text => findingsOf(spacing, text).length),
      [9, 0, 10],
    );
  });

  it('takes a lone ই after a noun for stress in a long text', () => {
    const slip = 'তিনি বাংলা ভাষাই কথা বলেন। ',
      rest = 'আমরা রোজ সকালে মাঠে যাই। '.repeat(100);
    assert.deepEqual(
      [slip, slip + rest, slip + slip + rest].map(text => findingsOf(confusable, text).length),
      [1, 0, 2],
    );
  });
  itAccepts(confusable, 'a term with its gloss', 'আপনি কি এলোমেলো কী (key) ব্যবহার করতে চান?');
});

// Each rule runs alone, so that what the ranker makes of a sentence decides no other rule's test.
describe('the examples that users are shown', () => {
  const files = readRules(DATA_FOLDER);
  for (const rule of RULES) {
    const ofPatterns = files
      .filter(({ id }) => id === rule.id)
      .flatMap(({ patterns }) => patterns.map(({ examples }) => examples[0].wrong.text));
    for (const { wrong, right, style } of rule.examples) {
      it(`${rule.id}: ${wrong}`, () => {
        // A pattern or a wording rule may be meant for high sensitivity only.
        const settings = ofPatterns.includes(wrong) || rule.isGuess ? { sensitivity: 'high' as const } : style;
        // What the ranker makes of a pattern's example changes with each model.
        const tested = rule.lexical && ofPatterns.includes(wrong) ? { ...rule, check: undefined } : rule;
        const findings = findingsOf(tested, wrong, settings);
        assert.equal(findings.length, 1);
        assert.equal(applyFix(wrong, findings[0].fixes[0]), right);
        assert.deepEqual(findingsOf(tested, right, settings), []);
      });
    }
  }
});

describe('repeated-word', () => {
  itMends(
    repeatedWord,
    'a word that only the corpus shows not to double',
    `
    ⟦বইটি বইটি→বইটি⟧ টেবিলে আছে।
    আমাদের ⟦বিদ্যালয় বিদ্যালয়→বিদ্যালয়⟧ নদীর ধারে।
    কাজটি শেষ ⟦করা করা→করা⟧ হয়েছে।`,
  );
});

describe('slips that could pass for something else', () => {
  itMends(
    ruleNamed('encoding'),
    'a sign beside a chandrabindu',
    `
    আজ ⟦তা\u0981\u09c7ক→তাঁকে⟧ দেখলাম।
    আমরা সেখানে ⟦পৌছ\u0981\u09c7→পৌঁছে⟧ গেলাম।`,
  );
  itMends(spelling, 'a loanword without its last conjunct', 'নিচে একটি ⟦কমেনট→কমেন্ট⟧ লিখুন।');

  it('flags a slip of an everyday word each time, and leaves a recurring name alone', () => {
    const flagged = (word: string, frames: string[]) =>
      findingsOf(spelling, frames.map(frame => frame.replace('_', word)).join('\n\n')).length;
    assert.equal(flagged('কএটি', ['তিনি _ বই লিখেছেন।', 'এটি _ বড় সমস্যা।', 'সেখানে _ নতুন সেতু হবে।']), 3);
    assert.equal(flagged('বাবন', ['“আসছি,” _ বলে।', 'তারপর _ বাড়ি ফিরল।']), 0);
  });
});
