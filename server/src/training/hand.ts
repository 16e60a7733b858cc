import { countNgrams } from '../ngram/counter';
import { CorpusReader } from './corpus-reader';

/** The jobs that one member of a crew can do. */
export class Hand {
  private readonly reader = new CorpusReader();
  readonly read = this.reader.read.bind(this.reader);
  readonly count = countNgrams;
}
