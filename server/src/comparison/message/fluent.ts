import type { Expression, Pattern, Placeable } from '@fluent/syntax';
import { scanFluent, spanOf } from '../../formats/fluent';
import type { Span } from '../../text/span';
import { PLURAL_SELECTOR, type Structure } from './choices';

/** Makes a message of a value. */
const OPENING = 'a =\n ';

function namesIn(expression: Expression | Placeable): string[] {
  switch (expression.type) {
    case 'VariableReference':
      return [`$${expression.id.name}`];
    case 'MessageReference':
      return [expression.id.name + (expression.attribute ? `.${expression.attribute.name}` : '')];
    case 'TermReference':
      return expression.attribute ? [] : [`-${expression.id.name}`];
    case 'FunctionReference':
      return expression.arguments.positional.flatMap(namesIn);
    case 'Placeable':
      return namesIn(expression.expression);
    default:
      return [];
  }
}

function collect(text: string, { elements }: Pattern, into: Structure): void {
  const inText = ({ start, end }: Span): Span => ({ start: start - OPENING.length, end: end - OPENING.length });
  const add = (names: readonly string[], span: Span, isOptional = false): void => {
    for (const name of names)
      into.placeholders.push({
        ...span,
        text: text.slice(span.start, span.end),
        id: `{ ${name}`,
        type: '',
        isOptional,
      });
  };
  for (const element of elements) {
    if (element.type === 'TextElement') continue;
    const { expression } = element,
      span = inText(spanOf(element));
    if (expression.type !== 'SelectExpression') {
      add(namesIn(expression), span);
      continue;
    }
    const names = namesIn(expression.selector);
    add(names, inText(spanOf(expression.selector)), true);
    const keys = expression.variants.map(({ key }) => (key.type === 'Identifier' ? key.name : key.value));
    into.choices.push({
      ...span,
      argument: `{ ${names[0]}`,
      isPlural: keys.every(key => PLURAL_SELECTOR.test(key)),
      branches: expression.variants.map((variant, index) => ({
        ...inText(spanOf(variant.value)),
        selector: variant.default ? 'other' : keys[index],
      })),
    });
    for (const { value } of expression.variants) collect(text, value, into);
  }
}

export function parseFluent(text: string, isJunk: boolean): Structure {
  const structure: Structure = { placeholders: [], choices: [] };
  // At the start of a line these marks are syntax, and after an equals sign they are not.
  const pattern = isJunk ? undefined : scanFluent(OPENING + text.replace(/^[[*.]/, '_')).values.at(0)?.pattern;
  if (!pattern) return { ...structure, error: { start: 0, end: text.length } };
  collect(text, pattern, structure);
  return structure;
}
