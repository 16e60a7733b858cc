import { propertyValue, scanProperties } from '../properties';
import { cutAfter, type Syntax } from '../sections';
import { type EntrySyntax, holding } from './syntax';

const FLAGS = ['possible-java-format'];
/** A line break that no backslash continues. */
const LINE_END = /(?<!\\)\n/g;

/** A fix is spelt as `model` is. */
const speltLike = (model: string): Syntax =>
  cutAfter(LINE_END, source => {
    const { values, comments } = scanProperties(source);
    const entries = values.map(value => ({
      label: { key: value.key, flags: FLAGS },
      value: propertyValue(source, value, model),
    }));
    return holding(source, entries, comments);
  });

const [IN_LETTERS, IN_ESCAPES, IN_CAPITAL_ESCAPES] = ['', '\\u09be', '\\u09BE'].map(speltLike);

export const PROPERTIES_ENTRIES: EntrySyntax = {
  ...IN_LETTERS,
  // A string that is still English does not show whether the file spells Bangla in escapes.
  variantFor(text) {
    const first = /[\u0985-\u09b9]|\\u09(?:[a-fA-F]|\d[a-fA-F])/.exec(text)?.[0] ?? '';
    return first.length < 2 ? IN_LETTERS : /[A-F]/.test(first) ? IN_CAPITAL_ESCAPES : IN_ESCAPES;
  },
};
