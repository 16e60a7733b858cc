// What a reader tells the rules about the markup round a block.
import assert from 'node:assert/strict';
import type { Format } from '../../../server/src/formats';
import { lint } from '../../support/lint';

const rulesOn = (source: string, format: Format) => lint(source, {}, format).map(({ rule }) => rule);

describe('a line that starts with a hyphen', () => {
  const answer = '- আমি কাল হাটে যামু।\n';
  for (const format of ['plaintext', 'markdown', 'rst', 'asciidoc', 'typst', 'org'] as const) {
    it(`may be in dialect where such lines are a dialogue, in ${format}`, () =>
      assert.deepEqual(rulesOn(`- তুমি কোথায় যাবে?\n${answer}`, format), []));
    it(`may not where they are a list, in ${format}`, () => {
      assert.deepEqual(rulesOn(`- আমি আজ বাড়িতে থাকব।\n${answer}`, format), ['dialect']);
      assert.deepEqual(rulesOn(`- Git কোথায় পাব?\n${answer}`, format), ['dialect']);
    });
  }
});

describe('letters that run from one element into the next', () => {
  const inSentence = (word: string) => rulesOn(`<p>কাল আমাদের ${word} শুরু হবে।</p>`, 'html');
  it('are one word across formatting', () => {
    assert.deepEqual(inSentence('<b>পরি</b>ক্ষা'), ['spelling']);
    assert.deepEqual(inSentence('<b>পরি</b><i>ক্ষা</i>'), ['spelling']);
    assert.deepEqual(inSentence('<span style="color:red">পরি</span><span style="color:blue">ক্ষা</span>'), ['spelling']);
  });
  it('and across any elements, if the second cannot start a word', () =>
    assert.deepEqual(inSentence('<span class="a">পর</span><span class="b">িক্ষা</span>'), ['spelling']));
  it('may be two words if each is one', () => assert.deepEqual(inSentence('<b>ঢাকা</b><i>খবর</i>'), []));
  it('or if one is, and the page may set them apart', () =>
    assert.deepEqual(inSentence('<span class="a">পরি</span><span class="b">ক্ষা</span>'), []));
});
