import assert from 'node:assert/strict';
import { compareWithMsgfmt, hasMsgfmt } from '../../../server/tools/comparison/msgfmt';
import { type Case, expected, found, json, po, rulesOf, verdictOn } from './support';

const P = 'placeholder';
const FILES = '{n, plural, one {# file} other {# files}}';

const CASES: readonly Case[] = [
  ['%d files', 'কয়েকটি ফাইল', P],
  ['Files', '%dটি ফাইল', P],
  ['%(count)s files', '%(cont)sটি ফাইল', P, '%(count)sটি ফাইল'],
  ['%(count)s files', '%(count) টি ফাইল', P, '%(count)s টি ফাইল'],
  ['Hello {name}', 'স্বাগত {নাম}', P, 'স্বাগত {name}'],
  ['Hello {user_name}', 'স্বাগত {ব্যবহারকারীর নাম}', P, 'স্বাগত {user_name}'],
  ['Hello {name}', 'স্বাগত { name }', P, 'স্বাগত {name}'],
  ['Hello {{name}}', 'স্বাগত {{name}', P, 'স্বাগত {{name}}'],
  ['Hello {{name}}', 'স্বাগত {{ name }}'],
  ['Hello :name', 'স্বাগত :নাম', P, 'স্বাগত :name'],
  ['Hello %{name}', 'স্বাগত % {name}', P, 'স্বাগত %{name}'],
  ['Hello ${name}', 'স্বাগত {name}', P, 'স্বাগত ${name}'],
  ['Hello %1$s', 'স্বাগত %১$s', P, 'স্বাগত %1$s'],
  ['Hello %1$s', 'স্বাগত %1 $s', P, 'স্বাগত %1$s'],
  ['Hello %s', 'স্বাগত % s', P, 'স্বাগত %s'],
  ['Hello %@', 'স্বাগত %d', P, 'স্বাগত %@'],
  ['Hello {0}', 'স্বাগত {০}', P, 'স্বাগত {0}'],
  ['Hello $1', 'স্বাগত $১', P, 'স্বাগত $1'],
  ['$1 is $1', '$1 হলো $১', P, '$1 হলো $1'],
  ['%d files in %s', '%s ফোল্ডারে %dটি ফাইল', P, '%2$s ফোল্ডারে %1$dটি ফাইল'],
  ['%d files in %s', '%2$s ফোল্ডারে %1$dটি ফাইল'],
  ['Page %d of %d', '%dটির মধ্যে %d নম্বর পাতা', P, '%2$dটির মধ্যে %1$d নম্বর পাতা'],
  ['Page %d of %d', 'পাতা %d / %d'],
  ['{count} files in {folder}', '{folder} ফোল্ডারে {count}টি ফাইল'],
  ['{name} and {name}', '{name} দুবার'],
  ['%d%% done', '%d% হয়েছে', P, '%d%% হয়েছে'],
  ['50% sure, 100%done', '৫০% নিশ্চিত, ১০০% শেষ'],
  ['Only $1 per month', 'মাসে মাত্র $১'],
  ['Pay ${price}', '{price} ডলার দিন'],
  ['%b %d, %Y', '%e %B, %Y সাল'],
  ['{None}', '{কিছু নয়}'],
  ['<none>', '<কিছু নয়>'],
  ['{{GENDER:$1|You}} have $2 {{PLURAL:$2|file|files}}', 'আপনার $2টি ফাইল আছে'],
  ['Read <b>this</b>', '<b>এটি পড়ুন', P],
  ['Read <b>this</b>', '<b>এটি</ b> পড়ুন', P, '<b>এটি</b> পড়ুন'],
  ['Read <b>this</b>', '</b>এটি<b> পড়ুন', P],
  ['<b>Read</b> <b>this</b>', '<b>এটি পড়ুন</b>', P],
  ['<0>Read</0> <1>this</1>', '<1>এটি</1> <0>পড়ুন</0>'],
  ['Read [b]this[/b]', '[b]এটি পড়ুন', P],
  ['Read this', '<script>এটি পড়ুন</script>', P],
  [FILES, '{n, plural, one {একটি ফাইল} other {#টি ফাইল}}'],
  [FILES, '{n, plural, other {{n}টি ফাইল}}'],
  [FILES, '{n}টি ফাইল'],
  [FILES, '{n, plural, one {#টি ফাইল}}', P],
  [FILES, '{n, plural, one {#টি ফাইল} other {অনেক ফাইল}}', P],
  [FILES, '{n, plural, one {#টি ফাইল} other {#টি ফাইল}', P],
  [FILES, '{n, বহুবচন, one {#টি ফাইল} other {#টি ফাইল}}', P],
  [FILES, '{n, plural, এক {#টি ফাইল} other {#টি ফাইল}}', P],
  ['{g, select, male {He} other {They}} left', '{g, select, পুরুষ {তিনি} other {তাঁরা}} গেলেন', P],
  ['{g, select, male {He} other {They}} left', 'তিনি গেলেন'],
];

