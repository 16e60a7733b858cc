import assert from 'node:assert/strict';
import { punctuation } from '../../../server/src/rules/punctuation';
import { believing, byLogic, findingsOf } from '../../support/rule-cases';

const { itAccepts, itMends } = byLogic;

describe('punctuation', () => {
  itMends(
    punctuation,
    'look-alikes of the danda',
    `
    সে স্কুলে ⟦গেছে.→গেছে।⟧
    আমাদের গ্রাম খুব ⟦সুন্দর.→সুন্দর।⟧
    আজ আকাশ ⟦মেঘলা|→মেঘলা।⟧
    আমি কাল ⟦আসব |→আসব।⟧
    বৃষ্টি ⟦হচ্ছে৷→হচ্ছে।⟧
    সে ⟦এসেছে|আমি→এসেছে। আমি⟧ যাব।
    সে ⟦এসেছে.আমি→এসেছে। আমি⟧ যাব।
    নিয়মগুলো ⟦হলোঃ→হলো:⟧ সত্য বলা ও সময় মানা।`,
  );
  itMends(
    punctuation,
    'spaces',
    `
    তুমি কেমন ⟦আছ ?→আছ?⟧
    কী ⟦সুন্দর !→সুন্দর!⟧
    ⟦আম , জাম→আম, জাম⟧ ও কলা কিনেছি।
    ⟦আম ,জাম→আম, জাম⟧ ও কলা কিনেছি।
    কখন ⟦এলে?আমি→এলে? আমি⟧ দেখিনি।
    সে ⟦এল;আমি→এল; আমি⟧ গেলাম।
    ঢাকা ⟦( রাজধানী→(রাজধানী⟧) বড় শহর।
    দাম ⟦৫০ ।→৫০।⟧`,
  );
  itMends(
    punctuation,
    'doubled marks',
    `
    কাজ ⟦শেষ।।→শেষ।⟧
    ⟦ভাই,,,→ভাই,⟧ শোনো।
    তুমি ⟦যাবে??→যাবে?⟧
    সে ⟦এসেছে,।→এসেছে।⟧
    ⟦তারপর.....→তারপর...⟧ কী হলো?`,
  );
  itAccepts(
    punctuation,
    'numbers, abbreviations and marks that belong together',
    `
    দাম ১,২০,০০০ টাকা, সময় ১০:৩০।
    ডা. রহমান ও মো. আলী এসেছেন।
    তিনি বি.এ. পাস করেছেন।
    সত্যি?! তারপর... কিছুই হলো না।
    সে বলল, “যাব।”
    প্রথম পাতা | খেলাধুলা | বিনোদন
    বিষয় : ছুটির আবেদন
    উঃ, কী গরম!
    দুঃখ করো না, পুনঃ পুনঃ চেষ্টা করো।
    ঠিকানা প্রথমআলো.কম লিখুন।`,
  );
  it('reads a wrapped line as a space', () => {
    assert.deepEqual(
      findingsOf(believing(punctuation), 'আমরা সকালে বাজারে গিয়ে চাল,\nডাল ও তেল কিনেছি।\nতারপর ফিরেছি।'),
      [],
    );
  });
  itMends(
    punctuation,
    'marks around brackets and quotations',
    `
    এতে ⟦স্মৃতি(→স্মৃতি (⟧memory) কম লাগে।
    নতুন জানালা ⟦( →(⟧Window) খুলুন।
    সে ⟦“নদী ”→“নদী”⟧ কবিতাটি পড়ল।
    এই অংশ (module⟦) কে→)-কে⟧ আলাদা রাখুন।
    আমরা সংস্থা (ইউনেসকো⟦) কে→)-কে⟧ চিঠি দিয়েছি।
    সে "বলাকা⟦" -র→"-র⟧ কথা বলল।
    আমার ⟦৫'টি→৫টি⟧ কলম আছে।
    সে বলল, “আমি ⟦যাব।”।→যাব।”⟧`,
  );
  itMends(
    punctuation,
    'marks beside Latin words and numbers',
    `
    আমার প্রিয় ভাষা হলো ⟦Python.→Python।⟧ এটি সহজ।
    আমার প্রিয় ভাষা হলো ⟦Python ।→Python।⟧
    তিনি ঢাকায় ⟦আসেন।১৯৮০→আসেন। ১৯৮০⟧ সালে ফিরে যান।
    ট্রেন ছাড়বে ⟦৯ঃ১৫→৯:১৫⟧ মিনিটে।
    নিচে ধাপগুলো ⟦লিখছিঃ→লিখছি:⟧`,
  );
  itAccepts(
    punctuation,
    'calls, optional endings, options, cries and verse',
    `
    এখানে f(x) একটি ফাংশন।
    ছবি(গুলি) মুছে ফেলুন।
    ধারা(২) দেখুন।
    ছবিটি (নতুন) কে এঁকেছে?
    দু’টি বই আর ‘বলাকা’টি দাও।
    এখন --সাহায্য লিখে দেখুন।
    আহঃ কী শান্তি!
    বইটি ছেপেছে বিদেশের Orion Ltd. নামের সংস্থা।
    ধাপগুলো হলো এই রকম: ১. চাল ধোয়া।
    শ্লোকটি (সত্যং বদ ধর্মং চর।।) সবাই জানে।`,
  );
});

describe('punctuation, in labels and verse', () => {
  itMends(
    punctuation,
    'a visarga after a word in ত that is no adverb',
    `
    ⟦বিস্তারিতঃ→বিস্তারিত:⟧ নিচের পাতায় দেখুন।
    আজকের ⟦মতামতঃ→মতামত:⟧
    `,
  );
  itAccepts(
    punctuation,
    'stanzas that close with two dandas',
    'নদীর ধারে সন্ধ্যা নামে। পাখি ফেরে ঘরে।।¶মাঝি তখন নৌকা বাঁধে। চাঁদ উঠেছে চরে।।',
  );
});
