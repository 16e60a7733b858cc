// Random prose, and the ways in which each format can hold it.
import fc from 'fast-check';
import type { Format } from '../../../server/src/formats';

const SENTENCES = [
  'আমাদের পরিক্ষা কাল সকালে শুরু হবে।',
  'আমি প্রতিদিন নদীর ধারে হাঁটতে যাই।',
  'সে বই এবং এবং খাতা কিনেছে।',
  'আমি গতকাল বাজারে গিয়েছিলেন।',
  'তুমি কি আজ স্কুলে যাবে?',
  'বৃষ্টি থামল ,তারপর রোদ উঠল।',
  'তিনি একটি পুরষ্কার পেয়েছেন ।',
];

interface Markup {
  /** Each is a template in which … stands for a word. */
  readonly inline: readonly string[];
  /** What stands before a paragraph, before each further line of it, and after it. */
  readonly blocks: readonly (readonly [string, string, string])[];
  /** Blocks in which nothing is checked. */
  readonly others: readonly string[];
  readonly comment: (text: string) => string;
}

const MARKDOWN_INLINE = ['**…**', '*…*', '[…](a.md)'];

export const MARKUP = {
  rst: {
    inline: ['**…**', '*…*', '`… <a.html>`__', ':emphasis:`…`', '… [#]_'],
    blocks: [
      ['', '', ''],
      ['- ', '  ', ''],
      ['#. ', '   ', ''],
      ['.. note:: ', '   ', ''],
      ['.. warning::\n   :name: নাম\n\n   ', '   ', ''],
      [':field: ', '    ', ''],
      ['term\n    ', '    ', ''],
      ['.. list-table::\n\n   * - ', '       ', ''],
    ],
    others: ['.. code:: python\n\n   পরিক্ষা = 1', 'Code::\n\n  পরিক্ষা\n\n  - পরিক্ষা', '.. _পরিক্ষা:', 'Title\n====='],
    comment: text => `.. ${text}\n`,
  },
  asciidoc: {
    inline: ['*…*', '_…_', '**…**', '#…#', 'https://a.org[…]', '<<a,…>>', '…footnote:[a]'],
    blocks: [
      ['', '', ''],
      ['* ', '  ', ''],
      ['. ', '', ''],
      ['TIP: ', '', ''],
      ['[NOTE]\n====\n', '', '\n===='],
      ['term:: ', '', ''],
      ['|===\n|a |', '', '\n|==='],
    ],
    others: ['[source,js]\n----\nপরিক্ষা\n\n* পরিক্ষা\n----', '// পরিক্ষা', '[[পরিক্ষা]]\n== Title'],
    comment: text => `// ${text}`,
  },
  typst: {
    inline: ['*…*', '_…_', '#strong[…]', '#link("a")[…]', '#text(fill: red)[…]', '…#footnote[a]'],
    blocks: [
      ['', '', ''],
      ['- ', '  ', ''],
      ['= Title\n', '', ''],
      ['#block(inset: 1em)[\n  ', '  ', '\n]'],
      ['#table(\n  [a],\n  [', '  ', '],\n)'],
    ],
    others: ['```\nপরিক্ষা\n\n- পরিক্ষা\n```', '#let পরিক্ষা = (\n  1,\n\n  2)', '/* পরিক্ষা\n\n*/'],
    comment: text => `// ${text}`,
  },
  org: {
    inline: ['*…*', '/…/', '_…_', '[[https://a.org][…]]', '…[fn::a]'],
    blocks: [
      ['', '', ''],
      ['- ', '  ', ''],
      ['1. ', '   ', ''],
      ['* Title\n  ', '  ', ''],
      ['#+begin_quote\n', '', '\n#+end_quote'],
    ],
    others: ['#+BEGIN_SRC sh\nপরিক্ষা\n\n- পরিক্ষা\n#+END_SRC', ': পরিক্ষা', '#+name: পরিক্ষা'],
    comment: text => `# ${text}`,
  },
  csv: { inline: [], blocks: [['1,"', '', '",a']], others: ['1,2,3'], comment: text => `# ${text}` },
  tsv: { inline: [], blocks: [['1\t"', '', '"\ta']], others: ['1\t2\t3'], comment: text => `# ${text}` },
  markdown: {
    inline: MARKDOWN_INLINE,
    blocks: [
      ['!!! note "Title"\n    ', '    ', ''],
      ['=== "Linux"\n\n    ??? tip\n        ', '        ', ''],
      ['<div markdown>\n', '', '\n</div>'],
      ['<details>\n<summary>Title</summary>\n', '', '\n</details>'],
      ['```smart\n', '', '\n```'],
      ['> ```smart\n> ', '> ', '\n> ```'],
    ],
    others: ['```js\nপরিক্ষা\n```'],
    comment: text => `<!-- ${text} -->`,
  },
} satisfies Partial<Record<Format, Markup>>;

export const OPTIONS = { proseFences: ['smart'] };

/** Words, each with a random number that says how it is marked up and whether its line ends after it. */
export const paragraph = fc
  .array(fc.constantFrom(...SENTENCES), { minLength: 1, maxLength: 3 })
  .map(sentences => sentences.join(' ').split(' '))
  .chain(words =>
    fc.array(fc.nat(19), { minLength: words.length, maxLength: words.length }).map(styles => ({ words, styles })),
  );

type Paragraph = typeof paragraph extends fc.Arbitrary<infer Value> ? Value : never;

export function write({ words, styles }: Paragraph, inline: readonly string[], margin: string): string {
  const isWord = (word = ''): boolean => /^[\u0985-\u09ff]/.test(word);
  return words
    .map((word, index) => {
      const isBare = /^[\u0981-\u09ff]+$/.test(word) && isWord(words[index + 1]);
      const wraps = styles[index] % 6 === 5 && isWord(words[index + 1]);
      const space = index === words.length - 1 ? '' : wraps ? `\n${margin}` : ' ';
      return ((isBare && inline[styles[index]]) || '…').replace('…', word) + space;
    })
    .join('');
}

/** A document, and its paragraphs as plain text. */
export function documentIn({ inline, blocks, others }: Markup): fc.Arbitrary<{ source: string; plain: string }> {
  const part = fc.tuple(paragraph, fc.constantFrom(...blocks), fc.constantFrom(...others));
  return fc.array(part, { minLength: 1, maxLength: 4 }).map(parts => ({
    source: parts
      .map(
        ([prose, [before, margin, after], other]) => `${other}\n\n${before}${write(prose, inline, margin)}${after}\n\n`,
      )
      .join(''),
    plain: parts.map(([{ words }]) => words.join(' ')).join('\n\n'),
  }));
}
