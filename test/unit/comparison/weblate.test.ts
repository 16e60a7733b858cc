import assert from 'node:assert/strict';
import { splitFlags, valuesOf } from '../../../server/src/formats/entries/flags';
import { type Case, expected, found, json, po, rulesOf, verdictOn } from './support';

const flagged = (flags: string, source: string, text: string) =>
  rulesOf('po', po(`#, ${flags}\nmsgid "${source}"\nmsgstr "${text}"`));

function itJudges(cases: readonly Case[]) {
  for (const each of cases)
    it(`${each[0]} → ${each[1]}`, async () => assert.deepEqual(await verdictOn(each), expected(each)));
}

describe('the flags of a string', () => {
  it('keep quoted values together, and leave out regular expressions', () => {
    const flags = splitFlags(
      ' c-format, placeholders:$A$:"b, \\"c\\"":r"(x+)+$", regex:"a,fuzzy", max-length: 9 no-wrap',
    );
    assert.equal(flags.length, 5);
    assert.deepEqual(valuesOf(flags, 'placeholders'), ['$A$', 'b, "c"']);
    assert.deepEqual(valuesOf(flags, 'max-length'), ['9']);
  });

  it('limit its length, in either encoding of য়', async () => {
    for (const text of ['সময\u09bc', 'সম\u09df']) {
      assert.deepEqual(await flagged('max-length:3', 'Time', text), []);
      assert.deepEqual(await flagged('max-length:2', 'Time', text), ['too-long']);
    }
    for (const flags of ['max-length:2, ignore-max-length', 'max-length:two', 'max-length:', 'max-length:-1'])
      assert.deepEqual(await flagged(flags, 'Time', 'সময়'), [], flags);
    assert.deepEqual(await flagged('max-length:6', 'Hi %s', '%s এসো'), []);
    assert.deepEqual(await flagged('max-length:6, replacements:%s:"A B"', 'Hi %s', '%s এসো'), ['too-long']);
  });

  it('limit its lines', async () => {
    assert.deepEqual(await flagged('max-lines:2', 'One\\nTwo', 'এক\\nদুই'), []);
    assert.deepEqual(await flagged('max-lines:1', 'One\\nTwo', 'এক\\nদুই'), ['too-long']);
  });

  it('name placeholders of their own', async () => {
    const flags = 'placeholders:@USER@:"[the day]"';
    assert.deepEqual(await flagged(flags, 'Hi @USER@, [the day]', '[the day], @USER@ এসো'), []);
    assert.deepEqual(await flagged(flags, 'Hi @USER@', 'স্বাগত'), ['placeholder']);
    assert.deepEqual(await flagged(flags, 'Hi @USER@', 'স্বাগত @user@'), ['placeholder']);
    assert.deepEqual(await flagged(`${flags}, case-insensitive`, 'Hi @USER@', 'স্বাগত @user@'), []);
  });

  it('turn off one kind of placeholder check', async () => {
    assert.deepEqual(await flagged('c-format, ignore-c-format', '%s came', 'এল'), []);
    assert.deepEqual(await flagged('ignore-xml-tags', '<b>Home</b>', 'বাড়ি'), []);
    assert.deepEqual(await flagged('c-format, ignore-xml-tags', '%s came', 'এল'), ['placeholder']);
  });

  it('turn off the check of its links', async () => {
    assert.deepEqual(await flagged('md-text', '[Home](/a)', '[বাড়ি](/b)'), ['changed-link']);
    assert.deepEqual(await flagged('md-text, ignore-md-link', '[Home](/a)', '[বাড়ি](/b)'), []);
  });

  it('name the sign of its access key', async () => {
    assert.deepEqual(await flagged('accelerator:^', '^Open', 'খুলুন'), ['access-key']);
    assert.deepEqual(await flagged('accelerator:^', '^Open', 'খুলুন (^O)'), []);
  });

  it('are attributes in XLIFF, where each unit has its own', async () => {
    const unit = (attributes: string) =>
      `<trans-unit id="a" ${attributes}><source>Hi <x id="1"/></source><target><x id="1"/> স্বাগত</target></trans-unit>`;
    const rulesWith = (...all: string[]) => rulesOf('xml', `<xliff>${all.map(unit).join('')}</xliff>`);
    assert.deepEqual(await rulesWith('maxwidth="7" size-unit="char"', 'maxwidth="6"'), []);
    assert.deepEqual(await rulesWith('', 'maxwidth="6" size-unit="char"'), ['too-long']);
    assert.deepEqual(await rulesWith('weblate-flags="xml-text, max-length:6"'), ['too-long']);
  });

  it('are a comment in Android resources, which counts letters and holds for one string', async () => {
    const file = (note: string, text: string) =>
      `<resources>${note}<string name="a">${text}</string>\n<string name="b">${text}</string></resources>`;
    const rulesWith = (limit: number) =>
      rulesOf('xml', file('', 'বাড়িতে যান'), file(`<!-- [CHAR LIMIT=${limit}] -->`, 'Home'));
    assert.deepEqual(await Promise.all([6, 5, 3].map(rulesWith)), [[], ['too-long'], []]);
  });
});

