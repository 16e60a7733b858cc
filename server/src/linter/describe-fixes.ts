import type { Language, Message } from '../rule-kit/rule';
import type { Span } from '../text/span';
import type { Finding } from './finding';
import { previewOf } from './fix-preview';

const REMOVE: Message = { en: '(remove)', bn: '(বাদ দিন)' };

/** The underlined text as each fix would leave it. */
export function describeFixes(text: string, finding: Span & Pick<Finding, 'fixes'>, language: Language = 'en'): string {
  return finding.fixes.map(fix => previewOf(text, finding, fix).after || REMOVE[language]).join(' / ');
}
