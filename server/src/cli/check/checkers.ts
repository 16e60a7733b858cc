import type { Lexicon } from '../../lexicon/lexicon';
import { DocumentChecker } from '../../linter/document-checker';
import { reasonOf } from '../../workspace/files';
import { loadBundledModels, loadModels } from '../../model-store/model-files';
import type { ModelStore } from '../../model-store/store';

export interface Remark {
  readonly message: string;
  readonly isTrouble: boolean;
}

/** Enough for the labels and notices that files repeat. More would only burden the garbage collector. */
const SMALL_CACHE = 50_000;

/** One thread's checker for each project, whose models are loaded when first needed. */
export class Checkers {
  /** What the user should hear about the models and rules; the caller takes them out. */
  readonly remarks: Remark[] = [];

  private readonly byRoot = new Map<string | undefined, DocumentChecker>();

  /** With `rechecks`, each text is checked several times. */
  constructor(
    private readonly store: ModelStore,
    private readonly rechecks: boolean,
  ) {}

  readonly lexicon = (): Lexicon => loadBundledModels(this.store).words.lexicon;

  of(root: string | undefined): DocumentChecker {
    const checker = this.byRoot.get(root) ?? this.load(root);
    this.byRoot.set(root, checker);
    return checker;
  }

  private load(root: string | undefined): DocumentChecker {
    const { models, problem } = loadModels(this.store, root);
    if (problem) this.remarks.push({ message: problem, isTrouble: false });
    const onRuleError = (rule: string, error: unknown): void => {
      this.remarks.push({
        message: `the rule ${rule} failed, so its findings may be missing: ${reasonOf(error)}`,
        isTrouble: true,
      });
    };
    return new DocumentChecker(models, { onRuleError, cachedCharacters: this.rechecks ? undefined : SMALL_CACHE });
  }
}
