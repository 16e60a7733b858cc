import type { Lexicon } from '../../lexicon/lexicon';
import type { ModelStore } from '../../model-store/store';
import type { Project } from '../../workspace/project';
import type { Input, InputFlags } from '../check/inputs';
import type { Log } from '../check/log';
import type { CopyFlags } from '../copy-flags';

export interface ConvertFlags extends InputFlags, CopyFlags {
  readonly to?: 'cholito';
  readonly from?: 'bijoy';
  readonly encoding?: 'utf-8' | 'windows-1252';
  readonly font?: string;
}

/** One input, and what converting it takes. */
export interface Job {
  readonly input: Input;
  readonly flags: ConvertFlags;
  readonly project: Project;
  readonly store: ModelStore;
  readonly lexicon: () => Lexicon;
  readonly log: Log;
}

export interface Conversion {
  text(text: string, job: Job): Promise<string>;
  wordDocument(job: Job): Promise<void>;
}
