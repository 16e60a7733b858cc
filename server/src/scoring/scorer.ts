import type { TrainedModelData } from '../linter/models';
import { SENSITIVITIES, type Sensitivity } from '../linter/options';
import { type ChosenModel, loadChosenModel } from '../model-store/model-choice';
import type { ModelStore } from '../model-store/store';
import { scoreInBulk } from '../ngram/bulk';
import { orImpossible } from '../ngram/quantise';
import type { Reading } from '../ngram/reading';
import { scoreSentence } from '../ngram/sentence-score';
import { RESERVED_WORDS, SENTENCE_END, SENTENCE_START } from '../ngram/vocabulary';
import { isBanglaWord } from '../text/script';
import type { CorpusPart } from '../training/corpus-parts';
import { paragraphsOf, readLines } from '../training/part-text';
import { encodeText } from '../workspace/files';
import type { AdaptedScorer, Verdict } from './adapted-scorer';
import { formatSentence, type ScoredWord, type ScoreFormat } from './format';
import { ProseSentenceReader } from './prose-reader';
import { type SentenceReader, type Sentences, startOf } from './sentences';
import { TokenisedReader } from './tokenised-reader';
import { emptyTotals, type ScoreTotals } from './totals';

export interface ScoreOptions {
  /** A model file; without one, the bundled model. */
  readonly model?: string;
  readonly sensitivity: Sensitivity;
  readonly format: ScoreFormat;
  /** `summary` prints no sentence, and judges none. */
  readonly detail: 'summary' | 'sentences' | 'words';
  readonly tokenised: boolean;
  readonly backward: boolean;
}

export interface ScoredPart {
  /** In UTF-8. */
  readonly output: Uint8Array;
  readonly totals: ScoreTotals;
}

/** Enough for a part whose last line is of any usual length. */
const ROOM_BYTES = 1 << 21;

const enum Known {
  NotAsked,
  Yes,
  No,
}

/** Scores text a part at a time, in memory that it uses again. */
export class Scorer {
  private readonly reader: SentenceReader;
  private readonly readings: Reading[];
  /** By the model's ids: whether it is a known Bangla word. */
  private readonly known: Uint8Array;
  /** A verdict and the words' details need each sentence read on its own, which scores it too. */
  private readonly isInBulk: boolean;
  private readonly room = Buffer.allocUnsafeSlow(ROOM_BYTES);
  /** Of each id of the part in hand. */
  private logProbabilities = new Float64Array(0);

  private constructor(
    private readonly model: ChosenModel,
    private readonly options: ScoreOptions,
    private readonly adapted?: AdaptedScorer,
  ) {
    const { language, calibration } = model;
    const { backward, detail, tokenised } = options;
    this.reader = new (tokenised ? TokenisedReader : ProseSentenceReader)(language.vocabulary);
    this.readings = language.newReadings();
    this.known = new Uint8Array(language.vocabulary.size);
    this.isInBulk = !adapted && !backward && (detail === 'summary' || (detail === 'sentences' && !calibration));
  }

  /** `trained` is the content of the model file, if that has been read. */
  static async open(store: ModelStore, options: ScoreOptions, trained?: TrainedModelData): Promise<Scorer> {
    const model = loadChosenModel(store, options.model, trained);
    if (options.backward && (model.adapted || !model.language.table.levels[0].backward))
      throw new Error('This model has no backward direction. Try --model bundled.');
    const adapted =
      model.adapted && new (await import('./adapted-scorer')).AdaptedScorer(store, model.adapted, options.sensitivity);
    return new Scorer(model, options, adapted);
  }

  async scorePart(part: CorpusPart): Promise<ScoredPart> {
    const { path, bytes } = part;
    return bytes
      ? this.scoreLines(readLines(path, bytes.start, bytes.end, this.room), path)
      : this.score(this.reader.readParagraphs(await paragraphsOf(part)));
  }

  /** `name` is for errors. */
  scoreLines(bytes: Buffer, name: string): ScoredPart {
    return this.score(this.reader.readLines(bytes, name));
  }

