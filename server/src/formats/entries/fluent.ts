import { asWritten, FLUENT_BREAK, scanFluent } from '../fluent';
import { cutAfter } from '../sections';
import { holding } from './syntax';

const SOUND = ['fluent-format'],
  BROKEN = [...SOUND, 'junk'];

export const FLUENT_ENTRIES = cutAfter(FLUENT_BREAK, source => {
  const { values, comments } = scanFluent(source);
  // The attributes of a term are each language's own notes on its grammar.
  const shown = values.filter(({ id, attribute }) => !(attribute && id.startsWith('-')));
  const entries = shown.map(value => ({
    label: {
      key: value.attribute ? `${value.id}.${value.attribute}` : value.id,
      owner: value.id,
      flags: value.pattern ? SOUND : BROKEN,
    },
    value: asWritten(source, value),
  }));
  return holding(source, entries, comments);
});
