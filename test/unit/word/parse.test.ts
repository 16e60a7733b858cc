import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { Element } from '../../../server/src/word/element';
import { Part } from '../../../server/src/word/xml';
import { BOLD, run, SUTONNY } from '../../support/word';

const W = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
const partOf = (body: string) => new Part('a.xml', `<w:document xmlns:w="${W}">${body}</w:document>`);

/** With its text as written, less the marks that keep it from repeating. */
function outline(part: Part, element: Element): unknown {
  const { name, attributes, text, children } = element;
  assert.ok(children.every(child => child.parent === element));
  const written = [part.startTagOf(element), part.sourceOf(element)].map(each => each.replaceAll('\t', ''));
  return [name, attributes, text, written, children.map(child => outline(part, child))];
}

describe('parsing a part', () => {
  it('reads markup that repeats as it reads it the first time', () => {
    const aRun = fc
      .tuple(fc.constantFrom('', ' ', 'Avwg', 'আমি ভাত', 'a & b', '😀'), fc.constantFrom('', BOLD, SUTONNY))
      .map(([text, properties]) => run(text, properties));
    const usual = fc.oneof(aRun, fc.constantFrom('<w:proofErr w:type="spellEnd"/>', ' ', '<w:r><w:t/></w:r>'));
    const wrappers = ['<w:p>|</w:p>', '<!-- | -->', '<![CDATA[|]]>', '<w:p xmlns:w="other">|</w:p>', '|'];
    const group = fc
      .tuple(fc.constantFrom(...wrappers), fc.array(usual, { maxLength: 6 }))
      .map(([wrapper, content]) => wrapper.replace('|', content.join('')));
    fc.assert(
      fc.property(fc.array(group, { maxLength: 12 }), groups => {
        const body = groups.join('');
        // A tab in a tag changes nothing, but the library then reads it all.
        const unusual = body.replace(/<!\[CDATA\[.*?\]\]>|<\/w:r>|<w:proofErr/g, tag =>
          tag.startsWith('<!') ? tag : tag.replace(/>?$/, '\t$&'),
        );
        const [quick, slow] = [body, unusual].map(partOf);
        assert.deepEqual(outline(quick, quick.root), outline(slow, slow.root));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('refuses what is not well-formed among repeats', () => {
    for (const fault of ['</w:r>', '<w:r>', run('a').replace('>a<', '>&a<'), '<w:proofErr w:type=a/>'])
      assert.throws(() => partOf(run('a') + run('b') + fault + run('c')), /not well-formed/);
  });
});
