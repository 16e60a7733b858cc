import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import MarkdownIt from 'markdown-it';
import ts from 'typescript';
import YAML from 'yaml';
import { type Format, formatOf } from '../../../server/src/formats';
import '../../../server/src/formats/all';
import { DocumentChecker } from '../../../server/src/linter/document-checker';
import { DEFAULT_OPTIONS, type LintOptions } from '../../../server/src/linter/options';
import { applyFix } from '../../../server/src/text/span';
import { loadModels } from '../../../server/src/model-store/model-files';
import { store } from '../../support/models';

const checker = new DocumentChecker(loadModels(store).models);
const fixAll = (format: Format, text: string, options: Partial<LintOptions> = {}) =>
  checker.fixAll(text, format, { ...DEFAULT_OPTIONS, ...options }).text;
const findings = (format: Format, text: string) => checker.check(text, format, DEFAULT_OPTIONS).findings;
const aboutMarks = (format: Format, text: string) =>
  findings(format, text).filter(({ rule }) => /punctuation|mark$|comma/.test(rule));

type Case = readonly [Format, string];
const AMI = 'অ\u09beমি';
const SLIPS = `${AMI} আম,জাম কিনেছি ।`,
  MENDED = 'আমি আম, জাম কিনেছি।';

describe('code that is too long for its reader', () => {
  const [strings, formula] = [`${SLIPS} `.repeat(150), `${'x + '.repeat(1100)}\\text{ ${SLIPS} }`];
  const cases: [string, Format, string][] = [
    ['a line', 'markdown', `${`${MENDED} `.repeat(2200)}এখানে \`সে বলল ${SLIPS}\` লেখা আছে।`],
    ['a tag', 'markdown', `দেখুন {{ t "${strings}" }} এখানে।`],
    ['a tag', 'html', `<p>দেখুন {t "${strings}"} এখানে।</p>`],
    ['a formula', 'markdown', `সূত্রটি $${formula}$ এই রকম।`],
    ['a formula', 'latex', `সূত্রটি $${formula}$ এই রকম।`],
    ['a displayed formula', 'latex', `সূত্রটি \\[${formula}\\] এই রকম।`],
  ];
  for (const [name, format, code] of cases)
    it(`is not fixed unseen, though the next paragraph is: ${name} in ${format}`, () =>
      assert.ok(fixAll(format, `${code}\n\n${SLIPS}`) === `${code}\n\n${MENDED}`));
});

describe('what is plainly not prose', () => {
  const cases: Case[] = [
    ['python', 'pattern = re.compile("হ্যাঁ|না")'],
    ['python', 'pattern = re.compile(r"^(আসুন|যান) ?,ভাই$")'],
    ['json', '{"books": "একটি বই|অনেক বই"}'],
    ['json', '{"books": "একটি বই আছে।|অনেক বই আছে।"}'],
    ['php', "<?php return ['books' => 'একটি বই আছে|অনেক বই আছে'];"],
    ['yaml', 'run: |\n  echo কাজ শেষ হয়েছে |grep শেষ\n  echo কাজ হয়েছে|টুল\n'],
    ['javascript', '"শনি,রবি".split(","); m["ঢাকা,খুলনা"]; go("/খবর?বিভাগ=খেলা");'],
    ['po', 'msgid "Keywords"\nmsgstr "ছবি;গান;চলচ্চিত্র"\n'],
    ['html', '<p>{{ a < b ? "শনি,রবি" : "সোম ,মঙ্গল" }} দিন বেছে নিন।</p>'],
    ['html', '<p title={a > b ? "এক,দুই" : ""}>{pick("সে এল ,গেল")} দেখুন।</p>'],
    ['html', '<p><?php echo $a->b("সে এল ,গেল"); ?> দেখুন।</p>'],
    ['html', '---\nconst days = "সে এল ,গেল";\n---\n<p>দিন বেছে নিন।</p>'],
    ['plaintext', 'রহিম,ঢাকা,শিক্ষক'],
    ['plaintext', '১২,রহিম উদ্দিন,সে ভাত খায়।'],
    ['plaintext', 'নাম,মন্তব্য\nরহিম,সে রোজ সকালে মাঠে যায়।\nকরিম,"সে বই পড়ে, গান গায়।"\n'],
    ['plaintext', 'আপনার লিঙ্গ (পুরুষ|নারী) লিখুন।'],
    ['plaintext', 'একটি বেছে নিন (রাখুন|মুছুন) এবং এগিয়ে যান।'],
    ['plaintext', 'উত্তরে হ্যাঁ|না লিখুন।'],
    ['plaintext', 'পড়ুন | লগইন করুন'],
    ['plaintext', '| নাম | সে কাজ করে |'],
    ['markdown', 'আরও জানতে এই লেখাটি পড়ুন | লগইন করুন'],
    ['markdown', 'শর্ত লিখতে ? চিহ্ন ব্যবহার করুন।'],
    ['markdown', 'বাক্যের শেষে দাঁড়ি অর্থাৎ । দিয়ে থামতে হয়।'],
    ['markdown', 'মান উল্টাতে ! দিয়ে শুরু করুন।'],
    ['markdown', 'এখানে গ্রুপ ?: দিয়ে শুরু হয়।'],
    ['markdown', 'গঠনটি হলো শর্ত ? প্রথম : দ্বিতীয়।'],
    ['markdown', 'আরও পড়ুন [](https://example.org)।'],
    ['html', '<p>বোতামটি চাপুন <i class="icon"></i>।</p>'],
    ['markdown', 'ঠিকানাটি /খবর?বিভাগ=খেলা হবে।'],
  ];
  for (const [format, text] of cases) {
    it(`gets no finding about marks: ${text.replaceAll('\n', '↵')}`, () => {
      assert.deepEqual(aboutMarks(format, text), []);
      assert.equal(fixAll(format, text), text);
    });
  }

  it('is no danda that only ends a sentence before এর', () => {
    const found = aboutMarks('markdown', 'এটি খুব ভালো খবর । এর মানে আমরা জিতেছি।');
    assert.deepEqual(
      found.map(({ rule }) => rule),
      ['punctuation'],
    );
  });
});

