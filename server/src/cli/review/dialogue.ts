import {
  correctionOf,
  filesOf,
  findingsByFile,
  fixesMaking,
  type Group,
  keyOf,
  listableWord,
  type Place,
} from '../../linter/groups';
import { counted } from '../../text/counted';
import { printable } from '../../text/printable';
import type { Result } from '../check/check-input';
import { displayName } from '../check/inputs';
import type { Choice } from './key-prompt';
import { renderGroup, renderPlace } from './render';
import type { Outcome, Session } from './session';

export interface Terminal {
  write(text: string): void;
  /** Undefined when the user breaks off. */
  ask(choices: readonly Choice[], onEnter: string): Promise<string | undefined>;
}

interface Answer extends Choice {
  /** Without it, the answer only ends the question. */
  readonly run?: () => Promise<void>;
}

/** An answer that can be taken back. */
interface Step {
  readonly kind: 'fixed' | 'accepted' | 'skipped';
  /** The key of its group. */
  readonly group: string;
  readonly outcome?: Outcome;
}

const NEXT = 'n';

/** The questions of a review, from the largest group to the smallest. */
export class Dialogue {
  hasRefusals = false;
  private readonly steps: Step[] = [];
  /** The keys of the groups that have had their answer. */
  private readonly settled = new Set<string>();
  /** The key of the group that is shown again while any of it is left, however small it has become. */
  private inHand?: string;
  private hasQuit = false;

  constructor(
    private readonly session: Session,
    private readonly terminal: Terminal,
  ) {}

  /** How many places are fixed or accepted. */
  total(kind: Step['kind']): number {
    return this.steps.reduce((sum, step) => sum + (step.kind === kind ? (step.outcome?.count ?? 0) : 0), 0);
  }

  async run(): Promise<void> {
    while (!this.hasQuit) {
      const waiting = this.session.groups.filter(group => !this.isSettled(group));
      const group = waiting.find(({ correction }) => keyOf(correction) === this.inHand) ?? waiting.at(0);
      this.inHand = group && keyOf(group.correction);
      const undo = this.steps.length > 0 ? [{ key: 'u', label: 'undo', run: () => this.undo() }] : [];
      if (!group && undo.length === 0) return;
      // Even the last answer can be taken back.
      this.terminal.write(group ? this.describe(group, waiting.length) : '\nThat was the last group.\n');
      await this.ask([...(group ? this.answersTo(group) : []), ...undo]);
    }
  }

  /** What fixing has left in Word documents is not asked about again. */
  private isSettled({ correction, places }: Group<Result>): boolean {
    const key = keyOf(correction);
    if (this.settled.has(key)) return true;
    const isLeftOver = !places.some(({ file }) => this.session.isFixable(file));
    return isLeftOver && this.steps.some(({ kind, group }) => kind === 'fixed' && group === key);
  }

  private describe(group: Group<Result>, groupsLeft: number): string {
    const notText = filesOf(group).filter(file => !this.session.isFixable(file));
    const names = printable(notText.map(({ input }) => input.name).join(', '));
    return (
      renderGroup(group, groupsLeft) +
      (names && `Not fixed here; "bangla-lint annotate" puts the fixes in a copy of: ${names}\n`)
    );
  }

  /** Enter never changes anything. */
  private async ask(answers: readonly Answer[]): Promise<string> {
    const all: Answer[] = [...answers, { key: 'q', label: 'quit' }];
    const key = (await this.terminal.ask(all, all.some(({ key }) => key === NEXT) ? NEXT : 'q')) ?? 'q';
    this.hasQuit = key === 'q';
    await all.find(answer => answer.key === key)?.run?.();
    return key;
  }

  private answersTo(group: Group<Result>): Answer[] {
    const { correction, places } = group,
      key = keyOf(correction);
    const accept = async (): Promise<void> => this.record('accepted', key, await this.session.accept(group));
    const skip = async (): Promise<void> => {
      this.steps.push({ kind: 'skipped', group: key });
      this.settled.add(key);
    };
    return [
      ...this.waysToFix(places, key, places.length > 1 ? 'fix all' : 'fix'),
      ...(places.length > 1 ? [{ key: 's', label: 'step through', run: () => this.stepThrough(key) }] : []),
      { key: 'a', label: listableWord(correction.rule, correction.before) ? 'accept word' : 'accept', run: accept },
      { key: NEXT, label: 'skip', run: skip },
    ];
  }

  /** One answer for each fix of the first place. It mends those of the places that offer the same. */
  private waysToFix(places: readonly Place<Result>[], group: string, label: string): Answer[] {
    const [{ file, finding }] = places;
    const writable = places.filter(place => this.session.isFixable(place.file));
    if (writable.length === 0) return [];
    return finding.fixes.map((fix, rank) => ({
      key: rank === 0 ? 'f' : String(rank + 1),
      label: rank === 0 ? label : 'other fix',
      run: async () => {
        const correction = correctionOf(file.text, finding, fix);
        const edits = Array.from(findingsByFile(writable), ([each, findings]) => ({
          file: each,
          fixes: fixesMaking(correction, { text: each.text, findings }),
        }));
        this.record('fixed', group, await this.session.fix(edits.filter(({ fixes }) => fixes.length > 0)));
      },
    }));
  }

  /** Each fix moves the text after it, so the next place is looked up afresh. */
  private async stepThrough(group: string): Promise<void> {
    const passed = new Map<Result['input'], number>();
    while (!this.hasQuit) {
      const places = (this.session.groups.find(({ correction }) => keyOf(correction) === group)?.places ?? []).filter(
        ({ file, finding }) => finding.start > (passed.get(file.input) ?? -1),
      );
      if (places.length === 0) return void this.settled.add(group);
      const [place] = places,
        former = this.steps.at(-1);
      this.terminal.write(renderPlace(place, places.length));
      const key = await this.ask([
        ...this.waysToFix([place], group, 'fix'),
        { key: NEXT, label: 'skip' },
        { key: 'b', label: 'back to the group' },
      ]);
      if (key === 'b') return;
      if (key === NEXT || this.steps.at(-1) !== former) passed.set(place.file.input, place.finding.start);
    }
  }

  private record(kind: Step['kind'], group: string, outcome: Outcome): void {
    const { count, paths } = outcome;
    const where = kind === 'fixed' ? counted(paths.length, 'file') : printable(paths.map(displayName).join(', '));
    if (count > 0) this.steps.push({ kind, group, outcome });
    this.report(`${kind === 'fixed' ? 'Fixed' : 'Accepted'} ${counted(count, 'place')} in ${where}.`, outcome);
  }

  private async undo(): Promise<void> {
    const { group, outcome } = this.steps.pop() as Step;
    this.settled.delete(group);
    this.inHand = group;
    const undone = await outcome?.undo();
    if (undone) this.report(`Took back the change to ${counted(undone.paths.length, 'file')}.`, undone);
  }

  private report(done: string, { count, refusals }: Outcome): void {
    this.hasRefusals ||= refusals.length > 0;
    for (const line of [...(count > 0 ? [done] : []), ...refusals.map(printable)]) this.terminal.write(`${line}\n`);
  }
}