describe('access keys', () =>
  itJudges([
    ['_Open file…', 'ফাইল খুলুন…', 'access-key', 'ফাইল খুলুন (_O)…'],
    ['Sa&ve', 'রাখুন', 'access-key', 'রাখুন (&v)'],
    ['Find', 'খুঁজুন (_F)', 'access-key', 'খুঁজুন'],
    ['_Open', 'খুলুন (_P)'],
    ['&Open', '&খুলুন'],
    ['Enter the user_id', 'আইডি লিখুন'],
    ['Call AT&T', 'এটিঅ্যান্ডটিকে ডাকুন'],
    ['Terms & rules', 'শর্ত ও নিয়ম'],
    ['Red&nbsp;box', 'লাল বাক্স'],
    ['Unicode (UTF-1_6)', 'ইউনিকোড (UTF-16) (_6)'],
  ]));

describe('markup in a string', () => {
  itJudges([
    ['**Note:** it is late', '**খেয়াল করুন: ** দেরি হয়েছে', 'changed-emphasis', '**খেয়াল করুন:** দেরি হয়েছে'],
    ['It is **late**', 'দেরি হয়েছে', 'changed-emphasis'],
    ['It is **late**', '**দেরি**তে হয়েছে'],
    ['Password: ****', 'পাসওয়ার্ড: ***'],
    ['See [this](/a)', '[এটি] (/a) দেখুন', 'changed-link', '[এটি](/a) দেখুন'],
    ['[Global] (create)', '[গ্লোবাল](তৈরি)'],
    ['Write to a@example.org', 'a@example.org-এ লিখুন'],
    ['Open `Data Portal`', '`ডেটা পোর্টাল` খুলুন'],
    ['<a class="x" href="/a">Home</a>', '<a href="/a" lang="bn" class="x">বাড়ি</a>'],
    ['<a href="/a">Home</a>', '<a href="/a" onclick="go()">বাড়ি</a>', 'placeholder'],
    ['See :ref:`the guide <guide>`', ':ref:`নির্দেশিকা <guide>` দেখুন'],
    ['See :ref:`the guide <guide>`', ':ref:`নির্দেশিকা <গাইড>` দেখুন', 'changed-link', ':ref:`নির্দেশিকা <guide>` দেখুন'],
    ['See :func:`print`', ':func:`প্রিন্ট` দেখুন', 'changed-link', ':func:`print` দেখুন'],
    ['Press :guilabel:`Save`', ':guilabel:`রাখুন` চাপুন'],
    ['See `the site <https://example.org>`_', '`সাইটটি <https://example.org>`_ দেখুন'],
    ['Use ``None``', '``none of it`` দিন', 'changed-code', '``None`` দিন'],
  ]);

  it('has references only where a flag says that it is Markdown', async () => {
    assert.deepEqual(await flagged('md-text', 'See [this][a]', '[এটি][ক] দেখুন'), ['changed-link']);
    assert.deepEqual(await flagged('md-text', 'See [this][a]', '[এটি][A] দেখুন'), []);
    assert.deepEqual(await flagged('no-wrap', 'See [this][a]', '[এটি][ক] দেখুন'), []);
  });
});

