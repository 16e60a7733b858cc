import type { LintOptions } from '../../linter/options';
import { analyseVerb } from '../../morphology/verbs';
import { append } from '../../text/append';
import { inflectionsOf } from '../../translation/english/inflection';
import type { Side, Sides } from '../message';
import { quoted } from '../messages';
import { type Problem, wholeOf } from '../pair';
import { CLASSES, type Word, wordsIn } from '../words';

interface Term {
  readonly english: string;
  readonly bangla: string;
  readonly isVerb: boolean;
  readonly keys: readonly string[];
  readonly banglaKeys: readonly string[];
}

const keysOf = (text: string): string[] => wordsIn(text).map(({ key }) => key);

/** The word itself, and what it may be the plural or a tense of. */
function lemmasOf({ key }: Word, isVerb: boolean): string[] {
  const inflections = inflectionsOf(key).filter(({ tag }) => (isVerb ? tag.startsWith('V') : tag === 'NNS'));
  return [key.replace(/'s$/, ''), ...inflections.map(({ lemma }) => lemma)];
}

/** A noun of the glossary says nothing of the verb that is spelt like it, nor a verb of the noun. */
function isOtherPartOfSpeech({ isVerb }: Term, words: readonly Word[], at: number, end: number): boolean {
  const [before = '', after = ''] = [words[at - 1]?.key, words[end]?.key];
  if (isVerb) return CLASSES['english-determiner'].has(before);
  const isOrder = at === 0 && CLASSES['english-command'].has(words[0].key) && end === 1;
  return (
    isOrder || CLASSES['english-before-verb'].has(before) || (at === 0 && CLASSES['english-determiner'].has(after))
  );
}

/** With any ending, and whether its words are joined or apart. The করা of a verb may give way to হওয়া or to nothing. */
function hasBanglaOf({ banglaKeys, isVerb }: Term, { words }: Side): boolean {
  const last = banglaKeys[banglaKeys.length - 1];
  const isConjugated = analyseVerb(last).some(({ lemma }) => lemma === last);
  if (
    isConjugated &&
    banglaKeys.length === 1 &&
    words.some(({ key }) => analyseVerb(key).some(({ lemma }) => lemma === last))
  )
    return true;
  const stem = (isVerb && isConjugated && banglaKeys.length > 1 ? banglaKeys.slice(0, -1) : banglaKeys).join('');
  const text = words.map(({ key }) => key).join('');
  // An ending may change the last letter of a stem (জগৎ, জগতের), and a participle its ending (সংরক্ষণ, সংরক্ষিত).
  return [stem.replace(/[ৎং্]$/, ''), stem.replace(/[ণন]$/, 'িত')].some(form => text.includes(form));
}

/** It stands in the translation as a name or part of one: Windows, Google Password Manager. */
function isKeptAsName({ keys: [first] }: Term, { words, plain }: Side): boolean {
  const isName = (word?: Word): boolean => word !== undefined && /[A-Z]/.test(plain[word.start]);
  return words.some(
    (word, at) =>
      word.key.startsWith(first) &&
      isName(word) &&
      (word.key !== first || isName(words[at - 1]) || isName(words[at + 1])),
  );
}

/** Finds the terms of a glossary that a translation puts otherwise. */
export class Glossary {
  /** By the first word; longest first. */
  private readonly terms = new Map<string, Term[]>();

  constructor(glossary: LintOptions['glossary']) {
    const terms = Object.entries(glossary).map(([term, bangla]): Term => {
      const english = term.replace(/^to\s+/, '');
      return { english, bangla, isVerb: english !== term, keys: keysOf(english), banglaKeys: keysOf(bangla) };
    });
    for (const term of terms.sort((a, b) => b.keys.length - a.keys.length))
      if (term.keys.length > 0 && term.banglaKeys.length > 0) append(this.terms, term.keys[0], term);
  }

  check({ source, target }: Sides): Problem[] {
    const broken = new Set<Term>();
    for (let at = 0; at < source.words.length && this.terms.size > 0;) {
      const found = this.termsAt(source.words, at);
      const end = at + (found[0]?.keys.length ?? 1);
      const meant = found.filter(term => !isOtherPartOfSpeech(term, source.words, at, end));
      if (meant.length > 0 && !found.some(term => hasBanglaOf(term, target) || isKeptAsName(term, target)))
        broken.add(meant[0]);
      at = end;
    }
    if (broken.size === 0) return [];
    const list = [...broken].map(({ english, bangla }) => `${quoted(english)} → ${quoted(bangla)}`).join(', ');
    const message = { en: `The glossary has ${list}.`, bn: `পরিভাষাকোষে আছে ${list}।` };
    return [{ rule: 'glossary', check: 'check-glossary', ...wholeOf(target.text), message }];
  }

  /** The longest that start here. A noun and a verb may both fit. */
  private termsAt(words: readonly Word[], at: number): Term[] {
    const firsts = new Set([...lemmasOf(words[at], true), ...lemmasOf(words[at], false)]);
    const fitting = [...firsts]
      .flatMap(key => this.terms.get(key) ?? [])
      .filter(({ keys, isVerb }) =>
        keys.every((key, index) => words[at + index] && lemmasOf(words[at + index], isVerb).includes(key)),
      );
    const longest = Math.max(...fitting.map(({ keys }) => keys.length));
    return fitting.filter(({ keys }) => keys.length === longest);
  }
}
