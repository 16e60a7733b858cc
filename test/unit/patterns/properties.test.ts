import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { PatternSearch } from '../../../server/src/patterns/pattern-search';
import { isMistake, readRuleFile } from '../../../server/src/patterns/reader';
import { SearchedSentence } from '../../../server/src/patterns/searched-sentence';
import { SequenceSearch } from '../../../server/src/patterns/sequence-search';
import { WordLists } from '../../../server/src/patterns/word-lists';
import { patternOf, proposalsOf, sentenceOf } from './support';

const RUNS = { seed: 1, numRuns: 1000 };

describe('patterns: properties', () => {
  it('match as a regular expression over one letter for each word does', () => {
    const WORDS = { a: 'বই', b: 'কলম', c: 'লাল' };
    const word = fc.constantFrom(['বই', 'a'], ['কলম|লাল', '[bc]'], ['!কলম', '[^b]'], ['[]', '.'], ['[*ল* !লাল]', 'b']);
    const count = fc.constantFrom('', '', '?', '{0,2}', '{2,3}');
    const step = fc.oneof(
      { weight: 4, arbitrary: fc.tuple(word, count).map(([[ours, theirs], times]) => [ours + times, theirs + times]) },
      fc.constantFrom(['...3', '.{0,3}?'], ['<start>', '^'], ['<end>', '$']),
    );
    const steps = fc
      .tuple(fc.array(step, { maxLength: 3 }), word, fc.array(step, { maxLength: 3 }))
      .map(([x, y, z]) => [...x, y, ...z]);
    fc.assert(
      fc.property(steps, fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 9 }), (parts, letters) => {
        const file = patternOf(`match: ${parts.map(([ours]) => ours).join(' ')}`);
        const search = new SequenceSearch(file.patterns[0].sequences[0], new WordLists(file));
        const found = search.matchesIn(
          new SearchedSentence(sentenceOf(letters.map(letter => WORDS[letter]).join(' '))),
        );
        const expression = new RegExp(parts.map(([, theirs]) => theirs).join(''), 'y');
        const expected = letters.flatMap((_, from) => {
          expression.lastIndex = from;
          return expression.test(letters.join('')) ? [[from, expression.lastIndex]] : [];
        });
        assert.deepEqual(
          found.map(({ from, to }) => [from, to]),
          expected,
        );
      }),
      RUNS,
    );
  });

  it('lose no match to the index', () => {
    const step = fc.constantFrom(
      'বই',
      '*টি',
      'বই|*র',
      '@kin',
      'lemma:বই|করা|আমি',
      'lemma:@kin',
      'lemma:*ই',
      'lemma:জগৎ',
      'lemma:ব*',
      '!বই',
      'pos:verb',
      '"Git"',
    );
    const word = fc.constantFrom('বই', 'বইটি', 'জগতের', 'মায়ের', 'মা', 'করেছি', 'আমাকে', 'Git', '১০টি', ',');
    let matched = 0;
    fc.assert(
      fc.property(
        step,
        fc.option(step),
        fc.array(word, { minLength: 1, maxLength: 6 }),
        (required, optional, words) => {
          const [file, text] = [patternOf(`match: ${optional ? `${optional}? ` : ''}${required}`), words.join(' ')];
          const direct = new PatternSearch(file.patterns[0], new WordLists(file), file.name).proposalsIn(
            new SearchedSentence(sentenceOf(text)),
          );
          matched += direct.length;
          assert.deepEqual(proposalsOf(file, text), direct);
        },
      ),
      RUNS,
    );
    assert.ok(matched > 300);
  });

  it('take steps in proportion to the sentence, for a pattern that makes backtracking explode', () => {
    const file = patternOf(`match: ${'[]{0,30} '.repeat(10)} <clause-start> কলম`);
    const search = new SequenceSearch(file.patterns[0].sequences[0], new WordLists(file));
    const steps = (length: number) => {
      let count = 0;
      const searched = new SearchedSentence(sentenceOf('বই '.repeat(length)));
      searched.hasEdge = () => ++count < 0;
      assert.deepEqual(search.matchesIn(searched), []);
      return count;
    };
    assert.ok(steps(400) > 400 && steps(400) <= 31 * 401);
  });

  it('read a damaged file to a mistake at one of its lines, or to plain data that can be run', () => {
    const source = readFileSync('server/data/rules/redundancy.rules', 'utf8');
    const edit = fc.tuple(
      fc.nat(source.length),
      fc.nat(4),
      fc.constantFrom('', ...'\n []{}|!*+?@=:>".(), কa', '...2', ' or '),
    );
    const text = 'সকল বইগুলো আর সবচেয়ে বৃহত্তম দৈন্যতার শিক্ষকবৃন্দরা।';
    const outcomes = new Set<boolean>();
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), edits => {
        const damaged = edits.reduce(
          (all, [at, length, put]) => all.slice(0, at) + put + all.slice(at + length),
          source,
        );
        const result = readRuleFile({ name: 'test', text: damaged });
        outcomes.add(isMistake(result));
        if (isMistake(result))
          return assert.ok(damaged.split('\n')[result.line - 1] !== undefined && result.message.bn);
        const proposals = proposalsOf(JSON.parse(JSON.stringify(result)), text);
        assert.deepEqual(proposals, proposalsOf(result, text));
        for (const { start, end } of proposals.flatMap(proposal => [proposal, ...proposal.fixes]))
          assert.ok(0 <= start && start < end && end <= text.length);
      }),
      { ...RUNS, numRuns: 500 },
    );
    assert.equal(outcomes.size, 2);
  });
});
