import assert from 'node:assert/strict';
import { type Format, readProse } from '../../../server/src/formats';
import { codeSyntax } from '../../../server/src/formats/code';
import { describeReaders, read } from './support';

// In each, a place where a part could end lies inside something that goes on.
describeReaders({
  html: [
    ['keeps a comment whole', '<!-- <p>ক --><p>এক', ['এক']],
    ['keeps a script and a tag whole', '<script>a = "<p>ক"</script><img src="<p>খ"><p>এক', ['এক']],
    ['keeps template code whole', '<?php echo "<p>ক" ?><p>এক {{ a("<p>খ") }}', ['এক □']],
    ['keeps another language whole', '<div lang="as"><p>ক</p><p>খ</p></div><p>এক', ['এক']],
  ],
  xml: [
    ['keeps mixed content whole', '<s>এক <x/> <c>দুই</c> তিন</s><!-- </s>ক --><s>চার</s>', ['~এক □ দুই তিন', '~চার']],
  ],
  latex: [
    ['keeps a listing whole', '\\begin{verbatim}\nক\n\nখ\n\\end{verbatim}\n\nএক', ['এক']],
    ['keeps a definition whole', '\\newcommand{\\a}{ক\n\nখ}\n\nএক', ['এক']],
    [
      'knows that it is still in a list',
      '\\begin{itemize}\n\\item এক\n\nদুই\n\\end{itemize}\n\nতিন',
      ['~এক', '~দুই', 'তিন'],
    ],
  ],
  notebook: [
    [
      'takes no output for a cell',
      '{"cells":[{"cell_type":"code","outputs":[{"id":1},{"cell_type":"markdown","source":"ক"}]},{"cell_type":"markdown","source":"এক"}]}',
      ['এক'],
    ],
  ],
  javascript: [
    ['keeps a template whole', 'a = `এক।\n\nb // দুই`;\n/*\nc("\nতিন।\n*/', ['এক।', '~b // দুই', 'c("\nতিন।']],
    [
      'knows the tags that are open',
      'a = <div>\n<A\n b="এক"\n>\nদুই\n<b>তিন</b>\n</A>\n{c(\nক,\n"চার")}\nপাঁচ\n</div>;\nখ',
      ['~এক', '~দুই\nতিন', '~চার', '~পাঁচ'],
    ],
    ['keeps a tag whole that follows text', 'a = <p>এক <a b={() => c} d={{\ne: 1,\n}}>দুই</a></p>', ['~এক', '~দুই']],
  ],
  yaml: [
    [
      'keeps a block and a string whole',
      'a:\n  b: |\n    c: এক\n  d: "দুই\n    e: তিন"\n  f:\n  - চার\n    পাঁচ',
      ['~c: এক', '~দুই\ne: তিন', '~চার\nপাঁচ'],
    ],
    ['knows that it is still in brackets', 'a: {\n  b: এক, গ: দুই\n}', ['~এক', '~দুই']],
  ],
});

describe('a string or a comment of several lines', () => {
  const cases: readonly (readonly [Format, opener: string, closer: string])[] = [
    ['cpp', 'R"(', ')"'],
    ['csharp', '@"', '"'],
    ['dart', "'''", "'''"],
    ['go', '`', '`'],
    ['java', '"""', '"""'],
    ['kotlin', '"""', '"""'],
    ['lua', '[[', ']]'],
    ['lua', '--[[', ']]'],
    ['php', "<<<'TEXT'", 'TEXT;'],
    ['python', '"""', '"""'],
    ['ruby', '<<~TEXT', 'TEXT'],
    ['rust', 'r#"', '"#'],
    ['shellscript', '<<end', 'end'],
    ['sql', "'", "'"],
    ['swift', '"""', '"""'],
    ['toml', '"""', '"""'],
  ];
  for (const [format, opener, closer] of cases)
    it(`is read to its end after ${opener} in ${format}`, () =>
      assert.deepEqual(read(format, `a = ${opener}\n\nসে এল।\n\n${closer}\nক`), ['সে এল।']));
});

describe('JSX whose tags are never closed', () => {
  it('is read whole, in parts of bounded length', () => {
    const source = `a = (\n${'<div>এক, দুই;\n'.repeat(2000)}`;
    const lengths = Array.from(codeSyntax('javascript').cut(source, ''), ({ length }) => length);
    assert.ok(Math.max(...lengths) < 10_000);
    assert.equal(readProse(source, 'javascript').blocks.length, 2000);
  });
});
