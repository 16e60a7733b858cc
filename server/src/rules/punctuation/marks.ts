import type { Block } from '../../formats/prose';
import { isStray, replacements } from '../../rule-kit/proposals';
import type { Message, Reporter } from '../../rule-kit/rule';
import { enclosureProblems } from './enclosures';
import { mixedScriptProblems } from './mixed-script';
import { type Problem, SPACE_IN_BRACKET } from './problem';

const MESSAGES = {
  spaceBefore: { en: 'No space comes before this mark.', bn: 'এই যতিচিহ্নের আগে ফাঁক থাকে না।' },
  spaceAfter: { en: 'A space comes after this mark.', bn: 'এই যতিচিহ্নের পরে একটি ফাঁক থাকে।' },
  doubled: { en: 'One mark is enough here.', bn: 'এখানে একটি যতিচিহ্নই যথেষ্ট।' },
  lookalike: { en: 'This character only looks like the danda (।).', bn: 'চিহ্নটি দেখতে দাঁড়ির মতো হলেও দাঁড়ি (।) নয়।' },
  ellipsis: { en: 'An ellipsis has three dots.', bn: 'কথা অসমাপ্ত বোঝাতে তিনটি বিন্দু বসে।' },
  twoDots: {
    en: 'A sentence ends in a danda (।), and an ellipsis has three dots.',
    bn: 'বাক্যের শেষে দাঁড়ি (।) বসে, আর কথা অসমাপ্ত বোঝাতে তিনটি বিন্দু।',
  },
  dash: { en: 'Use a dash (—) in place of several hyphens.', bn: 'একাধিক হাইফেনের বদলে ড্যাশ (—) বসে।' },
  bracket: SPACE_IN_BRACKET,
} satisfies Record<string, Message>;

/** A run of marks, with any spaces inside it. Full stops and bars need their sentence to be judged, so they count only in company. */
const MARKS = /[।৷,;?!](?: *[।৷,;?!|]|-(?!-))*|\.{2,}|-{2,}|:-?|\( | \)|\|(?=[অ-হ])/g;

/** Some texts type every dash as two hyphens. */
const HYPHENS = 'punctuation:hyphens';

/** Verse that is set as paragraphs shows itself by closing one stanza after another with two dandas. */
const COUPLETS = 'punctuation:couplets';
const COUPLETS_OF_A_POEM = 2;

const BANGLA = /[\u0980-\u09e3\u200c\u200d]/;
const LETTER = /[অ-হ\u09dc-\u09df]/;
const WORD_END = /[\u0980-\u09ef\u200c\u200d)”’]/;

/** A Latin word, code, a placeholder or a closing mark. */
const OTHER_END = /[A-Za-z0-9\ufffc%\]"']/;
const BANGLA_FOLLOWS = /^\s*[অ-হ]/;
/** A Latin word, a year or a number with its ending. A shorter number may be that of a footnote. */
const OTHER_START = /^(?:[A-Za-z]{2}|\p{Nd}{3}|\p{Nd}+[অ-হ])/u;
const START_REACH = 6;
const AFTER_VERSE = /^ ?[)”’"'০-৯]/;

const LINE_END = /^ *(?:\n|$)/;

const FILLERS = /[ -]/g;
const DANDA_LOOKALIKES = /[৷|]/g;
const MEANT_PAIR = /^(?:\?!|!\?|[?!],)$/;
const SPACE = /[ \n\u00a0]/;
const DIGIT = /[০-৯]/;
const ENDS_CLAUSE = /[।,?!]/;
const EMPHATIC_RUN = /^[?!]+$/;
const SMILEY_MOUTH = /[)(DP]/;
const ALL_BANGLA = /^[\u0980-\u09e3]+$/;

const CONFIDENCE = {
  lookalike: 0.96,
  spacing: 0.95,
  doubled: 0.85,
  bracket: 0.8,
  afterColon: 0.7,
  doubledForEmphasis: 0.6,
  ellipsis: 0.6,
  dash: 0.55,
};

/** A longer row of dots is a blank to fill in, or leads to a page number. */
const MOST_DOTS = 8;
/** A visarga has fewer letters before it. */
const LONG_WORD = 5;

const followsLongWord = (text: string, at: number): boolean =>
  at >= LONG_WORD && ALL_BANGLA.test(text.slice(at - LONG_WORD, at));

/** The marks that a run should have been. */
function intended(run: string): string {
  const marks = run.replace(FILLERS, '').replace(DANDA_LOOKALIKES, '।');
  if (MEANT_PAIR.test(marks)) return marks;
  return ['?', '!', '।', ';'].find(mark => marks.includes(mark)) ?? ',';
}

