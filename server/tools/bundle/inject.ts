import { priorOf } from '../../src/lexicon/correction';
import { MIN_LENGTH_FOR_TWO_SLIPS } from '../../src/lexicon/corrections';
import { confusedWith } from '../../src/lexicon/listed';
import { type Slips, unpackLetters } from '../../src/lexicon/slips';
import { soundKey } from '../../src/lexicon/sound';
import { soundHash, wordsWithSound } from '../../src/lexicon/sound-index';
import { areDistinct } from '../../src/lexicon/variants';
import type { Word, Words } from '../../src/lexicon/word';
import { analyseNoun } from '../../src/morphology/nouns';

import type { DetectorName } from '../../src/ranking/ranker';
import { append } from '../../src/text/append';
import { lazy } from '../../src/text/memo';
import { tokenise } from '../../src/text/sentences';
import { applyFix, type Fix } from '../../src/text/span';
import { Random } from '../../src/training/random';
import type { Sample } from './samples';
import { forEachMiddle } from './slip-rates';

type Maker = (sample: Sample, at: number) => Fix | undefined;

/** Rare slips are drawn more often than they occur, so that the ranker meets all kinds. */
const SLIP_FLATTENING = 0.7;
const UNSETTLED_SHARE = 0.25;
const MIN_CONFUSED_COUNT = Math.log(5);
const DETACHED: Readonly<Partial<Record<string, string>>> = { 'ের': 'এর', য়ের: 'এর', 'ে': 'এ' };

type SlipsByIntended = Map<string, { written: string; weight: number }[]>;

function indexSlips({ written, intended, costs }: Slips, flattening: number): SlipsByIntended {
  const index: SlipsByIntended = new Map();
  costs.forEach((cost, i) =>
    append(index, unpackLetters(intended[i]), {
      written: unpackLetters(written[i]),
      weight: Math.exp(-flattening * cost),
    }),
  );
  return index;
}

const isSign = (letter = ''): boolean => /\p{M}/u.test(letter[0] ?? '');
const MIN_SLIPPED_LETTERS = 3;
const FIRST_LETTER_SHARE = 0.2;
const repeated = <Item>(item: Item, times: number): Item[] => new Array<Item>(times).fill(item);

/** Makes the errors that people make, in correct sentences. */
export class Injector {
  private readonly random = new Random(1);
  private readonly habits: SlipsByIntended;
  private readonly byEar: SlipsByIntended;

  constructor(private readonly words: Words) {
    this.habits = indexSlips(words.lexicon.data.slips, SLIP_FLATTENING);
    this.byEar = indexSlips(words.lexicon.data.phonetic, 1);
  }

  /** A copy of the sample with one error of the detector's family, if a few tries find a place for one. */
  inject(sample: Sample, family: DetectorName): Sample | undefined {
    const maker = this.random.pick(this.makers[family]);
    for (let tries = 0; tries < 8; tries++) {
      const at = this.random.below(sample.tokens.length);
      const damage = sample.tokens[at]?.kind === 'word' ? maker.call(this, sample, at) : undefined;
      if (!damage) continue;
      const text = applyFix(sample.text, damage);
      const mark = { start: damage.start, end: damage.start + damage.text.length };
      return {
        text,
        tokens: tokenise(text, sample.tokens[0].quoted ? '"' : ''),
        origin: 'injected',
        marks: [mark],
        covered: [],
        group: sample.group,
      };
    }
    return undefined;
  }

  private readonly makers: Record<DetectorName, Maker[]> = {
    spelling: [
      ...repeated(this.slipOfFinger, 9),
      ...repeated(this.habit, 3),
      this.copyBlogs,
      this.spellByEar,
      this.twoSlips,
      this.runTogether,
    ],
    confusion: [...repeated(this.slipOfFinger, 8), this.habit, this.confuse, ...repeated(this.confuseDistinct, 4)],
    joining: [this.detach, this.detach, this.breakCompound],
    comma: [this.dropComma],
    endMark: [this.dropEndMark],
  };

  private respell({ tokens }: Sample, at: number, text: string): Fix | undefined {
    // An error that no correction undoes, such as an accepted variant, would only teach noise.
    const undone = this.words.get(text).corrections.some(({ key }) => key === tokens[at].key);
    return undone ? { ...tokens[at], text } : undefined;
  }

