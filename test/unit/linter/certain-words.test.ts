import assert from 'node:assert/strict';
import type { Format } from '../../../server/src/formats';
import '../../../server/src/formats/all';
import { DocumentChecker } from '../../../server/src/linter/document-checker';
import { DEFAULT_OPTIONS } from '../../../server/src/linter/options';
import { loadModels } from '../../../server/src/model-store/model-files';
import { RIGHT, WRONG } from '../../support/bangla';
import { store } from '../../support/models';

const checker = new DocumentChecker(loadModels(store).models);
const fixed = (text: string, format: Format = 'markdown') => checker.fixAll(text.normalize(), format, DEFAULT_OPTIONS);

const HABIT = 'সার্ভার এর জন্য একটি নাম দিন। ফাইল এর মধ্যে কিছু লেখা নেই। ফোল্ডার এর ভিতরে দুটি ছবি আছে।';

describe('certain fixes of words', () => {
  for (const [wrong, right] of [
    [WRONG, RIGHT],
    ['বৃষ্টির কারনে আজ খেলা বন্ধ আছে।', 'বৃষ্টির কারণে আজ খেলা বন্ধ আছে।'],
    ['আমরা একটি নতুন তালিকা তৈরী করেছি।', 'আমরা একটি নতুন তালিকা তৈরি করেছি।'],
    ['তোমার তোলা ছবি গুলো খুব সুন্দর হয়েছে।', 'তোমার তোলা ছবিগুলো খুব সুন্দর হয়েছে।'],
    [HABIT, 'সার্ভারের জন্য একটি নাম দিন। ফাইলের মধ্যে কিছু লেখা নেই। ফোল্ডারের ভিতরে দুটি ছবি আছে।'],
    [`> ${RIGHT}\n\n${WRONG}`, `> ${RIGHT}\n\n${RIGHT}`],
  ])
    it(`mends ${wrong}`, () => assert.equal(fixed(wrong).text, right.normalize()));

  it('knows a text about spelling in either encoding', () => {
    const text = `এগুলো অপপ্র\u09dfোগ।\n\n${WRONG}`;
    assert.deepEqual([checker.fixAll(text, 'markdown', DEFAULT_OPTIONS).edits, fixed(text).edits], [[], []]);
  });

  const LEFT: Record<string, string | [string, Format]> = {
    'a quotation': `চিঠিতে লেখা ছিল, “${WRONG}”`,
    'the end of a longer quotation': `${WRONG}” এটুকুই লেখা ছিল।`,
    'a block quote': `> ${WRONG}`,
    'the lazy line of a block quote': `> ${RIGHT}\n${WRONG}`,
    'a quotation in HTML': [`<blockquote><p>${WRONG}</p></blockquote>`, 'html'],
    'a quotation in LaTeX': [`\\begin{quote}\n${WRONG}\n\\end{quote}`, 'latex'],
    'struck-out text': `~~${WRONG}~~`,
    speech: `— ${WRONG}`,
    'a heading': `# ${WRONG}`,
    'a string': [`{ "a": "${WRONG}" }`, 'json'],
    'a line of verse': 'দূরের মাঠে সাধারন এক রাখাল বাজায় বাঁশি',
    'a couplet': 'দূরের মাঠে সাধারন এক রাখাল বাজায় বাঁশি,\nসুর শুনে তার গাঁয়ের পথে আমি ছুটে আসি।',
    'the name of a body': 'তিনি রংপুর সরকারী কলেজে অনেক দিন পড়িয়েছেন।',
    'a given name': 'গতকাল বিকেলে তরুন আমাদের বাড়িতে এসেছিল।',
    'a word that is mentioned': 'খাতায় পরিক্ষা শব্দটি তিনবার লেখা আছে।',
    'a word beside its correction': 'আমরা পরিক্ষা না লিখে পরীক্ষা লিখব।',
    'a text about spelling': `এবার কয়েকটি ভুল বানান দেখা যাক।\n\n${WRONG}`,
    'an old text': 'আমি সেদিন বাড়ি গেলুম।\n\nসেবার গরম অনেক বেশী পড়েছিল বলে মনে হয়।',
    'a text with old elisions': "কাজটা ক'রে এসো।\n\nসেবার গরম অনেক বেশী পড়েছিল বলে মনে হয়।",
    'a word that is also a verb': 'তুমি প্রতি মাসে এত বই কেনো কোথা থেকে?',
    'a word that is also English': 'এতে আমাদের সার্ভারের কস্ট অনেক কমে যাবে।',
    'এর from a writer who does not detach it': 'সার্ভার এর জন্য একটি নাম দিন।',
    'এর that means “its”': `${HABIT.replaceAll(' এর', '-এর')} প্রতিটি কন্টেইনার এর নিজস্ব মেমোরি ব্যবহার করে।`,
    'an ending after a Latin word': 'আমরা React এর জন্য একটি বই লিখেছি।',
  };
  for (const [name, given] of Object.entries(LEFT))
    it(`finds an error in ${name}, and leaves it to the user`, () => {
      const { edits, report } = typeof given === 'string' ? fixed(given) : fixed(...given);
      assert.deepEqual(edits, []);
      assert.ok(report.findings.some(({ rule }) => ['spelling', 'standard-spelling', 'spacing'].includes(rule)));
    });
});
