// Words that lie one slip from a commoner one, and that their company shows to be meant. Each has a twin that is flagged.
import assert from 'node:assert/strict';
import { isInflectedAcronym } from '../../../server/src/rules/spelling/acronyms';
import { lint } from '../../support/lint';

const underlined = (text: string) => lint(text).map(({ start, end }) => text.slice(start, end));
const isFlagged = (word: string, text: string) => underlined(text).includes(word);

describe('what is meant as it is written', () => {
  it('leaves a word in a quotation that is in dialect', () => {
    assert.ok(isFlagged('শরীলে', 'দাদি বললেন, “আমার শরীলে আর শক্তি নেই।”'));
    assert.deepEqual(underlined('দাদি বললেন, “আমার শরীলে আর শক্তি নাই, আমি পারতেছি না।”'), []);
  });

  it('leaves all speech in a story that often quotes dialect, but not its narration', () => {
    const story = 'মাঝি বলে, “আমি আর পারতেছি না।”\n\nবউ বলে, “ভাত খাইছি।”\n\n';
    assert.deepEqual(underlined(`${story}দাদি বলেন, “আমার শরীলে আর শক্তি নেই।”`), []);
    assert.deepEqual(underlined(`${story}দাদির শরীলে আর শক্তি নেই।`), ['শরীলে']);
  });

  it('takes what follows বলল and a comma for speech', () => {
    assert.deepEqual(underlined('মাঝি হেসে বলল, আমি আর পারতেছি না। বাড়ি যামু।'), []);
    assert.deepEqual(underlined('মাঝি হাসল, আমি আর পারতেছি না।'), ['পারতেছি']);
  });

  it('knows an acronym with its ending', () => {
    assert.deepEqual(['এনসিও', 'সিপিএসের', 'বিডিওকে', 'কেটা', 'বিড়াল'].map(isInflectedAcronym), [
      true,
      true,
      true,
      false,
      false,
    ]);
    assert.deepEqual(underlined('গ্রামের উন্নয়নের ভার বিডিও নিয়েছেন।'), []);
  });

  it('takes another consonant or one more letter in a loanword for another English word', () => {
    assert.deepEqual(underlined('কথাটা সে খুব ক্যাজুয়ালি বলেছিল। উৎসবটি মার ডেল প্লাটা শহরে হয়।'), []);
    assert.ok(isFlagged('কম্পিউটর', 'সে নতুন কম্পিউটর কিনেছে।'));
  });

  it('leaves a name that its original follows', () => {
    assert.deepEqual(underlined('গ্রিক পুরাণে মেলিয়া (Melia) একজন জলদেবী ছিলেন এবং বনে থাকতেন।'), []);
    assert.ok(isFlagged('মেলিয়া', 'পাখিটি ডানা মেলিয়া উড়ে গেল এবং বনে ঢুকল।'));
  });

  it('leaves an adjective that is made of the document’s own term', () => {
    const page = 'গ্রামটির নাম নানুকপুর। নানুকপুর খুব পুরোনো। সবাই নানুকপুর চেনে। ';
    assert.deepEqual(underlined(`${page}সেখানে নানুকপুরী ভাষা চলে।`), []);
    assert.deepEqual(underlined(`${page}আমরা নানুকপর যাব।`), ['নানুকপর']);
  });

  it('leaves a perfect that is stressed in its middle', () =>
    assert.deepEqual(underlined('কথাটা তিনি তো আগেই বলেইছেন। আমি বইটা পড়েওছিলাম।'), []));

  it('joins no word to a conjunction, an adverb or a genitive, and parts no compound', () => {
    for (const text of [
      'এটি বিজ্ঞানের ইতিহাস কিংবা স্বরূপ নিয়ে লেখা।',
      'মোটামুটিভাবে এর মান তিন।',
      'এতে দেশের সমূহ ক্ষতি হবে।',
      'তার চিঠিজুড়ে শুধু অভিমান ছিল।',
    ])
      assert.deepEqual(underlined(text), []);
  });

  it('takes এর after a case ending for “its”', () => {
    assert.deepEqual(underlined('বাংলাদেশে এর নাম ফুচকা। প্রতিরক্ষা খাতে এর ব্যয় অনেক। ইতিহাসে এর প্রমাণ নেই।'), []);
    assert.deepEqual(underlined('বাংলাদেশ এর রাজধানী ঢাকা। আমি তাদের কে ডেকেছি।'), ['বাংলাদেশ এর', 'তাদের কে']);
  });

  it('lets a law set its endings apart from numbers', () => {
    assert.deepEqual(underlined('ধারা ১৪ এর অধীন অপরাধ করিলে তিনি দণ্ডিত হইবেন।'), []);
    assert.deepEqual(underlined('তিনি ২০০৮ এর মে মাসে দেশে ফেরেন।'), ['২০০৮ এর']);
  });

  it('leaves an echo word', () => assert.deepEqual(underlined('তখন তো ভ্যাকসিন-ট্যাকসিন ছিল না।'), []));

  it('keeps a “not” that is run on', () =>
    assert.equal(lint('এটি কাউকে মালিকানা প্রদান করেনা ।')[0].fixes[0].text, 'করে না'));

  it('keeps the ending of a loanword in ং', () =>
    assert.equal(lint('সে ব্যাংকিংএ কাজ করে।')[0].fixes[0].text.normalize(), 'ব্যাংকিংয়ে'.normalize()));

  it('rewrites no Assamese name', () => {
    const lead = 'আসামের এই লেখকের বই আমরা অনেক বছর ধরে পড়ে আসছি, তাঁর নাম';
    assert.deepEqual(underlined(`${lead} বরুৱা।`), []);
    assert.deepEqual(
      lint(`${lead} ৰঘুনন্দনদেৱ আর ৰত্নকান্তী।`).filter(({ certain }) => certain),
      [],
    );
    assert.ok(lint(`${lead} প্ৰথম পাতায় আছে।`)[0].certain);
  });
});