function judgeStops({ text, kind }: Pick<Block, 'kind' | 'text'>, at: number, run: string): Problem | undefined {
  const end = at + run.length;
  let start = at;
  while (start > 0 && SPACE.test(text[start - 1])) start--;
  if (start === 0) return undefined;
  const last = text[start - 1],
    after = text.slice(end, end + START_REACH);
  const beforeLetter = LETTER.test(after.charAt(0));
  const beforeOther = '।,'.includes(run) && BANGLA.test(last) && OTHER_START.test(after);
  const glued = beforeLetter || beforeOther;
  const isAmongBangla = WORD_END.test(last) || (beforeLetter && start === at && run !== ',');
  const followsOther = OTHER_END.test(last) && (run === '।' || (run === ',' && BANGLA_FOLLOWS.test(after)));
  if (!isAmongBangla && !followsOther) return undefined;
  // A couplet ends in two dandas, and ৷ between digits is the old sign for a quarter.
  if (
    (run === '।।' && (kind === 'fragment' || AFTER_VERSE.test(after))) ||
    (run === '৷' && DIGIT.test(text[at - 1]) && DIGIT.test(text.charAt(end)))
  )
    return undefined;
  const marks = intended(run);
  const mended = marks + (glued ? ' ' : '');
  if (text.slice(start, end) === mended) return undefined;
  const problem = { start, end, texts: [mended] };
  if (run.length > marks.length)
    return {
      ...problem,
      message: MESSAGES.doubled,
      confidence: EMPHATIC_RUN.test(run) ? CONFIDENCE.doubledForEmphasis : CONFIDENCE.doubled,
    };
  if (run !== marks)
    return { ...problem, message: MESSAGES.lookalike, confidence: CONFIDENCE.lookalike, certain: true };
  return {
    ...problem,
    message: start < at ? MESSAGES.spaceBefore : MESSAGES.spaceAfter,
    confidence: CONFIDENCE.spacing,
    certain: isAmongBangla && !beforeOther,
  };
}

function judge(block: Pick<Block, 'kind' | 'text'>, start: number, run: string): Problem | undefined {
  const end = start + run.length;
  const before = block.text.charAt(start - 1),
    after = block.text.charAt(end);
  const touchesBangla = BANGLA.test(before) || LETTER.test(after);
  switch (run[0]) {
    case '.':
      if (run === '...' || run.length > MOST_DOTS || !BANGLA.test(before) || after === '/') return undefined;
      return {
        start,
        end,
        texts: run === '..' ? ['।', '...'].map(mark => mark + (LETTER.test(after) ? ' ' : '')) : ['...'],
        message: run === '..' ? MESSAGES.twoDots : MESSAGES.ellipsis,
        confidence: CONFIDENCE.ellipsis,
      };
    case '-':
      // Two hyphens that open a word name an option.
      return touchesBangla && !(run === '--' && !WORD_END.test(before) && !ENDS_CLAUSE.test(before))
        ? { start, end, texts: ['—'], message: MESSAGES.dash, confidence: CONFIDENCE.dash }
        : undefined;
    case ':':
      if (run === ':-')
        return BANGLA.test(before) || (before === ' ' && !SMILEY_MOUTH.test(after))
          ? {
              start,
              end,
              texts: [LETTER.test(after) ? ': ' : ':'],
              message: MESSAGES.doubled,
              confidence: CONFIDENCE.dash,
            }
          : undefined;
      // Inside a word, a colon stands for the visarga (দু:খ), which is a matter of spelling.
      return LETTER.test(after) && followsLongWord(block.text, start)
        ? { start, end, texts: [': '], message: MESSAGES.spaceAfter, confidence: CONFIDENCE.afterColon }
        : undefined;
    case '(':
      return LETTER.test(after)
        ? { start, end, texts: ['('], message: MESSAGES.bracket, confidence: CONFIDENCE.bracket, certain: true }
        : undefined;
    case ' ':
      return BANGLA.test(before)
        ? { start, end, texts: [')'], message: MESSAGES.bracket, confidence: CONFIDENCE.bracket, certain: true }
        : undefined;
    default:
      return judgeStops(block, start, run);
  }
}

/** Nearly every mark is one danda or comma with a space after it alone. */
const isPlainStop = (text: string, at: number, run: string): boolean =>
  (run === '।' || run === ',') && text[at + 1] === ' ' && !SPACE.test(text.charAt(at - 1));

/** Spacing and doubling of marks. It reads the whole block, since the space after a danda lies between two sentences. */
export function checkMarks(block: Pick<Block, 'kind' | 'text'>, reporter: Reporter): void {
  for (const { 0: run, index } of block.text.matchAll(MARKS)) {
    if (isPlainStop(block.text, index, run)) continue;
    const closesCouplet = run === '।।' && LINE_END.test(block.text.slice(index + run.length, index + START_REACH));
    if (closesCouplet) reporter.tally(COUPLETS);
    const problem = judge(block, index, run);
    if (!problem) continue;
    const { texts, ...proposal } = problem;
    const hyphens = run.startsWith('--');
    if (hyphens) reporter.tally(HYPHENS);
    reporter.propose({
      ...proposal,
      fixes: replacements(problem, texts),
      holds: document =>
        (!hyphens || isStray(document, HYPHENS)) && (!closesCouplet || document.count(COUPLETS) < COUPLETS_OF_A_POEM),
    });
  }
  for (const { texts, ...problem } of [...enclosureProblems(block.text), ...mixedScriptProblems(block.text)])
    reporter.propose({ ...problem, fixes: replacements(problem, texts) });
}
