import assert from 'node:assert/strict';
import { confusable } from '../../../server/src/rules/confusable';
import { consistency } from '../../../server/src/rules/consistency';
import { missingComma } from '../../../server/src/rules/missing-comma';
import { spelling } from '../../../server/src/rules/spelling';

import { believing, byLogic, findingsOf } from '../../support/rule-cases';
import type { Opinions } from '../../support/stand-in';

const { itAccepts, itMends } = byLogic;

describe('confusable question words', () => {
  itMends(
    confusable,
    'a question word where nothing is asked',
    `
    ⟦কোন→কোনো⟧ ছবি পাওয়া যায়নি
    যদি ⟦কোন→কোনো⟧ ভুল থাকে, জানাবেন।
    অন্য ⟦কোন→কোনো⟧ দিন এসো।
    ⟦কোনটিই→কোনোটিই⟧ আমার পছন্দ নয়।
    এটা অন্য ⟦কার→কারও⟧ ছাতা।`,
  );
  itMends(
    confusable,
    'কি that opens a sentence or a quotation',
    `
    ⟦কি→কী⟧ মিষ্টি গন্ধ!
    সে বলল, “⟦কি→কী⟧ চাও?”
    শব্দটির মানে ⟦কি→কী⟧ তা এখনই বলছি।`,
  );
  itAccepts(
    confusable,
    'questions, direct and reported',
    `
    কোন বইটা কিনলে ভালো হবে জানি না।
    কোন দল খেলবে না তা পরে জানাব।
    কে কোন ঘরে থাকবে, মা ঠিক করবেন।
    নিচের কোনটি ফল নয়?
    কি ধনী কি গরিব, সবাই এসেছে।
    তুমি যাবে কি?`,
  );
  it('keeps to the variant that the document writes', () => {
    const firstFix = (text: string) =>
      findingsOf([believing(confusable), believing(consistency)], text)[0].fixes[0].text;
    assert.equal(firstFix('কোনও ভয় নেই। কোন বাধাও নেই।'), 'কোনও');
    assert.equal(firstFix('ভয় নেই। কোন বাধাও নেই।'), 'কোনো');
  });
});

describe('a question word that no frame settles', () => {
  const flagged = (text: string, preference: number) =>
    findingsOf(believing(confusable, { preferences: { কী: preference, কোনো: preference } }), text).map(
      ({ start, end }) => text.slice(start, end),
    );
  const HABIT = 'হাতে কোন টাকা নেই। কি মুশকিল! ';

  it('is doubted in any document if its company is strongly against it', () => {
    assert.deepEqual(flagged('বৃষ্টি নামলে কি হবে?', 3), ['কি']);
    assert.deepEqual(flagged('কোন পাখি ডাকলে ঘুম ভাঙে।', 0), ['কোন']);
  });

  it('is doubted on weaker evidence only where the writer has the habit', () => {
    for (const [text, preference] of [
      ['বৃষ্টি নামলে কি হবে?', 1],
      ['দূরের কোন গ্রামে তার বাড়ি।', -3],
    ] as const) {
      assert.deepEqual(flagged(text, preference), []);
      assert.equal(flagged(HABIT + text, preference).length, 3);
      assert.equal(flagged(HABIT + text + ' কী আর কোনো কথা?'.repeat(12), preference).length, 2);
    }
  });

  it('needs more evidence in a sentence that may ask', () => {
    assert.equal(flagged(`${HABIT}সে জানে দূরের কোন গ্রামে তার বাড়ি।`, -3).length, 2);
  });

  it('is left alone where the words around it show it to be right', () => {
    for (const text of [
      'তুমি যাবে কি?',
      'সে আসবে কি না জানি না।',
      'নতুন কি-বোর্ড কিনেছি।',
      'এই তো চলছে আর কি।',
      'কোন বইটা নেবে বলো।',
      'কোন কোন দেশ এতে আছে।',
      'কোন পথে যাবে তা তোমার ব্যাপার।',
    ])
      assert.deepEqual(flagged(text, 9), [], text);
  });
});

