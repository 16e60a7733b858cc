import { classOf } from './class-of';
import rows from './compiled/homophones.json';

/** A row of server/data/homophones.tsv. */
export interface Homophone {
  readonly word: string;
  readonly soundsLike: readonly string[];
  readonly meaning: { readonly en: string; readonly bn: string };
  readonly hasCues: boolean;
  readonly cues: Readonly<Record<'before' | 'after' | 'near', ReadonlySet<string>>>;
}

/** In a cue, it stands for the word itself. */
const BLANK = '_';

function readRow(row: string): Homophone {
  const [word, others, en, bn, written = ''] = row.split('\t');
  const cues = (isWanted: (cue: string) => boolean): ReadonlySet<string> =>
    classOf(written.split(' ').flatMap(cue => (cue && isWanted(cue) ? cue.replace(BLANK, '') : [])));
  return {
    word,
    soundsLike: others.split('/'),
    meaning: { en, bn },
    hasCues: written !== '',
    cues: {
      before: cues(cue => cue.endsWith(BLANK)),
      after: cues(cue => cue.startsWith(BLANK)),
      near: cues(cue => !cue.includes(BLANK)),
    },
  };
}

let indexed: Map<string, string | Homophone> | undefined;

const byWord = (): Map<string, string | Homophone> =>
  (indexed ??= new Map(rows.map(row => [row.slice(0, row.indexOf('\t')), row])));

/** A row is taken apart only once its word is met. */
export function homophone(word: string): Homophone | undefined {
  let found = byWord().get(word);
  if (typeof found === 'string') byWord().set(word, (found = readRow(found)));
  return found;
}
