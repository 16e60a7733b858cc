import { singleOrder } from './single-order';

/** Laplace's rule: every word of the vocabulary counts once more than it was seen. */
export const addOne = singleOrder((count, tokens, _types, vocabulary) => (count + 1) / (tokens + vocabulary), 'share');
