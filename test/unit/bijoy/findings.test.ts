import assert from 'node:assert/strict';
import { type Format, ProseReader } from '../../../server/src/formats';
import { DocumentChecker } from '../../../server/src/linter/document-checker';
import { DEFAULT_OPTIONS } from '../../../server/src/linter/options';
import { loadModels } from '../../../server/src/model-store/model-files';
import { applyFix } from '../../../server/src/text/span';
import { RIGHT, WRONG } from '../../support/bangla';
import { lint } from '../../support/lint';
import { store } from '../../support/models';

const BIJOY = 'Avgv‡`i †`‡k A‡bK b`x Av‡Q| b`xi K_v Avwg _vgvB bv|',
  UNICODE = 'আমাদের দেশে অনেক নদী আছে। নদীর কথা আমি থামাই না।';

describe('the rule bijoy', () => {
  const layouts: [Format, (text: string) => string][] = [
    ['plaintext', text => `${RIGHT}\n\n${text}\n`],
    ['plaintext', text => `${RIGHT}\r\n${text}\r\n${RIGHT}`],
    ['plaintext', text => `${RIGHT} ${text} ${RIGHT}`],
    ['markdown', text => `${RIGHT}\n\n- ${text}\n\nPlain English follows.\n`],
    ['markdown', text => `${RIGHT}\n\n> ${text.replace(' ', '\n> ')}\n`],
    ['html', text => `<p>${RIGHT}</p><p class="bv">${text.replace(/ (\S+) /, ' <i>$1</i> ')}</p>`],
  ];
  for (const [index, [format, layout]] of layouts.entries())
    it(`gives one finding, whose fix converts the passage (${format} ${index})`, () => {
      const findings = lint(layout(BIJOY), {}, format);
      assert.deepEqual(
        findings.map(({ rule, certain, fixes }) => [rule, certain, applyFix(layout(BIJOY), fixes[0])]),
        [['bijoy', false, layout(UNICODE)]],
      );
    });

  it('finds Bijoy that is all ASCII', () => {
    assert.equal(lint(`${RIGHT}\n\nAvwg evsjvq Mvb MvB|`)[0].fixes[0].text, 'আমি বাংলায় গান গাই।');
  });

  it('keeps the other findings between its passages', () => {
    const text = `${BIJOY}\n\n${WRONG}\n\n`.repeat(3);
    assert.deepEqual(
      lint(text)
        .map(({ rule }) => rule)
        .sort(),
      ['bijoy', 'bijoy', 'bijoy', 'spelling', 'spelling', 'spelling'],
    );
  });

  it('never takes English, other languages or code for Bijoy', () => {
    const texts = [
      'Save the csv in the dev env, vs the TV. I am big on me.',
      'Smith† and Jones‡ wrote to Prof. Ivanov†at the MGMT dept.',
      'Les œuvres de Noël à Lviv coûtent très cher, ça va de soi.',
      'Die Übung für Gustav war größer als übliche Löschvorgänge.',
      'mv -v wKey.csv $env | nvm use && argv[0] = bv_size ^ ~mask',
      'QXZ3ZyBldnNqdnEgTXZiIE12Qnw= wAvb Kvj9 x86_64v2',
    ];
    assert.deepEqual(
      texts.filter(text => lint(`${RIGHT}\n\n${text}`).length > 0),
      [],
    );
  });

  it('leaves code alone, and can be turned off', () => {
    assert.deepEqual(
      lint(`${RIGHT} \`Avwg evsjvq Mvb MvB|\`\n\n\`\`\`\n${BIJOY}\n\`\`\`\n`, {}, 'markdown').filter(
        ({ rule }) => rule === 'bijoy',
      ),
      [],
    );
    assert.deepEqual(lint(`${RIGHT}\n\n${BIJOY}`, { rules: { bijoy: 'off' } }), []);
  });

  it('follows its passage as the text before it is edited', () => {
    const [checker, reader] = [new DocumentChecker(loadModels(store).models), new ProseReader('markdown')];
    for (const copies of [1, 3, 2]) {
      const text = `${`${RIGHT}\n\n`.repeat(copies)}${RIGHT}\n\n${BIJOY}\n`;
      const [{ fixes }] = checker.check(text, 'markdown', DEFAULT_OPTIONS, reader).findings;
      assert.equal(applyFix(text, fixes[0]), text.replace(BIJOY, UNICODE));
    }
  });
});
