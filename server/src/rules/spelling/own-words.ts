// A wrong form is mended unseen only in the author's own present-day prose. Speech, verse and examples keep theirs.
import type { Block } from '../../formats/prose';
import { wordClass, type WordClassName } from '../../knowledge/word-classes';
import type { DocumentFacts, Proposal, Reporter, Sentence } from '../../rule-kit/rule';
import { isDialogue, isNarration } from '../../rule-kit/speech';
import { type Cursor, wordsOf } from '../../syntax/cursor';
import { lazy } from '../../text/memo';
import { withUsualLetters } from '../../text/normalise';

export type Certainty = Pick<Proposal, 'certain' | 'certainIn'>;

export const UNCERTAIN: Certainty = {};

const AS_WRITTEN_TAG = 'spelt-on-purpose';
const anyOf = (name: WordClassName): string => [...wordClass(name)].join('|').replaceAll('’', "['’]");
const signOfPurpose = lazy(
  () => new RegExp(`${anyOf('about-spelling')}|(?:${anyOf('ends-old-verb')})(?![\\u0980-\\u09e3])`),
);

/** One block may show that its whole document is about spelling, or is an old one. */
export function tallySpellingOnPurpose({ text }: Pick<Block, 'text'>, reporter: Reporter): void {
  if (signOfPurpose().test(withUsualLetters(text))) reporter.tally(AS_WRITTEN_TAG);
}

/** Fewer words are a label, an example or a line of verse. */
const MIN_WORDS = 5;
/** In code units. Prose is wrapped at a greater width. */
const LINE_OF_VERSE = 45;
/** A document with a larger share of sadhu sentences is old, or quotes what is. */
const MAX_SADHU_SHARE = 0.03;

function isPlainProse({ kind, text, tokens }: Sentence): boolean {
  const words = wordsOf(tokens).filter(word => word.kind === 'word');
  const lines = withUsualLetters(text).split('\n');
  return (
    kind === 'paragraph' &&
    tokens.at(-1)?.kind === 'end' &&
    (lines.length === 1 || lines.some(line => line.length > LINE_OF_VERSE)) &&
    words.length >= MIN_WORDS &&
    !words.some(word => word.isIn('only-in-verse') || word.isIn('poetic'))
  );
}

function isPresentDayProse(document: DocumentFacts): boolean {
  const sadhu = document.count('register:sadhu');
  return (
    document.register === 'cholito' &&
    // The second count changes with every sentence, and whatever asks for it is weighed again.
    (sadhu === 0 || sadhu <= MAX_SADHU_SHARE * document.count('register:cholito')) &&
    document.count(AS_WRITTEN_TAG) === 0 &&
    !isDialogue(document)
  );
}

/** The next mark closes a quotation, though the tokeniser saw none open, or parts a name from its ending. */
const QUOTATION_CLOSES = /^[^"'“”‘’]*(?:[”’]|(?<!\s)["'])/;

/** Certain, if the word stands in such prose and `alsoIf` holds. */
export function inOwnWords(
  sentence: Sentence,
  word: Cursor,
  alsoIf: (document: DocumentFacts) => boolean = () => true,
): Certainty {
  if (word.quoted || QUOTATION_CLOSES.test(sentence.text.slice(word.start)) || !isPlainProse(sentence))
    return UNCERTAIN;
  const isTold = isNarration(sentence);
  return { certain: true, certainIn: document => isTold(document) && isPresentDayProse(document) && alsoIf(document) };
}