describe('fixing unseen', () => {
  const shownOnly: Case[] = [
    ['javascript', 'text.replace("অ\u09be", "আ");'],
    ['plaintext', 'text.replace("অ\u09beম", "আম");'],
    ['markdown', 'কেউ কেউ “অ\u09beম” লেখেন।'],
    ['plaintext', 'print("আমি বাড়ি যাব ।")'],
    ['plaintext', 'রহিম\tসে বাড়ি যাবে ।'],
    ['json', `{"a": "${SLIPS}"}`],
    ['yaml', `a: ${SLIPS}`],
    ['po', `msgid "a"\nmsgstr "${SLIPS}"`],
    ['xml', `<a>${SLIPS}</a>`],
    ['unknown', SLIPS],
    ['go', `// Output:\n// ${SLIPS}`],
    ['html', `<img alt="${SLIPS}"><select><option>${SLIPS}</option></select>`],
    ['latex', `\\mytarget{${AMI}} এখানে আছে।`],
    ['markdown', '# কেমন আছেন ?\n\n[শুরু](#কেমন-আছেন-)'],
    ['markdown', `${SLIPS}\n---\n`],
    ['markdown', `[${SLIPS}][] ![${SLIPS}]\n\n[${SLIPS}]: /a`],
    ['markdown', 'এরপর লিখুন ? এবং এগিয়ে যান।'],
    ['markdown', 'সে বাড়ি গেছে [^1]।'],
    ['plaintext', 'সে অ\u09beখখটঝি দেখেছে।'],
    ['plaintext', 'আমার তিিন বন্ধু আছে।'],
    ['plaintext', 'এটি আমাদেৰ গ্রামের স্কুল।'],
  ];
  for (const [format, text] of shownOnly) {
    it(`leaves a finding to the writer in ${format}: ${text.replaceAll('\n', '↵')}`, () => {
      assert.ok(findings(format, text).some(({ fixes }) => fixes.length > 0));
      assert.equal(fixAll(format, text), text);
    });
  }

  const holders: [Format, (prose: string) => string][] = [
    ['plaintext', prose => prose],
    ['markdown', prose => `# শিরোনাম\n\n- **${prose}**\n\n[${prose}](/a) [${prose}][b]\n\n[b]: /b`],
    ['html', prose => `<h1>শিরোনাম</h1><p>{{ name }} ${prose}</p>`],
    ['latex', prose => `\\section{${prose}}\\label{অ\u09beমার}\n\n\\emph{${prose}} \\nameref{অ\u09beমার}`],
    ['subtitles', prose => `1\n00:00:01,000 --> 00:00:02,000\n${prose}\n`],
    ['python', prose => `# ${prose}\nx = "${SLIPS}"`],
    ['yaml', prose => `# ${prose}\nx: ${SLIPS}`],
  ];
  for (const [format, hold] of holders)
    it(`mends the prose of ${format}`, () => assert.equal(fixAll(format, hold(SLIPS)), hold(MENDED)));

  it('mends marks that can only be punctuation', () => {
    assert.equal(
      fixAll('plaintext', 'তুমি কেমন আছ ? আমি ভালো আছি| কাল আসব |\n\nকী সুন্দর !\n\nসে বলল, "আমি যাব ।"'),
      'তুমি কেমন আছ? আমি ভালো আছি। কাল আসব।\n\nকী সুন্দর!\n\nসে বলল, "আমি যাব।"',
    );
  });

  it('moves a sign that was typed before its consonant, and makes no new non-word', () => {
    assert.equal(
      fixAll('plaintext', 'সে বাংল\u09be\u09c7দশে বাজ\u09be\u09c7র গেছে, ঘরে আল\u09be\u09c7 নেই।'),
      'সে বাংলাদেশে বাজারে গেছে, ঘরে আলো নেই।',
    );
  });

  it('keeps a preferred term out of strings', () => {
    const options = { preferredTerms: { ডাটাবেস: 'ডেটাবেজ' } };
    assert.equal(fixAll('python', '# ডাটাবেসে লিখুন।\nopen("ডাটাবেস")', options), '# ডেটাবেজে লিখুন।\nopen("ডাটাবেস")');
  });

  it('does not take an editor’s "plain text" for knowledge of the file', () => {
    const formats = ['a.dat', '/b/.env', 'a.txt', 'Untitled-1', ''].map(path =>
      formatOf({ languageId: 'plaintext', path }),
    );
    assert.deepEqual(formats, ['unknown', 'unknown', 'plaintext', 'plaintext', 'plaintext']);
  });
});