  private score(sentences: Sentences): ScoredPart {
    const { ids, ends } = sentences;
    const { detail, format } = this.options;
    if (this.logProbabilities.length < ids.length) this.logProbabilities = new Float64Array(2 * ids.length);
    if (this.isInBulk) scoreInBulk(this.model.language.table, ids, this.logProbabilities);
    const totals = emptyTotals();
    const lines: string[] = [];
    for (let sentence = 0; sentence < ends.length; sentence++) {
      const words = this.isInBulk ? undefined : this.readAlone(sentences, sentence);
      const logProbability = this.addUp(ids, startOf(sentences, sentence), ends[sentence], totals);
      if (detail === 'summary') continue;
      const verdict = this.isInBulk ? undefined : this.judge(sentences, sentence);
      const isLikely = verdict && verdict.score >= verdict.threshold;
      if (verdict) totals.judged++;
      if (isLikely === false) totals.unlikely++;
      const text = sentences.textOf(sentence);
      lines.push(
        formatSentence(
          { text, logProbability, score: verdict?.score, threshold: verdict?.threshold, isLikely, words },
          format,
        ),
      );
    }
    return { output: encodeText(lines.join('')), totals };
  }

  /** Returns the log probability of the sentence whose words are `ids[start..end)`. */
  private addUp(ids: Uint32Array, start: number, end: number, totals: ScoreTotals): number {
    const { logProbabilities } = this;
    const { vocabulary } = this.model.language;
    let total = 0;
    let known = 0;
    // Backwards, the sentence's start is predicted in place of its end.
    for (let at = this.options.backward ? start - 1 : start, last = at + end - start; at <= last; at++) {
      const logProbability = orImpossible(logProbabilities[at]);
      total += logProbability;
      if (vocabulary.isUnknown(ids[at])) totals.unknown++;
      else known += logProbability;
    }
    totals.sentences++;
    totals.tokens += end - start + 1;
    totals.logProbability += total;
    totals.knownLogProbability += known;
    return total;
  }

  /** Fills in the log probabilities of one sentence, and returns its words if they are asked for. */
  private readAlone(sentences: Sentences, sentence: number): ScoredWord[] | undefined {
    const { logProbabilities, adapted } = this;
    const { backward, detail } = this.options;
    const { ids, ends } = sentences,
      start = startOf(sentences, sentence);
    const reading = this.readings[0].read(ids.subarray(start, ends[sentence]));
    const keys = adapted || detail === 'words' ? sentences.keysOf(sentence) : [];
    const mixed = adapted?.logProbabilities(keys);
    const words: ScoredWord[] | undefined = detail === 'words' ? [] : undefined;
    const matched = (at: number): number => (backward ? reading.matchedBackward(at) : reading.matched(at));
    for (let at = backward ? -1 : 0, last = at + reading.length; at <= last; at++) {
      logProbabilities[start + at] = mixed ? mixed[at] : backward ? reading.backward(at) : reading.forward(at);
      words?.push({
        word: keys[at] ?? RESERVED_WORDS[backward ? SENTENCE_START : SENTENCE_END],
        order: this.model.language.vocabulary.isUnknown(ids[start + at]) ? 0 : matched(at),
        logProbability: orImpossible(logProbabilities[start + at]),
      });
    }
    return words;
  }

  /** As the `unlikely-sentence` rule judges. The first reading holds the sentence already. */
  private judge(sentences: Sentences, sentence: number): Verdict | undefined {
    const { readings } = this;
    const { calibration } = this.model;
    if (this.adapted) return this.adapted.judge(sentences.textOf(sentence));
    if (!calibration) return undefined;
    const ids = sentences.ids.subarray(startOf(sentences, sentence), sentences.ends[sentence]);
    for (const reading of readings.slice(1)) reading.read(ids);
    const scored = scoreSentence(readings, ids.length, at => this.isKnown(ids[at]));
    return (
      scored && {
        score: scored.score,
        threshold: calibration.thresholds[SENSITIVITIES.indexOf(this.options.sensitivity)],
      }
    );
  }

  private isKnown(id: number): boolean {
    const { vocabulary } = this.model.language;
    if (this.known[id] === Known.NotAsked)
      this.known[id] = !vocabulary.isUnknown(id) && isBanglaWord(vocabulary.wordOf(id)) ? Known.Yes : Known.No;
    return this.known[id] === Known.Yes;
  }
}
