import type { Smoothing } from './smoothing';

/**
 * Witten-Bell Backoff (Rahman and others, equation 11): C(h w) / (N(h) + T(h)) for a kept n-gram. The rest of the
 * context's mass, T(h) / (N(h) + T(h)) and that of its pruned n-grams, is the backoff weight. It is not renormalised.
 */
export const wittenBellBackoff: Smoothing = (orders, totals) =>
  orders.map(({ count, context }, level) => {
    const contexts = level > 0 ? orders[level - 1] : { count: Uint32Array.of(totals.tokens), types: Uint32Array.of(totals.types) };
    const kept = new Uint32Array(contexts.count.length);
    const probability = new Float32Array(count.length);
    for (let i = 0; i < count.length; i++) {
      if (count[i] === 0) continue;
      if (level > 0 || i !== totals.opener) kept[context[i]] += count[i];
      probability[i] = Math.log(count[i] / (contexts.count[context[i]] + contexts.types[context[i]]));
    }
    const contextBackoff = new Float32Array(kept.length);
    for (let h = 0; h < kept.length; h++) {
      if (kept[h] > 0) contextBackoff[h] = Math.log(1 - kept[h] / (contexts.count[h] + contexts.types[h]));
    }
    return { probability, contextBackoff };
  });
