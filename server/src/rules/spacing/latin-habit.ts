// Many technical writers keep every ending apart from a Latin word (React এর). That is their style, and no slip.
import { wordClass } from '../../knowledge/word-classes';
import type { DocumentFacts, Reporter } from '../../rule-kit/rule';
import { normaliseWord } from '../../text/normalise';

const APART = 'latin-ending:apart',
  HYPHENATED = 'latin-ending:hyphenated';
const LATIN = /[A-Za-z]/;
const AFTER_LATIN = /[A-Za-z]([ -])([\u0980-\u09e3]+)/g;
/** A style takes so many endings apart, and so many for each one that is joined. */
const STYLE = { least: 10, forEachJoined: 10 };

export function tallyLatinEndings(text: string, reporter: Reporter): void {
  if (!LATIN.test(text)) return;
  for (const { 1: gap, 2: written } of text.matchAll(AFTER_LATIN)) {
    const ending = normaliseWord(written);
    if (wordClass('also-a-word').has(ending) || wordClass('never-alone').has(ending))
      reporter.tally(gap === '-' ? HYPHENATED : APART);
  }
}

export const mayJoinLatinEndings = (document: DocumentFacts): boolean =>
  document.count(APART) < Math.max(STYLE.least, STYLE.forEachJoined * document.count(HYPHENATED));
