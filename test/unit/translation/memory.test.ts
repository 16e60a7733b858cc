import assert from 'node:assert/strict';
import type { LintOptions } from '../../../server/src/linter/options';
import { TranslationMemory } from '../../../server/src/translation/memory';
import { bareTranslator } from './support';

function draft(english: string, pairs: Record<string, string>, options: Partial<LintOptions> = {}): string {
  const memory = new TranslationMemory(Object.entries(pairs).map(([source, bangla]) => ({ english: source, bangla })));
  return bareTranslator(options).remembering(memory).translate(english).drafts.at(0) ?? '';
}

describe('a project’s translation memory', () => {
  it('gives its own translation of the same string, even one that the rules decline', () => {
    assert.equal(draft(' the  of and ', { 'The of and': 'যা তা' }), ' যা তা ');
  });

  it('keeps the line breaks of a string that breaks alike', () => {
    const pairs = { 'Oh no!\nIt broke.': 'হায়!\nসব শেষ।' };
    assert.deepEqual(
      [draft('Oh no!\nIt broke.', pairs), draft('Oh no! It broke.', pairs)],
      ['হায়!\nসব শেষ।', 'হায়! সব শেষ।'],
    );
  });

  it('gives the sentences of its strings', () => {
    assert.equal(draft('It broke. I eat rice.', { 'Oh no! It broke.': 'হায়! সব শেষ।' }), 'সব শেষ। আমি ভাত খাই।');
  });

  it('takes no string with another placeholder or end mark for the same', () => {
    assert.match(draft('Delete {Name}', { 'Delete {name}': '{name} বাদ' }), /\{Name\}/);
    assert.match(draft('Delete the file?', { 'Delete the file.': 'বাদ দিন।' }), /\?$/);
  });

  it('takes the commonest of several translations, and none that was left in English', () => {
    const memory = new TranslationMemory(
      ['খুলুন', 'Open', 'Open', 'Open', 'মেলুন', 'মেলুন'].map(bangla => ({ english: 'Open', bangla })),
    );
    assert.equal(memory.exact('Open'), 'মেলুন');
  });

  it('repeats no faulty translation, and judges only those that it would repeat', () => {
    const judged: string[] = [];
    const memory = new TranslationMemory(
      [
        ['Open 2. Close it.', '৩ খুলুন। ওটা বুজুন।'],
        ['Close it.', 'এটা বন্ধ করুন।'],
        ['Save', 'রাখুন'],
      ].map(([english, bangla]) => ({
        english,
        bangla,
        isFaulty: () => judged.push(english) > 0 && bangla.includes('৩'),
      })),
    );
    assert.deepEqual([memory.exact('Open 2. Close it.'), memory.exact('Close it.')], [undefined, 'এটা বন্ধ করুন।']);
    assert.ok(!judged.includes('Save'));
  });

  it('inflects the terms of its labels', () => {
    assert.match(
      draft('The bookmarks could not be saved.', { Bookmark: 'পত্রচিহ্ন', Save: 'জমা করুন' }),
      /^পত্রচিহ্ন\S* জমা করা/,
    );
  });

  it('learns terms from within its longer strings', () => {
    const pairs = {
      'Open the folder now': 'এখনই মোড়কটি খুলুন',
      'This folder is empty': 'এই মোড়ক খালি',
      'Open the file now': 'এখনই ফাইলটি খুলুন',
      'This file is empty': 'এই ফাইল খালি',
    };
    assert.match(draft('Delete the folder.', pairs), new RegExp('^মোড়ক'.normalize('NFC')));
  });

  it('learns a term without the ending that its strings always give it', () => {
    const pairs = {
      'Search in this file': 'এই ফাইলে খুঁজুন',
      'Name of the file': 'ফাইলের নাম',
      'Errors in every file': 'সব ফাইলে ভুল',
    };
    assert.match(draft('The file was not found.', pairs), /^ফাইল(টি)? /);
  });

  it('comes before the stock labels, and after the glossary', () => {
    assert.equal(draft('Comments', { Comment: 'টিপ্পনী' }).slice(0, 7), 'টিপ্পনী');
    assert.match(draft('Delete the folder.', { Folder: 'থলে' }, { glossary: { folder: 'খোপ' } }), /^খোপ/);
  });
});
