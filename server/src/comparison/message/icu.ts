import { type Location, type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import type { Span } from '../../text/span';
import type { Structure } from './choices';

const CHOICE = /\{\s*[^\s{},]+\s*,\s*(?:plural|select|selectordinal)\s*,/;

export const holdsIcuChoice = (text: string): boolean => CHOICE.test(text);

const spanOf = (location?: Location): Span => ({ start: location?.start.offset ?? 0, end: location?.end.offset ?? 0 });

function collect(text: string, elements: MessageFormatElement[], into: Structure, count?: string): void {
  const add = (name: string, span: Span, isOptional = false): string => {
    const id = `{ ${name}`;
    into.placeholders.push({ ...span, text: text.slice(span.start, span.end), id, type: '', isOptional });
    return id;
  };
  for (const element of elements) {
    const span = spanOf(element.location);
    if (element.type === TYPE.pound) add(count ?? '#', span);
    else if (element.type === TYPE.plural || element.type === TYPE.select) {
      const start = text.indexOf(element.value, span.start);
      const isPlural = element.type === TYPE.plural;
      const options = Object.entries(element.options);
      into.choices.push({
        ...span,
        argument: add(element.value, { start, end: start + element.value.length }, true),
        isPlural,
        branches: options.map(([selector, { location }]) => {
          const braces = spanOf(location);
          return { selector, start: braces.start + 1, end: braces.end - 1 };
        }),
      });
      for (const [, { value }] of options) collect(text, value, into, isPlural ? element.value : count);
    } else if (element.type !== TYPE.literal) add(element.value, span);
  }
}

/** In ICU an apostrophe quotes the braces after it, and in Flutter it does not. So it counts only where `quotes` says so. */
export function parseIcu(text: string, quotes: boolean): Structure {
  const structure: Structure = { placeholders: [], choices: [] };
  try {
    const options = { captureLocation: true, ignoreTag: true, requiresOtherClause: true, shouldParseSkeletons: false };
    collect(text, parse(quotes ? text : text.replaceAll("'", '’'), options), structure);
    return structure;
  } catch (error) {
    const { location, message } = error as SyntaxError & { location?: Location };
    return { ...structure, error: { ...spanOf(location), lacksOther: message === 'MISSING_OTHER_CLAUSE' } };
  }
}