describe('the guesses of confusable', () => {
  /** The least sensitivity at which a guess is shown. */
  function shownAt(text: string, written: string, guess: string, opinions: Opinions = {}, conviction = 0) {
    const suspects = { [written]: { kind: 'confused' as const, replacements: [guess.normalize('NFC')], conviction } };
    const rule = believing(confusable, { suspects, ...opinions });
    return (['normal', 'high'] as const).find(sensitivity => findingsOf(rule, text, { sensitivity }).length > 0);
  }

  it('stand by default if they mend a letter that was dropped', () =>
    assert.equal(shownAt('সে গড়ি চালায়।', 'গড়ি', 'গাড়ি'), 'normal'));

  it('need much gain for a word that sounds somewhat alike', () =>
    assert.deepEqual(
      ['পাঠ করে', ''].map(read => shownAt('সে পাট করে।', 'পাট', 'পাঠ', { read }, 30)),
      ['normal', 'high'],
    ));

  it('need more conviction for a short word, unless it lost its last letter', () =>
    assert.deepEqual(
      [
        shownAt('সে গল চালায়।', 'গল', 'কল', {}, 5),
        shownAt('সে গল বলে।', 'গল', 'গল্প', {}, 5),
        shownAt('সে গল চালায়।', 'গল', 'কল', {}, 30),
      ],
      ['high', 'normal', 'normal'],
    ));

  it('need less in a document that is full of plain slips', () => {
    const suspects = { গল: { kind: 'confused' as const, replacements: ['কল'], conviction: 0 } };
    const rules = [believing(confusable, { suspects }), spelling];
    const isShownAfter = (line: string) =>
      findingsOf(rules, `${line}\n\n`.repeat(30) + 'সে গল চালায়।').some(({ rule }) => rule === rules[0].id);
    assert.deepEqual(['আজ পরীক্ষা হবে।', 'আজ পরিক্ষা হবে।'].map(isShownAfter), [false, true]);
  });

  it('doubt পড়ে by default only where it could mean “later”', () =>
    assert.deepEqual(
      ['কিছুদিন পড়ে সে এল।', 'পড়ে তিনি বললেন।', 'পড়ে দেখতে পারো।', 'লেখাটা পড়ে ভালো লাগল।'].map(text =>
        shownAt(text, 'পড়ে', 'পরে'),
      ),
      ['normal', 'normal', 'high', 'high'],
    ));

  it('leave a word that only news makes rare, and a name with ি', () =>
    assert.deepEqual(
      [
        ['হাড়', 'হার'],
        ['কাজি', 'কাজী'],
        ['ভাড়', 'ভার'],
      ].map(([word, guess]) => shownAt(`এটা তার ${word}।`, word, guess, {}, 15)),
      ['high', 'high', 'normal'],
    ));

  it('leave পরা where something is worn', () =>
    assert.deepEqual(
      [
        shownAt('জামাটা সে নিজেই পরতে পারে।', 'পরতে', 'পড়তে', {}, 30),
        shownAt('মালা পরানোর সময় হলো।', 'পরানোর', 'পড়ানোর', {}, 30),
        shownAt('বইটা সে নিজেই পরতে পারে।', 'পরতে', 'পড়তে', {}, 30),
      ],
      ['high', 'high', 'normal'],
    ));

  it('leave a participle that leads to a finite verb', () =>
    assert.deepEqual(
      ['সে ওষুধ গিলে পানি খেল।', 'সে ওষুধ গিলে না।'].map(text => shownAt(text, 'গিলে', 'গেলে', {}, 30)),
      ['high', 'normal'],
    ));

  it('leave the simple past, but not a verb of another person', () =>
    assert.deepEqual(
      [shownAt('তিনি বললেন।', 'বললেন', 'বলেন', {}, 30), shownAt('তিনি বললে।', 'বললে', 'বললেন', {}, 30)],
      ['high', 'normal'],
    ));

  it('do not take the ো off a word by default', () => assert.equal(shownAt('কাক কালো হয়।', 'কালো', 'কাল'), 'high'));

  it('need more gain in a sentence of words that only blogs use', () => {
    const slang = { edited: 0, informal: 200 };
    assert.equal(
      shownAt('পোলা পাট করে।', 'পাট', 'পাঠ', { read: 'পাঠ করে', facts: { পোলা: slang, করে: slang } }, 30),
      'high',
    );
  });

  it('need no gain for a word that sounds the same, if the ranker is convinced', () =>
    assert.deepEqual(
      [12, -1].map(conviction => shownAt('এটা তার সারা।', 'সারা', 'সাড়া', { read: 'সারা' }, conviction)),
      ['normal', 'high'],
    ));
});

describe('missing-comma by default', () => {
  itAccepts(missingComma, 'reported speech', 'নেতারা বলেছেন তাঁরা লিখিত অভিযোগ জমা দেবেন।', {
    suspects: { বলেছেন: { kind: 'comma', replacements: ['বলেছেন,'] } },
  });
});
