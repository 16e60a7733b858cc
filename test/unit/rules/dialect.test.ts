import { dialect } from '../../../server/src/rules/dialect';
import { byLogic } from '../../support/rule-cases';

const { itAccepts, itMends } = byLogic;

describe('dialect', () => {
  itMends(
    dialect,
    'verbs',
    `
    আমি এখন ভাত ⟦খাইতাছি→খাচ্ছি⟧।
    তুমি কী ⟦করতেছ→করছ⟧?
    বাইরে বৃষ্টি ⟦পড়তেছে→পড়ছে⟧।
    আমি কাজটা শেষ ⟦করসি→করেছি⟧।
    সে আমাকে একটা বই ⟦দিছে→দিয়েছে⟧।
    আমি সকালে নাশতা ⟦খাইছি→খেয়েছি⟧।
    আমরা কাল মেলায় ⟦গেছিলাম→গিয়েছিলাম⟧।
    আমি কাল বাড়ি ⟦যামু→যাব⟧।
    তুমি কখন ⟦আসবা→আসবে⟧?
    ছবিটা ⟦দেইখা→দেখে⟧ ভালো লাগল।
    আমরা তোমার কথাই ⟦ভাবতেছিলাম→ভাবছিলাম⟧।
    তিনি আমাকে টাকা ⟦পাঠাইছেন→পাঠিয়েছেন⟧।
    আমি তাকে সব কথা ⟦বললুম→বললাম⟧।`,
  );
  itMends(
    dialect,
    'other words',
    `
    সে ⟦আমারে→আমাকে⟧ কিছু বলেনি।
    ⟦আমাগো→আমাদের⟧ গ্রাম খুব সুন্দর।
    তোমার ⟦লগে→সঙ্গে⟧ কথা আছে।
    ⟦বইগুলা→বইগুলো⟧ টেবিলে রাখো।
    কাজটা ⟦কেমনে→কীভাবে⟧ করব?`,
  );
  itAccepts(
    dialect,
    'quoted speech, and words that look like dialect',
    `
    রিকশাচালক বললেন, “আমি আর পারতেছি না, বাড়ি যামু।”
    জানালা দিয়ে পাতলা কমলা আলো আসছে।
    বাজার থেকে করলা আর চালতা এনেছি।
    বিদ্যুতের তারে একটি পাখি বসেছে।
    সে গান গাইছে আর আমার দিকে চাইছে।
    সারস একটি বড় পাখি।
    রোমের সম্রাট ক্যালিগুলা নিষ্ঠুর ছিলেন।`,
  );
  itAccepts(
    dialect,
    'unquoted speech, and a narrator who keeps to Calcutta forms',
    `
    মাঝি: নদীতে ঢেউ। আমি আর পারতেছি না।
    — কোথায় ছিলে? আমি ভাত খাইছি।
    আমি তাকে সব বললুম। তারপর বাড়ি ফিরলুম।
    শিশুরা নামতা পড়ছে।`,
  );
  itMends(
    dialect,
    'what follows a label',
    `
    নোট: কাজটি শেষ ⟦হইছে→হয়েছে⟧।`,
  );
});

describe('dialect, in backward quotation marks', () => {
  itAccepts(dialect, 'speech', 'মাঝি হাসল। ’আজ অনেক বৃষ্টি হইছে। নৌকা ছাড়ুম না।’');
  itMends(dialect, 'the narration after it', '’নৌকা ছাড়ব না।’ সেদিন অনেক বৃষ্টি ⟦হইছে→হয়েছে⟧।');
});

describe('dialect, after a quotation mark that faces backward', () => {
  itAccepts(
    dialect,
    'speech that clings to a comma, or is never closed',
    'মাঝি বলল,’আজ বৃষ্টি হইছে।’\nমাঝি বলল, ’এসো। আজ বৃষ্টি হইছে।',
  );
  itMends(dialect, 'the narration before it', 'সেদিন বৃষ্টি ⟦হইছে→হয়েছে⟧। ’নৌকা ছাড়ব না।’');
});
