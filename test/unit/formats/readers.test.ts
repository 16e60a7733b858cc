import assert from 'node:assert/strict';
import { formatOf, type Format } from '../../../server/src/formats';
import { type Case, describeReaders } from './support';

const LINE = 'আমরা প্রতিদিন সকালে নদীর ধারে হাঁটতে যাই আর ফেরার পথে';

const CASES: Partial<Record<Format, readonly Case[]>> = {
  plaintext: [
    ['takes a lone line as a paragraph', 'প্রথম অধ্যায়\n\nসে এল।', ['প্রথম অধ্যায়', 'সে এল।']],
    ['joins a hard wrap', `${LINE}  \n  বাজার করি।`, [`${LINE}\nবাজার করি।`]],
    ['joins a narrow hard wrap', 'আমি আজ বিকেলে বাজারে\nযাব না।', ['আমি আজ বিকেলে বাজারে\nযাব না।']],
    ['parts a heading from the line below', `ভূমিকা\n${LINE}\nবাজার করি।`, ['~ভূমিকা', `${LINE}\nবাজার করি।`]],
    ['parts list items', `${LINE}\n১. চাল কেনা\n- ডাল কেনা।`, [`~${LINE}`, '~চাল কেনা', 'ডাল কেনা।']],
    ['parts lines of verse', 'নদীর ধারে সবুজ ঘাস\nসেথায় মোদের বসবাস।', ['~নদীর ধারে সবুজ ঘাস', 'সেথায় মোদের বসবাস।']],
    ['parts an address', 'রহিম উদ্দিন\nমিরপুর রোড\nঢাকা শহর', ['~রহিম উদ্দিন', '~মিরপুর রোড', '~ঢাকা শহর']],
    ['hides addresses', 'দেখুন https://a.org/ভুল_পাতা। (www.a.org) a@b.org #ভুল_কথা', ['দেখুন □। (□) □ □']],
    ['leaves out other languages', 'Only English.\n\nসে এল।', ['সে এল।']],
  ],
  markdown: [
    [
      'skips front matter, code and formulas',
      '---\nt: এক\n---\n```\nদুই\n```\n\n    তিন\n\n$$\n- \\text{চার}\n$$\nপাঁচ',
      ['পাঁচ'],
    ],
    [
      'reads the prose in front matter',
      '---\ntitle: এক দুই # c\nslug: তিন\ndescription: "চার"\n---\nপাঁচ',
      ['~এক দুই', '~চার', 'পাঁচ'],
    ],
    ['and in TOML', "+++\ntitle = 'এক'\ntags = ['দুই']\n+++\nতিন", ['~এক', 'তিন']],
    ['reads prose between two rules', '---\n\nসে এল।\n\n---\n', ['সে এল।']],
    ['keeps code between two words', 'এবং `x` এবং $y$ এবং <code>ক</code> {{< a >}}', ['এবং □ এবং □ এবং □ □']],
    ['reads prices as no formula', 'দাম $5 থেকে $10', ['দাম $5 থেকে $10']],
    ['sees through emphasis and links', '**ঢাকা**য় [আমার *ঘর*](a.md "নাম") [ক]', ['ঢাকায় আমার ঘর [ক]']],
    ['ends a block at a hard break', 'গেল।<br/>সে  \nএল', ['গেল।', '~সে', '~এল']],
    ['ends a heading', '# নাম {#a}\nসে এল।\n\n**মোটা নাম**', ['~নাম', 'সে এল।', '~মোটা নাম']],
    ['asks no end mark of a signpost or a signature', 'আরও [পড়ুন](a.md)\n\n— রহিম', ['~আরও পড়ুন', '~— রহিম']],
    ['joins a wrap in a quotation', '> > আমি **ভাত\n> > খাই** না।', ['আমি ভাত\nখাই না।']],
    ['reads items and cells', '- [ ] এক\n\n| দুই | তিন |\n|-|-|\n| চার | `x` |', ['~এক', '~দুই', '~তিন', '~চার']],
    ['reads footnotes apart', 'সে[^1] এল।\n\n[^1]: টীকা\n\n    আরও', ['সে এল।', '~টীকা', '~আরও']],
    ['reads image descriptions apart', 'এই ![নদীর ছবি](a.png) দেখো।', ['এই □ দেখো।', '~নদীর ছবি']],
    ['decodes escapes and entities', 'ক \\* &amp; &#2454; <!-- গ --> ঘ', ['ক * & খ ঘ']],
    [
      'reads HTML blocks and admonitions',
      '<div>\n<p>এক</p>\n</div>\n\n> [!NOTE]\n> দুই\n\n:::tip\nতিন\n:::',
      ['এক', 'দুই', 'তিন'],
    ],
  ],
  mdx: [
    [
      'reads inside components',
      'export const a = "ক"\n\n<Tab a={() => "খ"}>\n    আমি {n} <Link to="a">বই</Link> পড়ি।\n</Tab>',
      ['আমি □ বই পড়ি।'],
    ],
  ],
  html: [
    ['parts blocks and joins inline text', '<h1>নাম</h1><p>সে\n   <b>ঢাকা</b>য় &#2447;ল</p>', ['~নাম', 'সে\nঢাকায় এল']],
    [
      'skips code and other languages',
      '<script>"ক"</script><pre>খ</pre><p lang="as">গ</p><p>এবং <kbd>ঘ</kbd> এবং',
      ['এবং □ এবং'],
    ],
    ['reads descriptions in attributes', '<img src="ক.png" alt="নদী &amp; মাঠ">', ['~নদী & মাঠ']],
    ['recovers from unclosed code', '<p>এক <code>ক<p>দুই', ['এক', 'দুই']],
  ],
  xml: [
    ['parts elements and joins mixed content', '<a><b1>এক</b1><b1>দুই <c>তিন</c> চার</b1></a>', ['~এক', '~দুই তিন চার']],
    [
      'hides placeholders',
      '<s>মোট %1$d <xliff:g>ক</xliff:g> বই</s><s><![CDATA[<b>ঢাকা</b>য়]]></s>',
      ['~মোট □ □ বই', '~ঢাকায়'],
    ],
  ],
  latex: [
    [
      'sees through formatting',
      '\\section{নাম}\\label{ক}\n\\textbf{ঢাকা}য় {\\bf সে} \\href{a}{এল} ৫\\%',
      ['~নাম', 'ঢাকায় সে এল ৫%'],
    ],
    [
      'hides formulas and references',
      'এবং $ক$ এবং \\cite{ক}~এবং \\verb|ক| এবং\n\\begin{equation}ক\\end{equation}',
      ['~এবং □ এবং □ এবং □ এবং\n□'],
    ],
    ['reads a footnote apart', 'সে\\footnote{টীকা} % ক\n  এল।', ['সে এল।', '~টীকা']],
    [
      'parts items and cells',
      '\\begin{itemize}\\item এক \\item দুই\\end{itemize}\\begin{tabular}{ll}তিন & চার\\end{tabular}',
      ['~এক', '~দুই', '~তিন', '~চার'],
    ],
    ['skips definitions and listings', '\\newcommand{\\a}{ক}\\begin{verbatim}খ\\end{verbatim}সে এল।', ['সে এল।']],
  ],
  po: [
    [
      'reads translations only',
      'msgid ""\nmsgstr "Team: ক"\n\n# খ\nmsgid "গ"\nmsgstr[0] "&নতুন "\n"%s \\"বই\\""\n#~ msgstr "ঘ"',
      ['~নতুন □ "বই"'],
    ],
  ],
  json: [
    ['reads values only', '{"ক": ["এক {name} {{n}} %s <b>বই</b>", "\\u0995\\u09b2"]}', ['~এক □ □ □ বই', '~কল']],
    [
      'reads each plural form',
      '["মোট {n, plural, one {# বই} other {# {x} খাতা}} আছে"]',
      ['~মোট □', '~□ বই', '~□ □ খাতা', '~□ আছে'],
    ],
    ['reads a half-typed file', '{"a": "এক", "b": "দুই', ['~এক', '~দুই']],
  ],
  yaml: [
    [
      'reads every style of value',
      'ক: এক %{n}\n  দুই\nb: [\'তিন\', "চার"]\nc: >\n  পাঁচ\n  ছয়\nd: |\n  সাত\n  আট',
      ['~এক □\nদুই', '~তিন', '~চার', '~পাঁচ\nছয়', '~সাত', '~আট'],
    ],
  ],
  subtitles: [
    [
      'reads cues and speakers',
      'WEBVTT\n\nNOTE ক\n\n00:01.000 --> 00:02.000\n<i>আমি\nভাত</i> খাই।\n\n00:03.000 --> 00:04.000\n- কে?\n- {\\an8}আমি।',
      ['আমি\nভাত খাই।', 'কে?', 'আমি।'],
    ],
    [
      'takes the tail of a sentence as a fragment',
      '1\n0:1 --> 0:2\nআমি ভাত\n2\n0:3 --> 0:4\nখাই।',
      ['~আমি ভাত', '~খাই।'],
    ],
  ],
  'git-commit': [
    [
      'skips comments, trailers and the diff',
      'বিষয়\nসে এল।\n# ক\nSigned-off-by: খ\n# --- >8 ---\n+গ',
      ['~বিষয়', 'সে এল।'],
    ],
  ],
  notebook: [
    [
      'reads Markdown cells only',
      JSON.stringify({
        cells: [
          { source: ['# নাম\n', '**সে** এল।'], cell_type: 'markdown' },
          { cell_type: 'code', source: 'ক' },
        ],
      }),
      ['~নাম', 'সে এল।'],
    ],
  ],
  javascript: [
    ['joins comment lines up to a blank one', `// ${LINE}\n// বাজার করি।\n//\n// শেষ`, [`${LINE}\nবাজার করি।`, '~শেষ']],
    ['reads strings, and no keys or patterns', 'f(`এক ${a} দুই`, /ক/, { "খ": "তিন" }, গ)', ['~এক □ দুই', '~তিন']],
    ['joins JSX text', '<p>আমি {n} <b>বই</b> পড়ি।</p>', ['আমি □ বই পড়ি।']],
  ],
  python: [['reads comments and strings', '# এক\nf"দুই {a} তিন"', ['~এক', '~দুই □ তিন']]],
  ...Object.fromEntries(
    [
      ...'c cpp csharp css dart go java kotlin php rust swift typescript typescriptreact'
        .split(' ')
        .map(format => [format, '/* এক */\na = "দুই";']),
      ...'properties r ruby shellscript toml'.split(' ').map(format => [format, '# এক\na="দুই"']),
      ...'lua sql'.split(' ').map(format => [format, "-- এক\na = 'দুই'"]),
    ].map(([format, source]) => [format, [['reads comments and strings', source, ['~এক', '~দুই']]]]),
  ),
};

describeReaders(CASES);

describe('formatOf', () => {
  const cases: readonly (readonly [string | undefined, string | undefined, Format | undefined])[] = [
    [undefined, 'a/README.MD', 'markdown'],
    [undefined, '.git/COMMIT_EDITMSG', 'git-commit'],
    [undefined, 'a.png', undefined],
    ['plaintext', 'a.srt', 'subtitles'],
    ['plaintext', undefined, 'plaintext'],
    ['markdown', 'a.txt', 'markdown'],
    ['markdown', 'a.mdx', 'mdx'],
    ['markdown', 'a.ipynb', 'markdown'],
    ['json', 'a.ipynb', 'notebook'],
    ['restructuredtext', 'a.txt', 'rst'],
    ['plaintext', 'a.typ', 'typst'],
    ['plaintext', 'a.org', 'org'],
    [undefined, 'book/a.asc', 'asciidoc'],
    ['csv (semicolon)', 'a.csv', 'csv'],
    ['constructor', 'a.constructor', undefined],
  ];
  for (const [languageId, path, format] of cases)
    it(`takes ${languageId} and ${path} as ${format}`, () => assert.equal(formatOf({ languageId, path }), format));
});
