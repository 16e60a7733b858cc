import assert from 'node:assert/strict';
import { ProseReader } from '../../../server/src/formats';
import { runToEnd } from '../../../server/src/text/steps';
import { describeReaders } from './support';

describeReaders({
  markdown: [
    ['reads admonitions', '!!! note "এক `a`"\n    দুই\n\n    তিন\n\n        ক\n\nচার', ['~এক □', 'দুই', 'তিন', 'চার']],
    [
      'reads tabs, and what is nested in them',
      '=== "এক"\n\n    ???+ tip\n        দুই\n\n    ```\n    ক\n    ```',
      ['~এক', 'দুই'],
    ],
    ['reads an admonition in a list', '1. এক\n\n    !!! note\n\n        দুই', ['~এক', 'দুই']],
    ['takes exclamation marks before prose as prose', '!!! সে এল', ['!!! সে এল']],
    [
      'reads the titles of other admonitions',
      ':::tip[এক]\nদুই\n:::\n\n/// note | তিন\nচার\n///\n\n> [!NOTE] পাঁচ\n> ছয়',
      ['~এক', 'দুই', '~তিন', 'চার', '~পাঁচ', 'ছয়'],
    ],
    [
      'reads Markdown in a block of HTML',
      '<div align="center">\n# এক\n**ঢাকা**য় [সে](ক.md) `<p>খ` এল।\n```\nগ\n```\n</div>',
      ['~এক', '~ঢাকায় সে □ এল।\n□'],
    ],
    [
      'reads on after a tag that asks for Markdown',
      '<div markdown>\n```\nক\n\nখ\n```\n- এক\n</div>\n\nদুই',
      ['~এক', 'দুই'],
    ],
    ['also where its lines are indented', '<div markdown="1">\n    *এক* দুই।\n</div>', ['এক দুই।']],
    [
      'reads every style of YAML value',
      '---\ntitle: এক\n  দুই # ক\nsummary: >-\n  তিন\n  চার\nexcerpt: |\n  পাঁচ\n  ছয়\nseo:\n  description: "সাত \\"আট\\"\n    নয়"\nsubtitle: \'দশ\'\'টি\'\n---\n',
      ['~এক\nদুই', '~তিন\nচার', '~পাঁচ', '~ছয়', '~সাত "আট"\nনয়', "~দশ'টি"],
    ],
    ['takes no line of another value for a setting', '---\ncode: |\n  title: ক\ntitle: [খ]\n---\nএক', ['এক']],
    [
      'reads every style of TOML string',
      `+++\ntitle = "এক \\"দুই\\""\ndescription = """\nতিন \\\n  চার"""\ncode = '''\ntitle = "ক"\n'''\n[extra]\nsummary = '''পাঁচ'''\n+++\n`,
      ['~এক "দুই"', '~তিন চার', '~পাঁচ'],
    ],
  ],
});

describeReaders(
  {
    markdown: [
      [
        'reads the fences that are named',
        '````smart header="এক `a`"\nদুই\n```js\nক\n```\n````\n\n```js\nখ\n```',
        ['~এক □', 'দুই'],
      ],
      ['however their names are written', '```{Note}\nএক\n```\n\n~~~ {.smart}\nদুই\n~~~', ['এক', 'দুই']],
      ['and in a quotation', '> ```smart\n> এক\n> দুই\n>\n> - তিন\n> ```', ['এক\nদুই', '~তিন']],
    ],
    notebook: [['reads them too', '{"cells": [{"cell_type": "markdown", "source": "```smart\\nএক\\n```"}]}', ['এক']]],
  },
  { proseFences: ['smart', 'note'] },
);

describe('a reader of a changing document', () => {
  it('reads afresh when other fences are named', () => {
    const reader = new ProseReader('markdown');
    const count = (proseFences?: string[]) => runToEnd(reader.read('```a\nএক\n```', { proseFences })).blocks.length;
    assert.deepEqual([count(), count(['a']), count(), count([])], [0, 1, 1, 0]);
  });
});
