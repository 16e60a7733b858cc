import { singleOrder } from './single-order';

/** Maximum likelihood: what was not seen is impossible. */
export const unsmoothed = singleOrder((count, tokens) => count / tokens, 'zero');
