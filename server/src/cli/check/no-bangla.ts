import { BijoyConverter } from '../../bijoy/converter';
import type { Lexicon } from '../../lexicon/lexicon';
import { linesRichInBijoySigns } from '../../text/bijoy-sign';
import type { Input } from './inputs';
import type { Log } from './log';

const IN_BIJOY =
  'holds no Bangla in Unicode. It looks like Bijoy (ANSI) text: convert it first, with "bangla-lint convert --from bijoy"';

/** Says why an input has no findings, if the user would want to know. */
export function reportNoBangla(
  { name, named }: Input,
  text: string,
  log: Log,
  lexicon: () => Lexicon,
  done = 'checked',
): void {
  const converter = new BijoyConverter(lexicon);
  if (linesRichInBijoySigns(text).some(line => converter.find(line, 'markup')))
    log[named ? 'trouble' : 'note'](`${name}: ${IN_BIJOY}`);
  else if (named) log.note(`${name}: holds no Bangla prose in Unicode, so nothing was ${done}`);
}
