import { unpairedMark } from '../../../server/src/rules/unpaired-mark';
import { byLogic } from '../../support/rule-cases';

const { itAccepts, itMends } = byLogic;

describe('unpaired-mark', () => {
  itAccepts(unpairedMark, 'balanced marks at any depth', `${'('.repeat(500)}আমি${')'.repeat(500)}`);
  itMends(
    unpairedMark,
    'a mark without its partner',
    `
    সে বলল, ‘আমি ⟦যাব।→যাব।’⟧
    সে বলল, "আমি ⟦যাব।→যাব।"⟧
    ঢাকা (বাংলাদেশের রাজধানী) একটি বড় ⟦শহর)→শহর⟧।
    তালিকাটি দেখুন [পৃষ্ঠা ⟦১২।→১২]।⟧
    আমি ⟦যাব”→যাব⟧ বলে সে উঠল।`,
  );
  itAccepts(
    unpairedMark,
    'list markers, apostrophes and long quotations',
    `
    ক) আম খ) জাম ১২) কাঁঠাল
    দু’জন লোক ’৭১ সালের কথা বলল।
    ‘গীতাঞ্জলি’র কবি বললেন, “আমি ‘সোনার তরী’ লিখেছি।”
    সে বলল, “আমি যাব।¶তুমি থেকো।”
    সে বলল, “আমি যাব।¶“তুমি থেকো।”
    খুব ভালো লাগল :)
    পর্দাটি ৩২" চওড়া।
    সে বলল, ‘‘আমি যাব।’’
    তিনি বললেন, ‘এটা ঠিক নয়'।`,
  );
  itAccepts(
    unpairedMark,
    'the ayn, a named bracket and one that spans paragraphs',
    `
    তিনি ‘উমার ও ‘ইকরিমার কথা বললেন।
    প্রতিটি ব্লক { দিয়ে শুরু হয়।
    এখানে উদ্ধৃতিচিহ্ন (') বসান।
    [(১) সরকার বিধি করিবে।¶(২) বিধি প্রকাশ করিতে হইবে।]
    তারা ‘‘নতুন দিন’’ গানটি গাইল।`,
  );
});

describe('unpaired-mark, beside apostrophes', () => {
  itAccepts(
    unpairedMark,
    'an apostrophe inside a quotation, and the ayn',
    `
    তিনি বললেন, ‘একবার এ’দিকে এসো।’ আমি গেলাম।
    তিনি বললেন, 'কাল হ'তে কাজ শুরু হবে।' আমি শুনলাম।
    কথাটি ছহীহুল জামে‘ গ্রন্থে আছে।
    ইন্না মা'আল 'উসরি ইউসরা।
    `,
  );
});
