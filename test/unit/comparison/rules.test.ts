import assert from 'node:assert/strict';
import { type Case, expected, found, json, po, rulesOf, verdictOn } from './support';

const CASES: readonly Case[] = [
  ['Wait 12 hours', '২৪ ঘণ্টা অপেক্ষা করুন', 'changed-number', '১২ ঘণ্টা অপেক্ষা করুন'],
  ['Wait 12 hours', 'কয়েক ঘণ্টা অপেক্ষা করুন', 'changed-number'],
  ['Wait 12 hours', '১২ ঘণ্টা অপেক্ষা করুন'],
  ['Wait 2 hours', 'দুই ঘণ্টা অপেক্ষা করুন'],
  ['Wait two hours', '২ ঘণ্টা অপেক্ষা করুন'],
  ['1,250,000 people', '১২,৫০,০০০ মানুষ'],
  ['5 million people', '৫০ লাখ মানুষ'],
  ['In 2007-2008', '২০০৭-০৮ সালে'],
  ['At 6:30', '৬টা ৩০ মিনিটে'],
  ['0 people are here', 'এখানে কেউ নেই'],
  ['Version 2.5', 'সংস্করণ ২.\u200d৫'],
  ['Version 2.5', 'সংস্করণ ৫.২', 'changed-number', 'সংস্করণ ২.৫'],
  ['See https://example.org/help.', 'https://example.org/hlep দেখুন।', 'changed-link', 'https://example.org/help দেখুন।'],
  ['See https://example.org/en/help.', 'https://example.org/bn/help-এ দেখুন।'],
  ['See https://en.wikipedia.org/wiki/Book', 'দেখুন https://bn.wikipedia.org/wiki/বই'],
  ['See https://example.org/4.0/', 'দেখুন https://example.org/4.0/deed.bn'],
  ['Write to help@example.org', 'আমাদের লিখুন', 'changed-link'],
  ['Run `npm ci`', '`npm cl` চালান', 'changed-code', '`npm ci` চালান'],
  ['Run `cat <file>`', '`cat <ফাইল>` চালান'],
  ['Saved.', 'রাখা হয়েছে।'],
  ['Saved.', 'রাখা হয়েছে', 'changed-end-mark', 'রাখা হয়েছে।'],
  ['Saved', 'রাখা হয়েছে।', 'changed-end-mark', 'রাখা হয়েছে'],
  ['Save it?', 'রাখবেন।', 'changed-end-mark', 'রাখবেন?'],
  ['Your <b>name</b>:', 'আপনার <b>নাম</b>', 'changed-end-mark', 'আপনার <b>নাম</b>:'],
  ['Name:', 'নামঃ'],
  ['Open...', 'খুলুন… (O)'],
  ['User _name:', 'ব্যবহারকারীর নামঃ (_n)'],
  ['Books, pens etc.', 'বই, কলম ইত্যাদি'],
  ['Name: ', 'নাম:', 'changed-spacing', 'নাম: '],
  ['Your name', 'আপনার  নাম', 'changed-spacing', 'আপনার নাম'],
  ['Your name', 'আপনার\u200b নাম', 'changed-spacing', 'আপনার নাম'],
  ['Name\nPlace', 'নাম স্থান', 'changed-spacing'],
  ['Your\nname', 'আপনার নাম'],
  ['Do not delete the file.', 'ফাইলটি মুছুন।', 'changed-negation'],
  ['The file was not saved.', 'ফাইলটি রাখা হয়েছে।', 'changed-negation'],
  ['Delete the file.', 'ফাইলটি মুছবেন না।', 'changed-negation'],
  ['The file was saved.', 'ফাইলটি রাখা হয়নি।', 'changed-negation'],
  ['The file was not saved.', 'ফাইলটি রাখা হয়নি।'],
  ['The file is not valid.', 'ফাইলটি অবৈধ।'],
  ['Ne_ver ask', 'কখনো জিজ্ঞাসা করবেন না (_v)'],
  ['Do n&ot ask', 'জিজ্ঞাসা করুন (&o)', 'changed-negation'],
  ['The change is ineffective.', 'পরিবর্তনটি কার্যকর নয়।'],
  ['It could not open the file.', 'এটি ফাইল খুলতে পারনি।'],
  ['The name cannot be empty.', 'নাম দেওয়া আবশ্যক।'],
  ['Mobile No', 'মোবাইল নং'],
  ['Failed to save the file.', 'ফাইলটি রাখা যায়নি।'],
  ['Check if it is saved.', 'রাখা হয়েছে কি না দেখুন।'],
  ['Open the file', 'Open the file', 'untranslated'],
  ['Cancel', 'Cancel', 'untranslated'],
  ['Delete {name}?', 'Delete {name}?', 'untranslated'],
  ...['Google Drive', 'Firefox for Android', 'OK', 'PDF', '%d MB', '→', 'auto', 'help.example.org', 'Wi-Fi'].map(
    (name): Case => [name, name],
  ),
];

