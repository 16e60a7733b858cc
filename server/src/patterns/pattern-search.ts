import type { Proposal } from '../rule-kit/rule';
import { tokenise } from '../text/sentences';
import type { Fix, Span } from '../text/span';
import { MatchValues } from './match-values';
import { FIX, type FixRecipe, type Range, RULE_FILE_ENDING, type RunnablePattern, type Template } from './rule-file';
import type { SearchedSentence } from './searched-sentence';
import { type Match, type Places, SequenceSearch, type Stretch } from './sequence-search';
import type { WordLists } from './word-lists';

/** A fix, and the tokens that it replaces with `words`. */
interface Mend extends Stretch {
  readonly fix: Fix;
  readonly words: string;
}

const SPACES = /\s+/g;
const DOUBLED_SPACES = / {2,}/g;
const PART_OF_WORD = /[\p{L}\p{M}\p{N}]/u;
/** In a message, for a word that could not be formed. */
const GAP = '…';

function stretchOf(match: Match, range: Range | undefined): Stretch {
  const [first = match, last = match] = range?.map(name => match.captures.get(name)) ?? [];
  return { from: first.from, to: last.to };
}

/** A deleted word takes the space after it along, or else the one before it, unless its neighbours would then touch. */
function deletion(text: string, { start, end }: Span): Fix {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const [spaceBefore, spaceAfter] = [start - before.trimEnd().length, after.length - after.trimStart().length];
  const clings = spaceBefore === 0 && PART_OF_WORD.test(before.slice(-1));
  if (spaceAfter > 0) return { start, end: clings ? end : end + spaceAfter, text: '' };
  return { start: PART_OF_WORD.test(after.charAt(0)) ? start : start - spaceBefore, end, text: '' };
}

/** Turns one pattern's matches into proposals. */
export class PatternSearch {
  private readonly searches: readonly SequenceSearch[];
  private readonly exceptions: readonly SequenceSearch[];

  constructor(
    private readonly pattern: RunnablePattern,
    private readonly lists: WordLists,
    private readonly fileName: string,
  ) {
    this.searches = pattern.sequences.map(sequence => new SequenceSearch(sequence, lists));
    this.exceptions = pattern.exceptions.map(({ sequence }) => new SequenceSearch(sequence, lists));
  }

  /** They never overlap: of two that would, the one from the earlier `match` line stays, and then the one that starts first. */
  proposalsIn(searched: SearchedSentence, lines?: ReadonlyMap<number, Places>): Proposal[] {
    const matches = this.searches.flatMap((search, line) =>
      lines && !lines.has(line) ? [] : search.matchesIn(searched, lines?.get(line)),
    );
    if (matches.length === 0) return [];
    const barred = new Uint8Array(searched.words.length);
    for (const search of this.exceptions)
      for (const { from, to } of search.matchesIn(searched)) barred.fill(1, from, to);
    return matches.flatMap(match => {
      const { from, to } = stretchOf(match, this.pattern.underline);
      const proposal = barred.subarray(from, to).includes(1) ? undefined : this.proposalFor(searched, match);
      if (proposal) barred.fill(1, from, to);
      return proposal ?? [];
    });
  }

  private proposalFor(searched: SearchedSentence, match: Match): Proposal | undefined {
    const { comparisons, underline, fixes, likeliestFirst, gain, confidence, message, register } = this.pattern;
    const values = new MatchValues(searched, match, this.lists);
    const span = values.spanOf(stretchOf(match, underline));
    if (!span || !comparisons.every(comparison => values.holds(comparison))) return undefined;

    const mends = this.mendsFor(searched, match, values);
    const gainOf = ({ from, to, words }: Mend): number =>
      searched.sentence.gain(
        from,
        to,
        tokenise(words).map(({ key }) => key),
      );
    if (likeliestFirst) {
      const gains = new Map(mends.map(mend => [mend, gainOf(mend)]));
      mends.sort((a, b) => (gains.get(b) ?? 0) - (gains.get(a) ?? 0));
    }
    const first = mends.at(0);
    // Where the right form cannot be made, the words were not what the pattern took them for.
    if (fixes.length > 0 && (!first || (gain !== undefined && gainOf(first) < gain))) return undefined;

    const given = new Map([[FIX, first?.words ?? '']]);
    const say = (template: Template): string =>
      template
        .map(part => values.texts([part], given).at(0) ?? GAP)
        .join('')
        .replace(SPACES, ' ');
    return {
      ...span,
      confidence,
      pattern: `${this.pattern.name} in ${this.fileName}${RULE_FILE_ENDING}`,
      fixes: mends.map(({ fix }) => fix),
      message: { en: say(message.en), bn: say(message.bn) },
      holds: register && (document => document.register === register),
    };
  }

  /** Without repeats, and without any that would change nothing. */
  private mendsFor({ sentence: { text } }: SearchedSentence, match: Match, values: MatchValues): Mend[] {
    const mendsBy = ({ target = this.pattern.underline, template }: FixRecipe): Mend[] => {
      const stretch = stretchOf(match, target);
      const span = values.spanOf(stretch);
      if (!span) return [];
      if (!template) return [{ ...stretch, words: '', fix: deletion(text, span) }];
      // An optional word that is absent leaves its space behind.
      return values
        .texts(template)
        .map(words => words.replace(DOUBLED_SPACES, ' ').trim())
        .filter(words => words !== text.slice(span.start, span.end).normalize('NFC'))
        .map(words => ({ ...stretch, words, fix: { ...span, text: words } }));
    };
    return [...new Map(this.pattern.fixes.flatMap(mendsBy).map(mend => [JSON.stringify(mend.fix), mend])).values()];
  }
}
