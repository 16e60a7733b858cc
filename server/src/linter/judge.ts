import { Mixture } from '../ngram/mixture';
import type { Reading } from '../ngram/reading';
import { type Calibration, scoreSentence, type SentenceScore } from '../ngram/sentence-score';
import type { Suspect } from '../ranking/detector';
import type { Evidence } from '../ranking/evidence';
import { WORDING_KINDS } from '../ranking/wording';
import type { Verdict } from '../rule-kit/rule';
import type { Models } from './models';

/** A learned term that is also a dictionary word is still flagged where another word fits this much better than it takes to doubt one. */
const CONVICTS_A_TERM = 5;
/** As a log count. Every project uses কোন and কি, which says nothing for any one use. */
const EVERYDAY_WORD = Math.log(500);

/** Scores whole sentences against the threshold, with whatever the workspace's model has to add. */
export class SentenceJudge {
  private readonly mixture?: Mixture;
  private readonly ownReadings?: readonly Reading[];

  /** `level` picks among the stored thresholds. */
  constructor(
    private readonly models: Models,
    private readonly evidence: Evidence,
    private readonly level: number,
  ) {
    const { bundled, workspace } = models;
    if (workspace?.weight !== undefined) this.mixture = new Mixture(bundled.language, workspace.language);
    else this.ownReadings = workspace?.language.newReadings();
  }

  /** Undefined if the sentence is too short to judge, or the model has no threshold. */
  verdict(): Verdict | undefined {
    const { bundled, workspace } = this.models;
    const { words, readings } = this.evidence;
    if (workspace && this.ownReadings) {
      const { vocabulary } = workspace.language;
      const ids = words.map(word => vocabulary.idOf(word.key));
      const views = this.ownReadings.map(reading => reading.read(ids));
      return this.verdictOf(
        scoreSentence(views, ids.length, at => words[at].isBangla && !vocabulary.isUnknown(ids[at])),
        workspace.calibration,
      );
    }
    const isKnown = (at: number): boolean => words[at].isBangla && words[at].entry >= 0;
    const verdict = this.verdictOf(scoreSentence(readings, words.length, isKnown), bundled.calibration);
    // What the bundled model lets pass is not judged again, so adapting adds no alarm.
    if (!verdict || verdict.score >= verdict.threshold || !this.mixture || !workspace) return verdict;
    const views = this.mixture.adapted(
      readings,
      words.map(word => word.key),
      workspace.weight ?? 0,
    );
    return this.verdictOf(scoreSentence(views, words.length, isKnown), workspace.calibration ?? bundled.calibration);
  }

  /** Whether the workspace's model has learned the term or phrasing that the ranker suspects. */
  excuses({ kind, from, to, conviction }: Suspect): boolean {
    const { workspace } = this.models;
    if (!workspace) return false;
    if (conviction !== undefined) {
      const word = this.evidence.words[from];
      if (
        kind === 'run-together' ||
        ((kind === 'confused' || kind === 'misspelt') && word.edited > EVERYDAY_WORD) ||
        workspace.language.vocabulary.find(word.key) < 0
      )
        return false;
      // Only adapting sorts the terms from the misspellings. A model from scratch holds both.
      if (workspace.weight === undefined) return conviction < 0;
      return kind === 'confused' ? conviction < CONVICTS_A_TERM : conviction < Infinity;
    }
    return WORDING_KINDS.some(wording => wording === kind) && this.isFamiliar(kind === 'missing' ? to : from);
  }

  /** Whether the workspace repeats the worse-fitting of the two pairs of words around a position. */
  private isFamiliar(position: number): boolean {
    const {
        words,
        readings: [reading],
      } = this.evidence,
      language = this.models.workspace?.language;
    const at = reading.fit(position) <= reading.fit(position + 1) ? position : position + 1;
    const ids = [words[at - 1]?.key ?? '<s>', words[at]?.key ?? '</s>'].map(
      key => language?.vocabulary.find(key) ?? -1,
    );
    return !ids.includes(-1) && language?.attested(ids) === 2;
  }

  private verdictOf(scored: SentenceScore | undefined, calibration: Calibration | undefined): Verdict | undefined {
    return (
      scored &&
      calibration && { score: scored.score, weakest: scored.weakest, threshold: calibration.thresholds[this.level] }
    );
  }
}