describe('markup in a document', () => {
  const rulesIn = (source: string, text: string) => rulesOf('markdown', text, source);

  it('has emphasis that Markdown can read', async () => {
    const source = 'Open _the file_ now.';
    const [{ rule, underlined }] = await found('markdown', 'এখন _ফাইল_টি খুলুন।', source);
    assert.deepEqual([rule, underlined], ['changed-emphasis', '_']);
    for (const text of ['এখন *ফাইল*টি খুলুন।', 'এখন ফাইলটি খুলুন।']) assert.deepEqual(await rulesIn(source, text), []);
    assert.deepEqual(await rulesIn('Use **`a_b`** now.', 'এখন **`a_b`** দিন।'), []);
    assert.deepEqual(await rulesIn('Use **`a_b`** now.', 'এখন **`a_b`**টি দিন।'), ['changed-emphasis']);
  });

  it('has references that its definitions answer', async () => {
    const source = 'See the [guide].\n\n[guide]: /a';
    assert.deepEqual(await rulesIn(source, '[নির্দেশিকা] দেখুন।\n\n[guide]: /a'), ['changed-link']);
    assert.deepEqual(await rulesIn(source, '[নির্দেশিকা][guide] দেখুন।\n\n[guide]: /a'), []);
    assert.deepEqual(await rulesIn(source, '[নির্দেশিকা] দেখুন।\n\n[নির্দেশিকা]: /a'), []);
    assert.deepEqual(await rulesIn('See [this](/a).', '[এটি][a] দেখুন।\n\n[a]: /a'), []);
  });

  it('may number a list in Bangla', async () => {
    const source = '1. Run `a`.\n2. Read [this](/b).\n';
    assert.deepEqual(await rulesIn(source, '১. `a` চালান।\n২. [এটি](/b) পড়ুন।\n'), []);
    assert.deepEqual(await rulesIn(source, '১. `a` চালান।\n২. [এটি](/c) পড়ুন।\n'), ['changed-link']);
  });

  it('is quoted where two long addresses differ', async () => {
    const link = (end: string) => `(https://example.org/${'long/'.repeat(20)}${end})`;
    const [{ message }] = await found('markdown', `[এটি]${link('old')}`, `[This]${link('new')}`);
    assert.match(message, /new”, not “….*old”/);
  });
});

describe('placeholders that are easily mistaken', () =>
  itJudges([
    ["%'d files", '%dটি ফাইল'],
    ['%S of %S, %T left', '%2$S-এর %1$S, %3$T বাকি'],
    ['Like $1/2$', 'যেমন $১/২$'],
    ['Over {{size}}', '{{size:number}}-এর বেশি'],
    ['%H:%M today', 'আজ %1$H:%2$M', 'placeholder', 'আজ %H:%M'],
  ]));

describe('one translation for two sources', () => {
  /** The sources whose translation is underlined. */
  async function blamed(text: string, sources: string[], sensitivity: 'normal' | 'high' = 'normal') {
    const findings = await found('json', json(sources.map(() => text)), json(sources), { sensitivity });
    return findings.map(({ message }) => sources.find(source => !message.includes(`“${source}”`)));
  }

  it('is wrong for the one that it does not say, if they are opposites', async () => {
    assert.deepEqual(await blamed('ডানে যান', ['Go left', 'Go right']), ['Go left']);
    assert.deepEqual(await blamed('পিন করুন', ['Pin the tab', 'Unpin the tab']), ['Unpin the tab']);
    assert.deepEqual(await blamed('আলাপ বন্ধ করুন', ['Mute the chat', 'Unmute the chat']), ['Unmute the chat']);
  });

  it('is left alone where it may serve both', async () => {
    assert.deepEqual(await blamed('পাঁচের কম', ['No more than five', 'No less than five']), []);
    assert.deepEqual(await blamed('মুছুন', ['Delete', 'Remove'], 'high'), []);
    assert.deepEqual(await blamed('নতুন ফাইল পাঠান', ['Send the new file', 'Send new files'], 'high'), []);
  });

  it('is doubted at high sensitivity, if longer sources differ', async () => {
    const sources = ['Save the red file', 'Save the blue file'];
    assert.deepEqual(await blamed('লাল ফাইল রাখুন', sources), []);
    assert.deepEqual(await blamed('লাল ফাইল রাখুন', sources, 'high'), sources);
  });
});
