import assert from 'node:assert/strict';
import { formatOf } from '../../../server/src/formats';
import { fixed, marked, read } from './support';

describe('Fluent', () => {
  it('is known by its extension', () => assert.equal(formatOf({ path: 'bn/main.ftl' }), 'fluent'));

  it('reads values, attributes, terms and comments, and no placeable', () => {
    const source = `# বোতামের লেখা\n-app = খাতা\nsave = { -app } থেকে <b>{ $name }</b> রাখুন\n    .title = এখনই রাখুন\n`;
    assert.deepEqual(read('fluent', source), ['~বোতামের লেখা', '~খাতা', '~□ থেকে □ রাখুন', '~এখনই রাখুন']);
  });

  it('joins the lines of a value, with either line end', () => {
    const source = 'a =\n    আমরা কাল\n    বাড়ি যাব।\nb = ঠিক আছে\n';
    for (const written of [source, `\ufeff${source.replaceAll('\n', '\r\n')}`]) {
      assert.deepEqual(read('fluent', written), ['আমরা কাল\nবাড়ি যাব।', '~ঠিক আছে']);
      assert.equal(fixed('fluent', written, 'বাড়ি', 'ঢাকা'), written.replace('বাড়ি', 'ঢাকা'));
    }
  });

  it('reads each variant on its own', () => {
    const source = 'a = আপনার { $n ->\n    [one] একটি বই\n   *[other] { $n }টি বই\n} আছে।\n';
    assert.deepEqual(read('fluent', source), ['আপনার □ আছে।', '~একটি বই', '~□টি বই']);
    assert.match(marked('fluent', source, 'একটি'), /\[one\] ⟦একটি⟧ বই/);
  });

  it('reads a half-typed entry, and those after it', () => {
    assert.deepEqual(read('fluent', 'a = বই পড়ুন { $\nb = ঠিক আছে\n'), ['~বই পড়ুন { $', '~ঠিক আছে']);
  });

  it('declines a fix that would be read as syntax', () => {
    assert.equal(fixed('fluent', 'a =\n    বই পড়ুন\n', 'বই', '[বই]'), undefined);
    assert.equal(fixed('fluent', 'a = বই পড়ুন\n', 'বই', 'বই {'), undefined);
  });
});

describe("Apple's .strings", () => {
  it('is known by its extension', () => assert.equal(formatOf({ path: 'bn.lproj/Localizable.strings' }), 'strings'));

  it('reads values and comments, and no key', () => {
    const source = '/* প্রথম পাতা */\n"নাম" = "%@ এসেছেন।";\nOK /* = */ = "ঠিক \\"আছে\\""; // "a" = "b"\n"খালি";\n';
    assert.deepEqual(read('strings', source), ['~প্রথম পাতা', '□ এসেছেন।', '~ঠিক "আছে"']);
  });

  it('reads and writes \\U escapes', () => {
    const source = '"a" = "\\U09AC\\U0987";';
    assert.deepEqual(read('strings', source), ['~বই']);
    assert.equal(fixed('strings', source, 'বই', 'মই'), '"a" = "\\U09AE\\U0987";');
  });

  it('declines a fix that would end the string', () => {
    assert.equal(fixed('strings', '"a" = "বই পড়ুন";', 'বই', '"বই"'), undefined);
  });
});
