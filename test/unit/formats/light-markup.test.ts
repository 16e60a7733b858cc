import assert from 'node:assert/strict';
import { type Format, readProse } from '../../../server/src/formats';
import { describeReaders, fixed } from './support';

describeReaders({
  rst: [
    ['reads titles', '=====\n এক\n=====\n\nদুই\n---\nসে এল\nআর গেল', ['~এক', '~দুই', 'সে এল\nআর গেল']],
    [
      'sees through emphasis and links',
      '**ঢাকা**\\ য় *সে* `আমার\nঘর <a.html>`_ :ref:`বই <a>` পড়ে',
      ['ঢাকায় সে আমার\nঘর বই পড়ে'],
    ],
    [
      'hides code and references',
      'এবং ``ক`` এবং :math:`খ` এবং |গ| এবং :ref:`ঘ` এবং [#]_।',
      ['এবং □ এবং □ এবং □ এবং □ এবং।'],
    ],
    ['takes no star in a word for markup', 'ক*খ*গ \\*ঘ*', ['ক*খ*গ *ঘ*']],
    [
      'reads items, fields and notes',
      '- এক\n  দুই\n- তিন\n\n#. চার\n\n:a: পাঁচ\n\n.. [1] ছয়',
      ['~এক\nদুই', '~তিন', '~চার', '~পাঁচ', '~ছয়'],
    ],
    ['reads definitions and verse', 'এক\n   দুই\n\n| তিন\n  চার\n| পাঁচ', ['~এক', '~দুই', '~তিন\nচার', '~পাঁচ']],
    [
      'skips code after two colons',
      'এক::\n\n  ক\n\n  খ\n\nদুই ::\n\n> গ\n\n- তিন::\n\n    ঘ\n\n  চার',
      ['এক:', '~দুই', '~তিন:', '~চার'],
    ],
    [
      'skips code, targets and comments',
      '.. code:: py\n   :caption: এক\n\n   ক\n\n.. _খ:\n\n.. গ\n   ঘ\n\n>>> ঙ\n- চ',
      ['~এক'],
    ],
    [
      'reads admonitions and figures',
      '.. note:: এক\n   দুই\n   :name: ক\n\n   তিন\n\n.. figure:: খ.png\n   :alt: চার\n\n   পাঁচ\n\n.. topic:: ছয়',
      ['এক\nদুই', 'তিন', '~চার', '~পাঁচ', '~ছয়'],
    ],
    [
      'reads the cells of a grid',
      '+-----+-----+\n| এক  | তিন |\n| দুই |     |\n+=====+=====+\n| - চার | ``ক`` |\n+-----+-----+',
      ['~এক\nদুই', '~তিন', '~চার'],
    ],
    [
      'and of a simple table',
      '=== ===\nদুই তিন চার\n=== ===\nএক  ছয়\n\nসাত আট\n=== ===\n\nনয় দশ',
      ['~দুই', '~তিন চার', '~এক', '~ছয়', '~সাত', '~আট', 'নয় দশ'],
    ],
  ],
  asciidoc: [
    [
      'reads titles',
      '= এক\nলেখক\n:description: দুই\n:a: ক\n\n[[খ]]\n== তিন\n\n.চার\nসে এল\n\nপাঁচ\n----\nছয়',
      ['~এক', '~দুই', '~তিন', '~চার', 'সে এল', '~পাঁচ', 'ছয়'],
    ],
    [
      'sees through emphasis and links',
      '**ঢাকা**য় _সে_ [.a]#তার# https://a.org[ঘর^] <<a,বই>>(((ক))) "`পড়ে`" না',
      ['ঢাকায় সে তার ঘর বই “পড়ে” না'],
    ],
    [
      'hides code and references',
      'এবং `ক` এবং +খ+ এবং {a} এবং <<গ>> এবং kbd:[ঘ] এবং',
      ['এবং □ এবং □ এবং □ এবং □ এবং □ এবং'],
    ],
    ['reads notes and pictures apart', 'সেfootnote:[টীকা] এল।\n\nimage::ক.png[নদী, 20]', ['সে এল।', '~টীকা', '~নদী']],
    [
      'reads items',
      '* এক\nদুই\n** [x] তিন\n+\n. চার\n\nপাঁচ:: ছয়\n\nNOTE: সাত',
      ['~এক\nদুই', '~তিন', '~চার', '~পাঁচ', '~ছয়', 'সাত'],
    ],
    [
      'skips listings and comments',
      '----\nক\n\n* খ\n----\n\n[source]\n\nগ\n* ঘ\n\n ঙ\n\n////\nচ\n////\n```js\nছ\n```\ninclude::জ[]\nএক\n// ঝ\nদুই',
      ['এক\nদুই'],
    ],
    ['reads cells', '|===\n|এক |দুই\n\n2+|তিন\nচার\nl|ক\n|===\n\nপাঁচ | ছয়', ['~এক', '~দুই', '~তিন\nচার', 'পাঁচ | ছয়']],
    ['parts lines of verse', '[verse]\n____\nএক\nদুই\n____\n\nতিন +\nচার', ['~এক', '~দুই', '~তিন', '~চার']],
  ],
  typst: [
    [
      'reads headings and items',
      '= এক <ক>\nসে এল\nআর গেল\n- দুই\n  তিন\nচার\n+ পাঁচ',
      ['~এক', 'সে এল\nআর গেল', '~দুই\nতিন', 'চার', '~পাঁচ'],
    ],
    [
      'sees through emphasis and links',
      '#strong[ঢাকা]য় *সে* _তার_ #link("ক")[ঘর] #text(fill: rgb("#fff"))[[বই]] \\# \\u{995}~খ',
      ['ঢাকায় সে তার ঘর [বই] # ক খ'],
    ],
    ['hides code and references', 'এবং `ক` এবং $খ$ এবং @গ এবং #a.b(1) এবং #ঘ।', ['এবং □ এবং □ এবং □ এবং □ এবং □।']],
    ['reads a footnote apart', 'সে#footnote[টীকা] /* ক /* খ */ */ এল। // গ', ['সে এল।', '~টীকা']],
    [
      'reads content and strings in code',
      '#import "ক.typ": *\n#let a = (\n  "খ": "এক",\n\n  b: [দুই],\n)\n#figure(\n  image("গ.png"),\n  caption: [তিন],\n)\nচার',
      ['~এক', '~দুই', '~তিন', 'চার'],
    ],
    ['reads both branches', 'এক #if a [দুই] else { [তিন] } চার', ['এক □ চার', '~দুই', '~তিন']],
    ['skips raw blocks and formulas', '```\nক\n\n- খ\n```\n$ গ\n\nঘ $\n\nএক', ['এক']],
    [
      'reads paragraphs inside a call',
      '#columns(2)[\nএক।\n\nদুই।\n]\n\nসে #a[তিন\n\nচার] এল',
      ['এক।', 'দুই।', 'সে □ এল', '~তিন', '~চার'],
    ],
  ],
  org: [
    [
      'reads headlines and keywords',
      '#+TITLE: এক\n#+name: ক\n** TODO [#A] দুই [1/2] :খ:\nSCHEDULED: <2020-01-01>\n:PROPERTIES:\n:a: গ\n:END:\nসে এল\nআর গেল',
      ['~এক', '~দুই', 'সে এল\nআর গেল'],
    ],
    [
      'sees through emphasis and links',
      '*ঢাকা*\u200bয় /সে/ [[ক][তার *ঘর*]] এবং/বা ভাত/ডাল',
      ['ঢাকায় সে তার ঘর এবং/বা ভাত/ডাল'],
    ],
    [
      'hides code and references',
      'এবং =ক= এবং ~খ~ এবং [[গ]] এবং \\(ঘ\\) এবং {{{a(ঙ)}}} এবং',
      ['এবং □ এবং □ এবং □ এবং □ এবং □ এবং'],
    ],
    ['reads notes apart', 'সে[fn:1] এল[fn::এক]।\n\n[fn:1] দুই', ['সে এল।', '~এক', '~দুই']],
    [
      'reads items and cells',
      '- [X] এক\n  দুই\n1. তিন :: চার\n| পাঁচ | ছয় |\n|---+---|',
      ['~এক\nদুই', '~তিন', '~চার', '~পাঁচ', '~ছয়'],
    ],
    [
      'skips code and comments',
      '#+BEGIN_SRC sh\nক\n\n- খ\n#+END_SRC\n: গ\n# ঘ\n#+begin_quote\nএক\n#+end_quote\n#+begin_verse\nদুই\nতিন\n#+end_verse',
      ['এক', '~দুই', '~তিন'],
    ],
    ['ends an unclosed block at a headline', '#+begin_src\nক\n* এক', ['~এক']],
  ],
  csv: [
    ['reads each cell', 'a,b\nএক,"দুই, ""তিন"""\n"সে এল।\n\nচার {n}",', ['~এক', '~দুই, "তিন"', 'সে এল।', '~চার □']],
    ['takes the separator from the first row', 'a;b\nএক, দুই;তিন', ['~এক, দুই', '~তিন']],
    ['takes quotes inside a cell as text', '"এক" দুই,তিন', ['~"এক" দুই', '~তিন']],
    ['reads a half-typed cell', 'এক,"দুই', ['~এক', '~দুই']],
  ],
  tsv: [['lets no quote join two cells', '"এক, দুই\tতিন"\n"চার"\tপাঁচ', ['~"এক, দুই', '~তিন"', '~চার', '~পাঁচ']]],
});

