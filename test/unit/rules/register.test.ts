import assert from 'node:assert/strict';
import { register } from '../../../server/src/rules/register';
import { believing, byLogic, findingsOf } from '../../support/rule-cases';

const { itAccepts, itMends } = byLogic;

/** Edited text prints it as often as sadhu prose does. */
const PRINTED = { edited: 200 };

describe('register', () => {
  itMends(
    register,
    'sadhu in cholito',
    `
    আমি ভাত ⟦খাইয়া→খেয়ে⟧ স্কুলে যাব।
    ⟦তাহার→তার⟧ বাবা গতকাল এসেছেন।
    আমরা ⟦তাঁহাকে→তাঁকে⟧ ফুল দিয়েছি।
    সে বই ⟦পড়িতেছে→পড়ছে⟧, আর আমি লিখছি।
    বৃষ্টি ⟦হইলে→হলে⟧ আমরা যাব না।
    আমি কাজটি ⟦করিতে→করতে⟧ পারব না।
    সে ঢাকা ⟦হইতে→থেকে⟧ ফিরেছে।
    ⟦ইহা→এটা⟧ আমি আগেই শুনেছি।
    ⟦কেহ→কেউ⟧ আমাকে খবর দেয়নি।
    বন্ধুর ⟦সহিত→সঙ্গে⟧ দেখা করতে গিয়েছিলাম।
    তাকে দেখে মা ⟦কহিলেন→বললেন⟧ যে দেরি হয়ে গেছে।
    সে ব্যাগটি ⟦লইয়া→নিয়ে⟧ চলে গেছে।
    শিক্ষক ⟦ছাত্রদিগকে→ছাত্রদের⟧ ডেকেছেন।
    সে এখনো ⟦আসে নাই→আসেনি⟧, তাই বসে আছি।
    তারা কাল আমাদের বাড়িতে ⟦আসিবে→আসবে⟧।
    আজ খুব গরম পড়েছে। সবাই ঘরে বসে আছে। আমি বাজারে ⟦গিয়াছিলাম→গিয়েছিলাম⟧।`,
  );
  itMends(
    register,
    'cholito in sadhu',
    `
    সূর্য অস্ত গিয়াছে। পাখিরা বাসায় ফিরিয়া ⟦আসছে→আসিতেছে⟧।
    সে গ্রামে ফিরিয়া আসিল। ⟦তাকে→তাহাকে⟧ দেখিয়া সকলে আনন্দিত হইল।
    বেলা বাড়িতে লাগিল। মাঝি নৌকা ছাড়িয়া দিল। নদীতে ঢেউ ⟦উঠেছে→উঠিয়াছে⟧।`,
  );
  itAccepts(
    register,
    'a text in one register, and speech in another',
    `
    একদা এক কৃষক মাঠে কাজ করিতেছিল। সে দেখিল, একটি সাপ শীতে কাঁপিতেছে। তাহার বড় দয়া হইল।
    বৃদ্ধ হাসিয়া কহিলেন, “আমি কাল আসব, তুমি ভেবো না।”
    রমা কহিল, আমি যাব না। তুমি একাই চলে যেয়ো। ওরা বসে থাকবে। এই বলিয়া সে উঠিয়া গেল।
    ফলকে লেখা ছিল, “এখানে থুতু ফেলিবেন না।” আমরা পড়ে হেসেছি।`,
  );
  itAccepts(
    register,
    'nouns and names that look like sadhu verbs',
    `
    আমাদের পরিবার গাড়িতে করে বাড়িতে ফিরেছে।
    মারিয়া নড়াইল থেকে পটিয়া গেছে।
    লিখিত দলিল জমিতে কাজে লাগবে।
    তার হাসিতে সবাই মুগ্ধ হয়েছে।
    দিনটি সারা দেশে পালিত হচ্ছে।
    নাই বা গেলে আজ।`,
    { facts: { মারিয়া: PRINTED, পটিয়া: PRINTED } },
  );
  it('follows the register that is set', () => {
    const text = 'সে তাহার কাজ শেষ করিয়াছে।';
    assert.equal(findingsOf(believing(register), text).length, 0);
    assert.deepEqual(
      findingsOf(believing(register), text, { register: 'cholito' }).map(({ fixes }) => fixes[0].text),
      ['তার', 'করেছে'],
    );
  });
  itAccepts(
    register,
    'speech, verse, a literary word and the echo of a quotation',
    `
    সবাই বসে আছে। কেউ কথা বলছে না।¶রাজা: শোনো। আমি তাহাকে ডেকেছি।
    তিনি কদাপি মিথ্যা বলেননি।
    ওরা ভাবছে, কেহ কারে নাহি ছাড়ে।
    বইয়ে লেখা ছিল, “পাখি উড়িয়া গেল।” আমার ঘুমও উড়িয়া গেছে।`,
  );
});

describe('register, in sadhu prose', () => {
  itMends(register, 'the postposition থেকে', 'তাহারা গ্রাম ⟦থেকে→হইতে⟧ ফিরিয়া আসিয়া ঘুমাইয়া পড়িল।');
});

describe('the message of register', () => {
  const messageOn = (informal: number) =>
    findingsOf(
      believing(register, { facts: { দিবে: { informal } } }),
      'সে এসেছে। সে বলেছে, কাল টাকা দিবে। আমরা বসে আছি।',
    )[0].message;
  it('calls a form sadhu only if everyday writing lacks it', () =>
    assert.deepEqual(
      [0, 100].map(informal => messageOn(informal).includes('sadhu')),
      [true, false],
    ));
});
