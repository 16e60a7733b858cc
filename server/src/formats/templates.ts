import { OPAQUE } from '../text/script';

/** How far inline syntax may reach. Without a bound, many unclosed openers would take quadratic time. */
export const REACH = 2000;

/** The length up to the `closer` that lies outside all braces and, in a tag, outside quotes. */
export function balanced(ahead: string, closer: '>' | '}'): number | undefined {
  let depth = 0;
  if (!ahead.includes(closer)) return undefined;
  for (const { 0: token, index } of ahead.matchAll(/"[^"\n]*"|'[^'\n]*'|[{}>]/g)) {
    if (token === '{') depth++;
    else if (token === '}') depth--;
    if (token === closer && depth === 0) return index + 1;
  }
  return undefined;
}

/** What opens an expression, or a stretch in which braces are not the template's. */
const OPENER = /\{|<%|<\?(?:php|=)|<!--|<(script|style|pre|code)\b/gi;

function closerOf(opener: string, element: string | undefined): RegExp {
  return new RegExp(element ? `</${element}` : opener === '<!--' ? '-->' : `\\${opener[1]}>`, 'gi');
}

/**
 * A copy of a page in which each character of a template's code is `OPAQUE`: {{ … }}, {% … %}, { … }, <% … %> and <?php … ?>.
 * Code may hold < and &, which would mislead an HTML tokeniser. Braces around whole elements are left, as these hold prose.
 */
export function maskTemplates(source: string): { masked: string; awaits?: string | RegExp } {
  let masked = '',
    awaits: string | RegExp | undefined;
  OPENER.lastIndex = 0;
  for (let match = OPENER.exec(source); match; match = OPENER.exec(source)) {
    const { 0: opener, 1: element, index: start } = match;
    let end: number;
    if (opener === '{') {
      const ahead = source.slice(start, start + REACH);
      const length = balanced(ahead, '}');
      end = start + (length ?? 0);
      if (length === undefined && ahead.length < REACH) awaits = '';
      if (end === start || /<\/\w+>/.test(source.slice(start, end).replace(/"[^"\n]*"|'[^'\n]*'|`[^`]*`/g, '')))
        continue;
    } else {
      const closer = closerOf(opener, element);
      closer.lastIndex = OPENER.lastIndex;
      if (!closer.test(source)) {
        awaits = closer;
        break;
      }
      end = closer.lastIndex;
    }
    OPENER.lastIndex = end;
    if (!element && opener !== '<!--') masked += source.slice(masked.length, start) + OPAQUE.repeat(end - start);
  }
  return { masked: masked + source.slice(masked.length), awaits };
}