describe('a fix in light markup', () => {
  const grid = (row: string): string => `+----------+\n| ${row} |\n+----------+`;
  const cases: readonly (readonly [
    what: string,
    Format,
    source: string,
    prose: string,
    fix: string,
    result?: string,
  ])[] = [
    ['joins no ending to emphasis', 'rst', '**ঢাকা** তে যাব', 'ঢাকা তে', 'ঢাকাতে'],
    ['joins one to code by a hyphen', 'rst', '``a`` এর কাজ', ' এর', '-এর', '``a``-এর কাজ'],
    ['changes no label', 'rst', 'দেখুন `ভুল কথা`_ পাতা', 'ভুল', 'ঠিক'],
    ['changes the words of a link that has its address', 'rst', '`ভুল <a.html>`_', 'ভুল', 'ঠিক', '`ঠিক <a.html>`_'],
    ['lets a title fill its underline', 'rst', 'কল\n====', 'কল', 'কাল', 'কাল\n===='],
    ['lets no title outgrow it', 'rst', 'কলম\n===', 'কলম', 'কালাম'],
    ['takes room from a cell’s padding', 'rst', grid('সে কল।  '), 'কল', 'কাল', grid('সে কাল। ')],
    ['gives room back', 'rst', grid('সে কাল। '), 'কাল', 'কল', grid('সে কল।  ')],
    ['moves no column', 'rst', grid('কল সে।  '), 'কল', 'কাল'],
    ['opens no listing', 'rst', 'যেমনঃ:', 'ঃ', ':'],
    ['joins an ending to double marks', 'asciidoc', '**ঢাকা** তে যাব', 'ঢাকা তে', 'ঢাকাতে', '**ঢাকা**তে যাব'],
    ['but not to single ones', 'asciidoc', '*ঢাকা* তে যাব', 'ঢাকা তে', 'ঢাকাতে'],
    ['nor to an address', 'asciidoc', 'https://a.org এ যান', ' এ', '-এ'],
    ['turns no underline into a listing', 'asciidoc', 'কলমের\n----', 'কলমের', 'কালামের'],
    ['lengthens no label', 'typst', '@fig এর কথা', ' এর', '-এর'],
    ['nor the name of a variable', 'typst', '#a এর কথা', ' এর', '-এর'],
    ['joins an ending to a formula', 'typst', '$a$ এর কথা', ' এর', '-এর', '$a$-এর কথা'],
    ['puts no danda against emphasis', 'org', 'সে *এল* ।', ' ।', '।'],
    ['but a comma', 'org', 'সে *এল* , গেল', ' ,', ',', 'সে *এল*, গেল'],
    ['splits no cell', 'csv', 'a,এক দুই', 'এক', 'এক,'],
    ['doubles quotes inside quotes', 'csv', 'a,"এক দুই"', 'এক', '"এক",', 'a,"""এক"", দুই"'],
  ];
  for (const [what, format, source, prose, fix, result] of cases)
    it(`${what}, in ${format}`, () => assert.equal(fixed(format, source, prose, fix), result));

  const NEVER_CERTAIN: readonly (readonly [Format, string])[] = [
    ['rst', 'নাম\n===='],
    ['rst', '`নাম <a.html>`_'],
    ['rst', '.. unknown::\n\n   নাম'],
    ['rst', '.. glossary::\n\n   নাম'],
    ['asciidoc', '== নাম'],
    ['typst', '#a("নাম")'],
    ['org', '* নাম'],
    ['csv', 'নাম'],
    ['markdown', '=== "নাম"'],
  ];
  for (const [format, source] of NEVER_CERTAIN)
    it(`is never certain in ${JSON.stringify(source)}, in ${format}`, () =>
      assert.equal(readProse(source, format).blocks[0].isRunningText({ start: 0, end: 3 }), false));
});
