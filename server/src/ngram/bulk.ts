import { findEntries } from './buckets';
import type { NgramTable } from './table';
import { SENTENCE_START } from './vocabulary';

/** Look-ups made together; what they fetch must stay in the cache. */
const BATCH = 512;

/**
 * What `Reading.forward` gives, for framed sentences end to end. It goes order by order, not word by word,
 * so that no look-up has to wait for the one before.
 */
export function scoreInBulk(table: NgramTable, tokens: Uint32Array): Float64Array {
  const logProbabilities = new Float64Array(tokens.length);
  for (let at = 0; at < tokens.length; at++) logProbabilities[at] = table.unigram(tokens[at]);
  // At each position, the index of the n-gram of the order in hand that ends there, or -1.
  let indexes = new Int32Array(tokens);
  for (let order = 2; order <= table.order; order++) {
    const longer = findLonger(table, order, tokens, indexes);
    for (let at = 1; at < tokens.length; at++) {
      if (longer[at] >= 0) logProbabilities[at] = table.probability(order, longer[at]);
      else if (indexes[at - 1] >= 0) logProbabilities[at] += table.backoff(order - 1, indexes[at - 1]);
    }
    indexes = longer;
  }
  return logProbabilities;
}

function findLonger(table: NgramTable, order: number, tokens: Uint32Array, shorter: Int32Array): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(tokens.length).fill(-1);
  const [positions, contexts, words, found] = [new Int32Array(BATCH), new Int32Array(BATCH), new Int32Array(BATCH), new Int32Array(BATCH)];
  for (let at = 1; at < tokens.length; ) {
    let count = 0;
    for (; count < BATCH && at < tokens.length; at++) {
      positions[count] = at;
      contexts[count] = shorter[at - 1];
      words[count] = tokens[at];
      // An n-gram is stored only if both its shorter parts are.
      count += Number((shorter[at - 1] | shorter[at]) >= 0 && tokens[at] !== SENTENCE_START);
    }
    findEntries(table.levels[order - 1], contexts, words, count, found);
    for (let i = 0; i < count; i++) longer[positions[i]] = found[i];
  }
  return longer;
}