describe('a translation beside its source', () => {
  for (const each of CASES)
    it(`${each[2] ?? 'nothing'}: ${JSON.stringify(each[1])} for ${JSON.stringify(each[0])}`, async () =>
      assert.deepEqual(await verdictOn(each), expected(each)));

  it('leaves in English what the project lists', async () => {
    assert.deepEqual((await verdictOn(['Home Page', 'Home Page'], { words: ['Home Page'] })).rules, []);
  });

  it('follows the glossary in any inflected form, and by part of speech', async () => {
    const glossary = { file: 'নথি', 'file system': 'ফাইল সিস্টেম', 'to delete': 'মোছা', window: 'জানালা' };
    const cases: Case[] = [
      ['Two files are open', 'দুটি ফাইল খোলা', 'glossary'],
      ['Two files are open', 'নথিগুলো খোলা'],
      ['The file system is ready', 'ফাইলসিস্টেমটি তৈরি'],
      ['You can file a bug', 'সমস্যা জানাতে পারেন'],
      ['It was deleted', 'এটি সরানো হয়েছে', 'glossary'],
      ['It was deleted', 'এটি মুছে ফেলা হয়েছে'],
      ['For Windows', 'Windows-এর জন্য'],
    ];
    for (const each of cases) assert.deepEqual(await verdictOn(each, { glossary }), expected(each), each[1]);
  });

  it('finds the rarer of two translations, but lets labels and contexts differ', async () => {
    const sentence = 'Save your work';
    const source = json({ a: sentence, b: sentence, c: sentence, d: 'Open', e: 'Open' });
    const text = json({ a: 'কাজ রাখুন', b: 'কাজটি জমা দিন', c: 'কাজ রাখুন', d: 'খুলুন', e: 'খোলা' });
    assert.deepEqual(
      (await found('json', text, source)).map(({ rule, fixed }) => [rule, fixed]),
      [['inconsistent-translation', text.replace('কাজটি জমা দিন', 'কাজ রাখুন')]],
    );
    const entry = (context: string, translation: string) =>
      `msgctxt "${context}"\nmsgid "${sentence}"\nmsgstr "${translation}"\n\n`;
    assert.deepEqual(await rulesOf('po', po(entry('menu', 'কাজ রাখুন') + entry('tip', 'কাজটি জমা দিন'))), []);
  });

  it('finds the commands that speak to someone else than most do', async () => {
    const source = json({ a: 'Open it', b: 'Close it', c: 'Show all', d: 'Help me', e: 'Tax', f: 'Type "go"' });
    const others = { d: 'আমাকে সাহায্য করো', e: 'কর', f: '“যাও” লিখুন' };
    const text = json({ a: 'এটি খুলুন', b: 'এটি বন্ধ করুন', c: 'সব দেখাও', ...others });
    assert.deepEqual(
      (await found('json', text, source)).map(({ rule, fixed }) => [rule, fixed]),
      [['mixed-address', text.replace('দেখাও', 'দেখান')]],
    );
    const familiar = json({ a: 'এটি খোলো', b: 'এটি বন্ধ করুন', c: 'সব দেখাও' });
    assert.equal((await found('json', familiar, source))[0].fixed, familiar.replace('করুন', 'করো'));
  });

  it('looks for negations in a document at high sensitivity only', async () => {
    const check = (sensitivity: 'normal' | 'high') =>
      rulesOf('markdown', 'ফাইলটি মুছুন।', 'Do not delete the file.', { sensitivity });
    assert.deepEqual([await check('normal'), await check('high')], [[], ['changed-negation']]);
  });

  it('reports a lost "no" at high sensitivity only, and knows what may stand for one', async () => {
    const check = async (each: Case, sensitivity: 'normal' | 'high') => (await verdictOn(each, { sensitivity })).rules;
    const lost: Case = ['There is no space.', 'জায়গা আছে।'];
    assert.deepEqual([await check(lost, 'normal'), await check(lost, 'high')], [[], ['changed-negation']]);
    assert.deepEqual(await check(['The pen has no ink left.', 'কলমের কালি ফুরিয়ে গেছে।'], 'high'), []);
    assert.deepEqual(await check(['The user is no longer idle.', 'ব্যবহারকারী এখন সচল।'], 'high'), []);
  });

  it('takes its severity and language from the settings', async () => {
    const check = (options: object) => found('json', json({ a: 'ফাইল' }), json({ a: '%d files' }), options);
    assert.match((await check({ language: 'bn' }))[0].message, /অনুবাদে নেই/);
    assert.deepEqual(await check({ rules: { placeholder: 'off' } }), []);
  });
});