  /** Names and loanwords have more than one right spelling, so another that sounds the same is seldom an error. */
  private respellByEar(sample: Sample, at: number, text: string): Fix | undefined {
    const isSettled = this.words.get(sample.tokens[at].key).isInDictionary || this.random.fraction() < UNSETTLED_SHARE;
    return isSettled ? this.respell(sample, at, text) : undefined;
  }

  /** One letter dropped, added, moved or mistyped, in about the shares that authors' own corrections show. Strange letters come from the sentence. */
  private withKeySlip(word: string, { text }: Sample): string {
    const { random } = this,
      letters = word.match(/.\u09bc?/g) ?? [];
    const at = random.below(letters.length);
    if (letters.length < MIN_SLIPPED_LETTERS || (at === 0 && random.fraction() > FIRST_LETTER_SHARE)) return word;
    const stranger = (sign: boolean): string =>
      random.pick([
        sign ? 'া' : 'র',
        ...(text.match(/[\u0985-\u09cd]/g) ?? []).filter(letter => isSign(letter) === sign),
      ]);
    const drop = (): string[] => letters.toSpliced(at, 1);
    const slips = [
      drop,
      drop,
      () =>
        letters.toSpliced(at, 0, stranger(!isSign(letters[at]) && !isSign(letters[at - 1]) && random.fraction() < 0.7)),
      () => letters.toSpliced(at, 2, ...letters.slice(at, at + 2).reverse()),
      () => letters.toSpliced(at, 1, stranger(isSign(letters[at]))),
    ];
    return random.pick(slips)().join('');
  }

  private withSlipFrom(slips: SlipsByIntended, word: string): string {
    const options: { text: string; weight: number }[] = [{ text: word, weight: Number.MIN_VALUE }];
    forEachMiddle(word, (start, end) => {
      for (const { written, weight } of slips.get(word.slice(start, end)) ?? [])
        options.push({ text: word.slice(0, start) + written + word.slice(end), weight });
    });
    return options[this.random.weighted(options.map(({ weight }) => weight))].text;
  }

  private slipOfFinger(sample: Sample, at: number): Fix | undefined {
    return this.respell(sample, at, this.withKeySlip(sample.tokens[at].key, sample));
  }

  private twoSlips(sample: Sample, at: number): Fix | undefined {
    const { key } = sample.tokens[at];
    const once = this.random.fraction() < 0.5 ? this.withKeySlip(key, sample) : this.withSlipFrom(this.habits, key);
    return key.length > MIN_LENGTH_FOR_TWO_SLIPS
      ? this.respellByEar(sample, at, this.withKeySlip(once, sample))
      : undefined;
  }

  private habit(sample: Sample, at: number): Fix | undefined {
    return this.respellByEar(sample, at, this.withSlipFrom(this.habits, sample.tokens[at].key));
  }

  private spellByEar(sample: Sample, at: number): Fix | undefined {
    let text = sample.tokens[at].key;
    for (let slips = 1 + this.random.below(3); slips > 0; slips--) text = this.withSlipFrom(this.byEar, text);
    return this.respellByEar(sample, at, text);
  }

  /** A misspelling that the informal corpus holds, the commoner the likelier. */
  private copyBlogs(sample: Sample, at: number): Fix | undefined {
    const misspellings = this.misspellings().get(sample.tokens[at].key);
    if (!misspellings) return undefined;
    const weights = misspellings.map(({ informal }) => Math.exp(SLIP_FLATTENING * informal));
    const likely =
      this.random.fraction() <
      (3 * Math.max(...weights)) / Math.exp(SLIP_FLATTENING * this.words.get(sample.tokens[at].key).informal);
    return likely ? this.respell(sample, at, misspellings[this.random.weighted(weights)].key) : undefined;
  }

