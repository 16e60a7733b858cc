import { mayHoldBijoy } from '../text/bijoy-sign';
import { mayHoldBangla } from './detect';
import { DIRECTIVE_PREFIX } from './directives';

/** False for a piece of a document that can give no finding and turn no rule off. */
export const isWorthReading = (source: string): boolean =>
  mayHoldBangla(source) || mayHoldBijoy(source) || source.includes(DIRECTIVE_PREFIX);
