import assert from 'node:assert/strict';
import fc from 'fast-check';
import { editsOfFile } from '../../../server/src/bijoy/file-edits';
import { type Format, FORMATS } from '../../../server/src/formats';
import { applyFixes } from '../../../server/src/linter/fix-all';
import { RIGHT } from '../../support/bangla';
import { lint } from '../../support/lint';
import { converter } from './support';

const BIJOY = 'Avgv‡`i †`‡k A‡bK b`x Av‡Q| Avwg _vgvB bv, Zviv `~‡i hv‡e|',
  UNICODE = 'আমাদের দেশে অনেক নদী আছে। আমি থামাই না, তারা দূরে যাবে।';
const escaped = (text: string) => text.replace(/[†‡]/g, mark => `\\u${mark.charCodeAt(0).toString(16)}`);

/** Each has keys, numbers or code that spell something in Bijoy too. */
const FILES: [format: Format, layout: (text: string) => string, written?: string][] = [
  ['csv', text => `id,t,n\n1,${RIGHT},3\n2,"${text}",40\n`],
  ['tsv', text => `1\t${RIGHT}\n2\t${text}\t40\n`],
  ['json', text => `{"a": "${RIGHT}", "n": 12,\n"b": "${text}",\n"c": 5}`],
  ['json', text => `{"a": "${RIGHT}", "b": "%d ${text}\\n{name}"}`, escaped(BIJOY)],
  ['yaml', text => `a: ${RIGHT}\nb: ${text}\nc: 4\n`],
  ['po', text => `msgid "a"\nmsgstr "${RIGHT}"\n\nmsgid "me"\nmsgstr "${text}"\n`],
  ['properties', text => `a=${RIGHT}\nb=${text}\n`],
  ['fluent', text => `a = ${RIGHT}\nb = { $n } ${text}\n`],
  ['strings', text => `"a" = "${RIGHT}";\n"b" = "${text} %@";\n`],
  ['subtitles', text => `1\n00:00:01,000 --> 00:00:02,000\n${text}\n\n2\n00:00:03,000 --> 00:00:04,000\n${RIGHT}\n`],
  ['html', text => `<p>${RIGHT}</p><p>${text}</p>`, BIJOY.replaceAll('†', '&dagger;').replaceAll('‡', '&#8225;')],
  ['markdown', text => `---\norder: 2\n---\n${RIGHT}\n\n1. ${text.replace('| ', '| `i` ').replace('। ', '। `i` ')}\n`],
  ['rst', text => `${RIGHT}\n\n${text.replace(/[|।] /, '$&``i = 2`` ')}\n\n.. image:: a.png\n   :width: 200\n`],
  ['asciidoc', text => `${RIGHT}\n\n${text}\n\n[cols=2]\n|===\n|===\n`],
  ['org', text => `${RIGHT}\n\n${text.replace(/[|।] /, '$&~i = 2~ ')}\n`],
  ['typst', text => `${RIGHT}\n\n${text}\n#v(2em)\n`],
  ['latex', text => `${RIGHT}\n\n${text}\n\\vspace{2cm}\n`],
];

describe('Bijoy in each format', () => {
  const converted = (text: string, format: Format) => applyFixes(text, editsOfFile(text, format, converter));

  for (const [index, [format, layout, written = BIJOY]] of FILES.entries()) {
    it(`is converted, and nothing else is (${format} ${index})`, () => {
      assert.equal(converted(layout(written), format), layout(UNICODE));
    });

    it(`gets one finding, whose fix converts it (${format} ${index})`, () => {
      const findings = lint(layout(written), {}, format).filter(({ rule }) => rule === 'bijoy');
      assert.deepEqual(
        findings.map(({ fixes }) => applyFixes(layout(written), fixes)),
        [layout(UNICODE)],
      );
    });
  }

  const CONVERSIONS: [Format, string, string][] = [
    ['csv', 'id|t|n\n2|Avwg hve|7\n3|bv|\n', 'id|t|n\n2|আমি যাব|7\n3|না|\n'],
    ['markdown', '| bvg | Avwg hve| |\n|-|-|\n', '| নাম | আমি যাব। |\n|-|-|\n'],
    ['typst', 'Zvi †Q‡j bex` Avm‡e|\n\nAvwg hve|', 'তার ছেলে নবীদ আসবে।\n\nআমি যাব।'],
    ['html', '<p>Avwg †<b>K</b></p>', '<p>আমি কে<b></b></p>'],
    ['latex', '\\textbf{Avwg} hve|\\label{Avwg}', '\\textbf{আমি} যাব।\\label{Avwg}'],
    ['javascript', '// Avwg hve|\nlet i = 1 | 2, b = `Avwg hve`;', '// আমি যাব।\nlet i = 1 | 2, b = `আমি যাব`;'],
  ];
  for (const [format, bijoy, unicode] of CONVERSIONS)
    it(`is told from the marks of ${format}`, () => assert.equal(converted(bijoy, format), unicode));

  it('gives edits that never overlap, and keeps every line', () => {
    const unit = fc.constantFrom(
      ...BIJOY.split(' '),
      ...' \n\n"=:,|*_`[](){}<>#\\',
      '&amp;',
      '\\u2021',
      '<b>',
      '[^a]',
      RIGHT,
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), fc.constantFrom(...FORMATS), (text, format) => {
        const edits = editsOfFile(text, format, converter);
        assert.ok(edits.every(({ start }, index) => start >= (edits[index - 1]?.end ?? 0)));
        assert.equal(applyFixes(text, edits).split('\n').length, text.split('\n').length);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('gets no fix in a file that spells its Bangla as escapes', () => {
    const findings = lint(`a=\\u0986\\u09ae\\u09bf\nb=${escaped(BIJOY)}\n`, {}, 'properties');
    assert.deepEqual(
      findings.map(({ rule, fixes }) => [rule, fixes]),
      [['bijoy', []]],
    );
  });
});
