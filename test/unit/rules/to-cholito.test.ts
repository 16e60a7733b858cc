import assert from 'node:assert/strict';
import { applyFixes } from '../../../server/src/linter/fix-all';
import { conversion } from '../../../server/src/rule-kit/to-cholito';
import { register } from '../../../server/src/rules/register';
import { believing, byLogic, findingsOf, sidesOf, textsIn } from '../../support/rule-cases';
import type { Opinions } from '../../support/stand-in';

const { itAccepts } = byLogic;

function convert(text: string, opinions: Opinions = {}) {
  const edits = findingsOf(believing(conversion, opinions), text).flatMap(({ fixes }) => fixes);
  return applyFixes(text, edits).normalize('NFC');
}

/** Each line is a text of its own, with every change as ⟦sadhu→cholito⟧. The result converts to itself. */
function itConverts(title: string, lines: string, facts?: Opinions['facts']) {
  it(title, () => {
    const sides = textsIn(lines.normalize('NFC')).map(sidesOf);
    const [given, wanted] = [sides.map(([sadhu]) => sadhu), sides.map(([, cholito]) => cholito)];
    const opinions = { read: wanted.join('\n'), facts };
    for (const texts of [given, wanted])
      assert.deepEqual(
        texts.map(text => convert(text, opinions)),
        wanted,
      );
  });
}

describe('Convert to Cholito', () => {
  itConverts(
    'converts verbs, pronouns and postpositions, in dialect and quotations too',
    `
    ⟦তাহারা→তারা⟧ গ্রাম ⟦হইতে→থেকে⟧ ⟦আসিয়া→এসে⟧ আমার ⟦সহিত→সঙ্গে⟧ দেখা ⟦করিল→করল⟧।
    সে বড় ⟦হইতে→হতে⟧ ⟦চাহে→চায়⟧, কিন্তু কিছুই ⟦শিখে নাই→শেখেনি⟧।
    সে বলল, “আমি ⟦খাইতাছি→খাচ্ছি⟧।”
    আমাদের পরিবার গাড়িতে করে বাড়ি ফিরেছে।`,
  );
  itConverts(
    'tells a command from "I do, too"',
    `
    কাল সকালে ⟦যাইও→যেয়ো⟧।
    এমন কাজ আর ⟦করিও→করো⟧ না।
    কথাটা মনে ⟦রাখিও→রেখো⟧।
    আমি ⟦আসিব→আসব⟧, তুমি ⟦থাকিও→থেকো⟧।
    ভয় ⟦পাইও→পেয়ো⟧ না।
    তুমি ⟦আসিও→এসো⟧ আমাদের বাড়ি।
    বইখানি ⟦তাহাকে→তাকে⟧ দিও।
    আমি ⟦তাহা→তা⟧ করিও না।
    ⟦তাহার→তার⟧ বাড়িও নেই, গাড়িও না।`,
  );
  itConverts(
    'tells a habitual from a participle',
    `
    সে হাটে মাছ ⟦বেচিত→বেচত⟧।
    সে ⟦বসিয়া→বসে⟧ মায়ের কথা ⟦ভাবিত→ভাবত⟧।
    ⟦তাহাতেই→তাতেই⟧ সংসার ⟦চলিত→চলত⟧।
    সে চিঠি ⟦লিখিত→লিখত⟧ না।
    অপমান প্রাণে ⟦সহিত→সইত⟧ না।
    তিনি ভাবিত ⟦হইলেন→হলেন⟧।
    ⟦ইহা→এটা⟧ চলিত ভাষায় লিখিত।
    রীতি দুই রকম, সাধু ও চলিত।`,
  );
  itConverts(
    'tells other verbs from the words that they look like',
    `
    আকাশে পাখি ⟦উড়ে→ওড়ে⟧।
    পাখিটা উড়ে গেল।
    সে কথা ⟦শুনে→শোনে⟧ না।
    ⟦আইস→এসো⟧, আমার কথা ⟦শুন→শোনো⟧।
    ⟦তাহা→তা⟧ ⟦বুঝা→বোঝা⟧ যায় না।
    সে ⟦হাসিতে→হাসতে⟧ ⟦হাসিতে→হাসতে⟧ বাড়িতে ⟦আসিল→এল⟧।
    সে একটু ⟦হাসিল→হাসল⟧।
    ⟦তাহার→তার⟧ কাজ হাসিল ⟦হইল→হলো⟧।
    গাছটি ⟦মরিয়া→মরে⟧ ⟦গিয়াছে→গেছে⟧।
    লোকটি মরিয়া ⟦হইয়া→হয়ে⟧ ⟦উঠিল→উঠল⟧।
    তখন মারিয়া ⟦কহিল→বলল⟧।
    সহিস ঘোড়া ⟦আনিল→আনল⟧।`,
    // Edited text prints them, for "desperate" and as a name.
    { মরিয়া: { edited: 200 }, মারিয়া: { edited: 200 } },
  );
  itConverts(
    'tells "from" from "to be"',
    `
    ভোর ⟦হইতে→হতে⟧ না ⟦হইতে→হতে⟧ সে ⟦উঠিল→উঠল⟧।
    সন্ধ্যা ⟦হইতে→হতে⟧ না ⟦হইতেই→হতেই⟧ বৃষ্টি ⟦নামিল→নামল⟧।
    সে ঘর ⟦হইতে→থেকে⟧ ⟦বাহির→বের⟧ ⟦হইতে→হতে⟧ ⟦পারিল→পারল⟧ না।
    কে ⟦বাহির→বাইরে⟧ ⟦হইতে→থেকে⟧ ⟦ডাকিল→ডাকল⟧।`,
  );
  itConverts(
    'joins নাই to its verb',
    `
    সে কিছু ⟦কহে নাই→বলেনি⟧।
    সে এমন ⟦ভাবে নাই→ভাবেনি⟧।
    বৃষ্টি ⟦হয় নাই→হয়নি⟧ ⟦বলিয়া→বলে⟧ গরম ⟦বাড়িল→বাড়ল⟧।
    ⟦তাহা→তা⟧ আমার মনে ⟦নাই→নেই⟧।`,
  );
  itConverts(
    'converts rare forms and old words',
    `
    প্রদীপ ⟦নিবিয়া→নিভে⟧ গেল।
    মা গল্প ⟦শোনাইলেন→শোনালেন⟧।
    আমি ⟦জানিনে→জানি না⟧।
    ⟦নূতন→নতুন⟧ ⟦বৎসরের→বছরের⟧ দিন সে আমার ⟦নিকট→কাছে⟧ ⟦আসিল→এল⟧।
    সে রাজার ⟦নিকট→কাছ⟧ ⟦হইতে→থেকে⟧ পুরস্কার ⟦পাইল→পেল⟧।
    তিনি আমার নিকট আত্মীয়।
    বিচারে ন্যায় ⟦হইল→হলো⟧ না।`,
  );

  it('leaves old words and look-alikes in a text that is cholito already', () => {
    const text = 'আমরা কাল ঢাকায় এসেছি। পুলিশ আইস জব্দ করেছে। পুরাতন ভবনটি সরকারের নিকট আছে। ফোনটা ধরিও না।';
    assert.equal(convert(text), text.normalize('NFC'));
  });

  itAccepts(register, 'in cholito what only conversion changes', 'নূতন বৎসরে আমরা তার নিকট গিয়েছিলাম।');
});