describe('Bangla written as character references', () => {
  const spellings = [
    (code: number) => `&#${code};`,
    (code: number) => `&#00${code};`,
    (code: number) => `&#x000${code.toString(16)};`,
  ];
  for (const format of ['xml', 'html', 'markdown'] as const) {
    it(`is checked, and stays ASCII when fixed, in ${format}`, () => {
      for (const spell of spellings) {
        const prose = 'সে স্কুলে গেছে.'.replace(/[^ .]/g, letter => spell(letter.charCodeAt(0)));
        const text = format === 'markdown' ? prose : `<?xml version="1.0" encoding="US-ASCII"?><p>${prose}</p>`;
        assert.match(applyFix(text, findings(format, text)[0].fixes[0]), /^[ -~]*&#(?:2404|x964);(?:<\/p>)?$/);
      }
    });
  }
});

describe('Assamese letters', () => {
  it('are a slip in Bangla', () => {
    for (const text of ['এটি আমাদেৰ গ্রামের স্কুল।', 'এটি আমাদেৰ স্কুল।'])
      assert.deepEqual(
        findings('plaintext', text).map(({ fixes }) => fixes[0].text),
        ['আমাদের'],
      );
  });

  it('are left alone in Assamese, also where it has only words that Bangla shares', () => {
    for (const text of ['মই ঘৰলৈ যাম।', 'আপোনাৰ নাম কি?', 'তেওঁ আমাৰ গাঁৱত থাকে।\n\nএই কথা আমাৰ।'])
      assert.deepEqual(findings('plaintext', text), []);
  });
});

describe('after fixing, a format’s own parser sees the same', () => {
  const PIECES = [
    AMI,
    'আম,জাম',
    'কেমন আছ ?',
    'সে যাবে|তুমি এসো|',
    'সে গেছে.',
    '( ঢাকা )',
    'আমি যাব ।',
    'ডাটাবেস',
    'বই',
    'সে এল ;আমি গেলাম৷',
  ];
  const prose = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 3 }).map(pieces => pieces.join(' '));
  const quoted = JSON.stringify;

  const markdown = new MarkdownIt({ html: true, linkify: true });
  type MarkdownToken = ReturnType<typeof markdown.parse>[number];
  const markdownShape = (tokens: MarkdownToken[]): unknown[] =>
    tokens.flatMap(({ type, attrs, children, content }, at) => {
      if (type === 'inline') return tokens[at - 1].type === 'heading_open' ? [content] : markdownShape(children ?? []);
      return type === 'text' ? [] : [[type, attrs, type === 'image' ? '' : content]];
    });
  const elements = (xmlMode: boolean) => (text: string) =>
    DomUtils.findAll(() => true, parseDocument(text, { xmlMode })).map(element => {
      const content = DomUtils.textContent(element);
      return [
        element.name,
        element.attribs,
        xmlMode || /script|option|code|h\d/.test(element.name) ? content : content.match(/\{.*?\}/g),
      ];
    });
  const program = (text: string) =>
    ts.createPrinter({ removeComments: true }).printFile(ts.createSourceFile('a.tsx', text, ts.ScriptTarget.Latest));

  const formats: [
    Format,
    (text: string) => unknown,
    ((a: string, b: string) => string)[],
    (parts: string[]) => string,
  ][] = [
    [
      'markdown',
      text => markdownShape(markdown.parse(text, {})),
      [
        (a, b) => `${a} *${b}* \`${a}\``,
        a => `## ${a}`,
        (a, b) => `[${a}][] ${b}\n\n[${a}]: /a`,
        (a, b) => `${b} [${a}]\n\n[${a}]: /b "${b}"`,
        (a, b) => `- ${a} [${b}](</${a}> "${a}")\n- ![${a}](a.png)`,
        (a, b) => `> ${a}\n> **${b}**`,
        a => `\`\`\`\n${a}\n\`\`\``,
        (a, b) => `${a} [](/a) ${b}`,
        (a, b) => `| ক | খ |\n| - | - |\n| ${a} | ${b} |`,
        (a, b) => `${a} https://example.org/ঢাকা,খুলনা ${b}`,
      ],
      parts => parts.join('\n\n'),
    ],
    [
      'html',
      elements(false),
      [
        (a, b) => `<p title="${a}">${b} <a href="#${a}">${a}</a></p>`,
        a => `<h2>${a}</h2>`,
        a => `<script>f("${a}")</script>`,
        (a, b) => `<p>${a} {{ f("${b}") }} {g('${a}')} <code>${b}</code></p>`,
        a => `<select><option>${a}</option></select>`,
      ],
      parts => parts.join('\n'),
    ],
    [
      'xml',
      elements(true),
      [(a, b) => `<s name="${a}">${b}</s>`, a => `<s><![CDATA[${a}]]></s>`],
      parts => `<r>${parts.join('\n')}</r>`,
    ],
    ['json', JSON.parse, [(a, b) => quoted({ [a]: b }), (a, b) => quoted([a, b])], parts => `[${parts.join(',\n')}]`],
    [
      'yaml',
      YAML.parse,
      [(a, b) => `- ${a}: ${quoted(b)} # ${a}`, (a, b) => `- |\n  ${a}\n  ${b}`, (a, b) => `# ${a}\n- ['${b}']`],
      parts => parts.join('\n'),
    ],
    [
      'typescriptreact',
      program,
      [
        (a, b) => `m[${quoted(a)}] = \`${b} \${x}\`; // ${a}`,
        (a, b) => `/* ${a} */ <p id="${a}">${b}</p>;`,
        a => `/${a}/.test(x);`,
      ],
      parts => parts.join('\n'),
    ],
    [
      'plaintext',
      text => text.split('\n').map(row => row.split(',')),
      [(a, b) => `রহিম,${a.replaceAll(',', '')},${b.replaceAll(',', '')}`],
      parts => ['নাম,আগে,পরে', ...parts].join('\n'),
    ],
  ];

  for (const [format, parse, shapes, join] of formats) {
    it(`structure, keys, literals and link targets in ${format}`, () => {
      const part = fc.tuple(fc.constantFrom(...shapes), prose, prose).map(([shape, a, b]) => shape(a, b));
      let changed = 0;
      const property = fc.property(fc.array(part, { minLength: 1, maxLength: 4 }).map(join), text => {
        const fixed = fixAll(format, text, { preferredTerms: { ডাটাবেস: 'ডেটাবেজ' } });
        changed += Number(fixed !== text);
        assert.deepEqual(parse(fixed), parse(text));
      });
      fc.assert(property, { seed: 1, numRuns: 150 });
      assert.equal(
        changed > 30,
        !['xml', 'json', 'plaintext'].includes(format),
        'Only a format that holds prose is mended.',
      );
    });
  }
});
