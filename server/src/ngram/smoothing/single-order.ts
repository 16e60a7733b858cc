import { LOG_ZERO } from '../quantise';
import { contextsOf, openerOf, type Smoothing, vocabularySize } from './smoothing';

/** P(w | h) of a kept n-gram, from C(h w), N(h), T(h) and the size of the vocabulary. */
type SeenProbability = (count: number, tokens: number, types: number, vocabulary: number) => number;

/**
 * A method that looks at the longest context only, and shares what its seen words leave evenly among the others, or gives
 * them nothing. It fits a backoff table: every n-gram with a shorter context gets the same probability.
 */
export function singleOrder(seen: SeenProbability, unseen: 'share' | 'zero'): Smoothing {
  return (orders, totals) => {
    const vocabulary = vocabularySize(orders, totals);
    const uniform = unseen === 'share' ? -Math.log(vocabulary) : LOG_ZERO;
    return orders.map(({ count, context, farTypes }, level) => {
      const { count: tokens, types } = contextsOf(orders, level, totals);
      const opener = openerOf(level, totals);
      const probability = new Float32Array(count.length).fill(uniform);
      const mass = new Float64Array(tokens.length);
      const kept = new Uint32Array(tokens.length);
      for (let i = 0; i < count.length; i++) {
        if (count[i] === 0 || farTypes[i] > 0 || i === opener) continue;
        const h = context[i];
        const share = seen(count[i], tokens[h], types[h], vocabulary);
        probability[i] = Math.log(share);
        mass[h] += share;
        kept[h]++;
      }
      // The unigrams' one value is the probability of an unknown word; the others are weights on the uniform level below.
      const contextBackoff = new Float32Array(tokens.length).fill(level === 0 ? uniform : 0);
      for (let h = 0; unseen === 'share' && h < kept.length; h++) {
        if (kept[h] > 0) contextBackoff[h] += Math.log((1 - mass[h]) / (vocabulary - kept[h])) - uniform;
      }
      return { probability, contextBackoff };
    });
  };
}
