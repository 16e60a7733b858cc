import { singleOrder } from './single-order';

/** Witten-Bell discounting without backoff (Rahman and others, equations 4 and 6): the unseen words share T(h) / (N(h) + T(h)). */
export const wittenBell = singleOrder((count, tokens, types) => count / (tokens + types), 'share');