describe('placeholder', () => {
  for (const each of CASES)
    it(`${each[2] ? 'finds' : 'accepts'} ${each[1]} for ${each[0]}`, async () =>
      assert.deepEqual(await verdictOn(each), expected(each)));

  it('names the unnumbered one that is missing, and not those that it shifts', async () => {
    const [{ message }, ...others] = await found('json', json({ a: '%s-এ ফাইল' }), json({ a: '%d files in %s' }));
    assert.deepEqual([message, others], ['The translation lacks the source’s “%d”.', []]);
  });

  it('knows plural forms by their keys', async () => {
    const source = json({ file_one: 'One file', file_other: '{{count}} files', kind_other: 'Other' });
    const check = (translation: object) => rulesOf('json', json(translation), source);
    assert.deepEqual(await check({ file_one: 'একটি ফাইল', file_other: '{{count}}টি ফাইল', kind_other: 'অন্য' }), []);
    assert.deepEqual(await check({ file_one: '{{count}}টি ফাইল', file_other: '{{count}}টি ফাইল' }), []);
    assert.deepEqual(await check({ file_one: 'একটি ফাইল', file_other: 'অনেক ফাইল' }), [P]);
    assert.deepEqual(await check({ file_other: '{{count}}টি ফাইল' }), [P]);
  });

  describe('in PO', () => {
    const plural = (flag: string, one: string, many: string) =>
      `#, ${flag}\nmsgid "One file"\nmsgid_plural "%d files"\nmsgstr[0] "${one}"\nmsgstr[1] "${many}"`;

    it('lets the singular have its number or not, as it serves 0 and 1', async () => {
      for (const one of ['একটি ফাইল', '%dটি ফাইল', '%Idটি ফাইল'])
        assert.deepEqual(await rulesOf('po', po(plural('c-format', one, '%dটি ফাইল'))), []);
      assert.deepEqual(await rulesOf('po', po(plural('c-format', '%dটি ফাইল', 'অনেক ফাইল'))), [P]);
    });

    it('needs the number where Python counts its arguments, or one form serves all', async () => {
      assert.deepEqual(await rulesOf('po', po(plural('python-format', 'একটি ফাইল', '%dটি ফাইল'))), [P]);
      const alone = '#, c-format\nmsgid "One file"\nmsgid_plural "%d files"\nmsgstr[0] "একটি ফাইল"';
      assert.deepEqual(await rulesOf('po', po(alone, 'nplurals=1; plural=0;')), [P]);
    });

    it('finds a form that is empty or absent, unless all are', async () => {
      const [{ message }] = await found('po', po(plural('c-format', '%dটি ফাইল', '')));
      assert.match(message, /msgstr\[1\]/);
      assert.deepEqual(await rulesOf('po', po('msgid "A file"\nmsgid_plural "Files"\nmsgstr[0] "ফাইল"')), [P]);
      assert.deepEqual(await rulesOf('po', po(plural('c-format', '', ''))), []);
    });

    it('offers no numbering where the language has none', async () => {
      const entry = (flag: string) => po(`#, ${flag}\nmsgid "%d files in %s"\nmsgstr "%s ফোল্ডারে "\n"%dটি ফাইল"`);
      assert.match((await found('po', entry('c-format')))[0].fixed, /"%2\$s ফোল্ডারে "\n"%1\$dটি ফাইল"/);
      assert.deepEqual(
        (await found('po', entry('python-format'))).map(({ fixed }) => fixed),
        [undefined],
      );
    });

    it('passes over fuzzy and obsolete entries, and what a flag denies or waives', async () => {
      const entry = 'msgid "%d files"\nmsgstr "অনেক ফাইল"';
      assert.deepEqual(await rulesOf('po', po(entry)), [P]);
      for (const quiet of [
        `#, fuzzy, c-format\n${entry}`,
        `#, no-c-format\n${entry}`,
        `#, c-format, ignore-all-checks\n${entry}`,
        entry.replace(/^/gm, '#~ '),
        '#, ignore-same\nmsgid "Open the file"\nmsgstr "Open the file"',
        'msgid "files.count"\nmsgstr "%dটি ফাইল"',
      ])
        assert.deepEqual(await rulesOf('po', po(quiet)), [], quiet);
      assert.deepEqual(await rulesOf('po', po(`#, fuzzy\n#~ msgid "a"\n#~ msgstr "ক"\n\n${entry}`)), [P]);
    });

    it('finds whatever msgfmt rejects', async function () {
      if (!hasMsgfmt()) this.skip();
      const results = await compareWithMsgfmt(25, 1);
      assert.ok(results.every(({ rejected }, index) => rejected > 0 || results[index].format.startsWith('qt')));
      assert.deepEqual(
        results.flatMap(({ missed }) => missed),
        [],
      );
    });
  });

  describe('in Fluent', () => {
    const SOURCE = `-app = Notes\nhi = Hello { $name } from { -app }\n    .title = Greeting\nfiles = { $n ->\n    [one] One file\n   *[other] { $n } files\n}\n`;
    const check = (text: string) => found('fluent', text, SOURCE);

    it('accepts another order, spacing and choice', async () => {
      const text = `-app = খাতা\n    .gender = none\nhi = {-app} থেকে স্বাগত {$name}\n    .title = শুভেচ্ছা\nfiles = { NUMBER($n) }টি ফাইল\n`;
      assert.deepEqual(await check(text), []);
    });

    it('finds a renamed or translated variable, a broken choice, and a missing or extra attribute', async () => {
      const title = '\n    .title = শুভেচ্ছা\n';
      for (const name of ['$nmae', '$নাম'])
        assert.deepEqual(
          (await check(`hi = { -app } থেকে { ${name} }${title}`)).map(({ fixed }) => fixed),
          [`hi = { -app } থেকে { $name }${title}`],
        );
      for (const text of [
        'files = { $n ->\n    [one] একটি ফাইল\n    [other] { $n }টি ফাইল\n}\n',
        'files = { $n ->\n    [one] একটি ফাইল\n   *[other] অনেক ফাইল\n}\n',
        'hi = { -app } থেকে { $name }\n',
        'files = { $n }টি ফাইল\n    .title = ফাইল\n',
      ])
        assert.deepEqual(
          (await check(text)).map(({ rule }) => rule),
          [P],
          text,
        );
    });
  });

  it("reads Java's choices", async () => {
    const check = (text: string) => rulesOf('properties', `a=${text}`, 'a={0,choice,1#A file|1<{0} files} in {1}');
    assert.deepEqual(await check('{1} ফোল্ডারে {0,choice,1#একটি ফাইল|1<{0}টি ফাইল}'), []);
    assert.deepEqual(await check('{1} ফোল্ডারে {0}টি ফাইল'), []);
    assert.deepEqual(await check('{1} ফোল্ডারে {0,choice,১#একটি ফাইল|1<{0}টি ফাইল}'), [P]);
  });

  it('knows that an apostrophe hides the arguments after it from Java', async () => {
    assert.deepEqual(await rulesOf('properties', "a=ফল হ'ল {0}", 'a=The result is {0}'), [P]);
    assert.deepEqual(await rulesOf('properties', "a=ফল হ''ল {0}", 'a=The result is {0}'), []);
  });
});
