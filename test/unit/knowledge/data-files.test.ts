import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { classOf } from '../../../server/src/knowledge/class-of';
import { holdsBeginning, lookUp, pack, wordsIn } from '../../../server/src/knowledge/packed-map';
import { DATA_FOLDER } from '../../../server/tools/data/data-file';
import { compileListedWords } from '../../../server/tools/data/listed-words';
import { compileMorphology } from '../../../server/tools/data/morphology';
import { compileRules } from '../../../server/tools/data/rules';
import { compileWordClasses } from '../../../server/tools/data/word-classes';
import { compileWordTables } from '../../../server/tools/data/word-tables';
import { temporaryFolder } from '../../support/project';

describe('server/data', () => {
  let folder: string;
  beforeEach(() => cpSync(DATA_FOLDER, (folder = temporaryFolder()), { recursive: true }));
  afterEach(() => rmSync(folder, { recursive: true }));

  const mistakes: [(folder: string) => unknown, file: string, line: string, complaint: RegExp][] = [
    [compileWordClasses, 'word-classes/time.txt', 'আজ, কাল', /no Bangla word/],
    [compileWordClasses, 'word-classes/time.txt', 'আ*জ', /only first or last/],
    [compileWordClasses, 'word-classes/time.txt', '@nothing', /no class named nothing/],
    [compileWordClasses, 'word-classes/time.txt', '@verb-of-scheduling', /takes in itself/],
    [compileWordClasses, 'word-classes/time.txt', '[kin]', /already/],
    [compileWordClasses, 'word-classes/time.txt', '[fresh]', /empty/],
    [compileWordTables, 'tables/sadhu-words.tsv', 'অদ্য\tআজ', /has a line already/],
    [compileWordTables, 'tables/sadhu-words.tsv', 'নিকট', /second column is missing/],
    [compileWordTables, 'tables/sadhu-words.tsv', 'নিকট\tকাছে\tপাশে', /too many columns/],
    [compileMorphology, 'morphology/verbs.txt', 'কর', /does not end in/],
    [compileMorphology, 'morphology/verb-endings.tsv', 'cholito\tpast\tpast\tলাম লি', /needs 5/],
    [compileMorphology, 'morphology/pronouns.tsv', 'third\tসে তাকে\t= = = =', /four cases/],
    [compileMorphology, 'morphology/irregular-stems.tsv', 'কখানো\tpast\tকখ', /not in verbs.txt/],
    [compileListedWords, 'misspellings.tsv', 'আকাংখা\tআকাঙ্ক্ষা', /listed twice/],
    [compileListedWords, 'misspellings.tsv', 'আকাঙ্ক্ষা\tইচ্ছা', /given as a right word/],
    [compileListedWords, 'misspellings.tsv', 'কখগ\tকলম\tsoon', /not one of the flags/],
    [compileListedWords, 'accepted-words.txt', 'দুই শব্দ', /not one Bangla word/],
    [compileRules, 'rules/case.rules', 'match: @nothing', /no class or table/],
  ];
  for (const [compile, file, line, complaint] of mistakes)
    it(`stops the build at ${JSON.stringify(line)} in ${file}`, () => {
      const path = join(folder, file);
      const number = readFileSync(path, 'utf8').split('\n').length;
      appendFileSync(path, `${line}\n`);
      assert.throws(() => compile(folder), complaint);
      assert.throws(() => compile(folder), new RegExp(`:${number}: `));
    });

  it('takes in a class that stands further down, and expands +', () => {
    appendFileSync(join(folder, 'word-classes/time.txt'), '[first]\nআজ+ @second\n[second]\nকাল*\n');
    assert.equal(compileWordClasses(folder).first, 'আজ আজই আজও কাল*');
  });
});

describe('a class with wildcards', () => {
  it('has the words that fit a member', () => {
    const letters = (minLength: number) => fc.string({ unit: fc.constantFrom('ক', 'খ'), minLength, maxLength: 4 });
    const star = fc.constantFrom('', '*');
    const member = fc.tuple(star, letters(1), star).map(parts => parts.join(''));
    fc.assert(
      fc.property(fc.array(member, { maxLength: 4 }), letters(0), (members, word) => {
        const fits = members.some(text => new RegExp(`^${text.replaceAll('*', '.*')}$`).test(word));
        assert.equal(classOf(members).has(word), fits);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('a packed map', () => {
  it('answers as a Map does, also for the beginnings of a word', () => {
    const word = fc.string({ unit: fc.constantFrom('ক', 'খ', 'া'), minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(fc.array(fc.tuple(word, fc.constantFrom('', 'গ', 'গ\tঘ'))), word, (entries, asked) => {
        const map = new Map(entries),
          packed = JSON.parse(JSON.stringify(pack(map)));
        assert.equal(lookUp(packed, asked), map.get(asked));
        assert.equal(lookUp(packed, asked, 1), map.get(asked[0]));
        assert.equal(
          holdsBeginning(packed, asked),
          [...map.keys()].some(key => asked.startsWith(key)),
        );
        assert.deepEqual(wordsIn(packed), [...map.keys()]);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
