import { propertyValue, scanProperties } from '../properties';
import { holding, inOnePiece } from './syntax';

const FLAGS = ['possible-java-format'];

export const PROPERTIES_ENTRIES = inOnePiece(source => {
  const { values, comments } = scanProperties(source);
  // A string that is still English does not show whether the file spells Bangla in escapes.
  const model = /[\u0985-\u09b9]|\\u09\w\w/.exec(source)?.[0] ?? '';
  const entries = values.map(value => ({
    label: { key: value.key, flags: FLAGS },
    value: propertyValue(source, value, model),
  }));
  return holding(entries, comments);
});