  private readonly misspellings = lazy(() => {
    const { vocabulary } = this.words.lexicon;
    const byRight = new Map<string, Word[]>();
    for (let id = vocabulary.data.firstWord; id < vocabulary.size; id++) {
      if (this.words.lexicon.count('informal', id) === 0) continue;
      const word = this.words.get(vocabulary.wordOf(id));
      const best = word.isInDictionary ? undefined : word.corrections.at(0);
      // The channel must account for much of the word's count, or it is a word in its own right.
      const explained =
        best && priorOf(best) > word.edited - (best.slip === 'sound' ? 3 : 1.5) && best.standing > word.edited + 2.5;
      if (explained) append(byRight, best.key, word);
    }
    return byRight;
  });

  private confuse(sample: Sample, at: number): Fix | undefined {
    const { lexicon } = this.words;
    const { key } = sample.tokens[at];
    const others = wordsWithSound(lexicon.data.sounds, soundHash(soundKey(key)))
      .filter(id => lexicon.count('edited', id) >= MIN_CONFUSED_COUNT)
      .map(id => this.words.get(lexicon.vocabulary.wordOf(id)));
    const weights = others.map(({ corrections }) =>
      Math.exp(-SLIP_FLATTENING * (corrections.find(correction => correction.key === key)?.cost ?? Infinity)),
    );
    const likely = this.random.fraction() < Math.sqrt(50 * Math.max(0, ...weights));
    return likely ? this.respell(sample, at, others[this.random.weighted(weights)].key) : undefined;
  }

  /** The pairs that are confused most get errors of their own, in both directions. */
  private confuseDistinct(sample: Sample, at: number): Fix | undefined {
    const { key, corrections } = this.words.get(sample.tokens[at].key);
    const other = this.random.pick([
      ...confusedWith(key),
      ...corrections
        .filter(near => areDistinct(key, near.key) && near.standing >= MIN_CONFUSED_COUNT)
        .map(near => near.key),
    ]);
    return other === undefined ? undefined : this.respell(sample, at, other);
  }

  private runTogether({ tokens, text }: Sample, at: number): Fix | undefined {
    const [first, second] = [tokens[at], tokens.at(at + 1)];
    if (second?.kind !== 'word' || text.slice(first.end, second.start) !== ' ') return undefined;
    const word = this.words.get(first.key + second.key);
    const isError =
      word.split && word.edited < this.words.lexicon.count('editedApart', word.entry) - 2 + 3 * Number(word.entry < 0);
    return isError && (second.key === 'না' || this.random.fraction() < 0.3)
      ? { start: first.start, end: second.end, text: word.key }
      : undefined;
  }

  private detach({ tokens }: Sample, at: number): Fix | undefined {
    const { key } = tokens[at];
    const stems = /নি$/.test(key) ? [key.slice(0, -2)] : analyseNoun(key).map(({ stem }) => stem);
    const stem = stems
      .filter(
        candidate =>
          candidate !== key &&
          candidate.length > 2 &&
          this.words.get(candidate).edited > this.words.get(key).edited - 1,
      )
      .at(-1);
    if (stem === undefined) return undefined;
    const ending = DETACHED[key.slice(stem.length)] ?? key.slice(stem.length);
    // These are seldom detached, and the first two are far oftener words of their own.
    const plausible =
      /^[অ-হ]/.test(ending) &&
      !ending.startsWith('য়') &&
      (!['ও', 'এ', 'ই', 'র'].includes(ending) || this.random.fraction() < 0.05);
    return plausible ? { ...tokens[at], text: `${stem} ${ending}` } : undefined;
  }

  private breakCompound({ tokens }: Sample, at: number): Fix | undefined {
    const word = this.words.get(tokens[at].key);
    const apart = this.words.lexicon.count('editedApart', word.entry);
    const plausible = word.split?.key.split(' ').every(part => part.length > 2) && word.edited > apart + 2;
    return word.split && plausible ? { ...tokens[at], text: word.split.key } : undefined;
  }

  private dropComma({ tokens }: Sample, at: number): Fix | undefined {
    const mark = tokens.at(at + 1);
    return mark?.key === ',' && tokens[at + 2]?.start > mark.end
      ? { start: tokens[at].end, end: mark.end, text: '' }
      : undefined;
  }

  private dropEndMark({ tokens, text }: Sample): Fix | undefined {
    return tokens.at(-1)?.kind === 'end' && tokens.length > 1
      ? { start: tokens[tokens.length - 2].end, end: text.length, text: '' }
      : undefined;
  }
}
