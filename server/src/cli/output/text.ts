import { WriteStream } from 'node:tty';
import colours from 'picocolors';
import { describeFixes } from '../../linter/describe-fixes';

import { sampleOf } from '../../linter/fix-preview';
import { locateFindings } from '../../linter/located-finding';
import { positionsIn } from '../../text/positions';
import type { Span } from '../../text/span';
import type { Result } from '../check/check-input';
import { printable } from '../../text/printable';
import { inSentence, placeAt } from '../../word/place';
import { whereIn } from './places';

type Palette = ReturnType<typeof colours.createColors>;

const SEVERITY_COLOURS = { error: 'red', warning: 'yellow', information: 'blue', hint: 'cyan' } as const;
const CONTEXT = 40;

/** Node's own test honours NO_COLOR, FORCE_COLOR and TERM. */
export function paletteFor(stream: NodeJS.WriteStream): Palette {
  return colours.createColors(
    (stream.isTTY || 'FORCE_COLOR' in process.env) && WriteStream.prototype.hasColors.call(stream, 16),
  );
}

/** Whole words on either side, within the line. Terminals cannot measure Bangla, so brackets mark the place and no caret does. */
export function inContext(text: string, span: Span, mark: (text: string) => string): string {
  const { before, underlined, after } = sampleOf(text, span, CONTEXT);
  return before + mark(`⟦${underlined}⟧`) + after;
}

export function renderText(results: readonly Result[], stream: NodeJS.WriteStream): string {
  const palette = paletteFor(stream);
  return results
    .flatMap(result =>
      locateFindings(result.text, result.findings).map(finding => {
        const { text, places } = result;
        const colour = palette[SEVERITY_COLOURS[finding.severity]];
        const place = palette.bold(`${printable(whereIn(result, finding))}:`);
        const heading = `${place} ${colour(`${finding.severity}:`)} ${printable(finding.message)} ${palette.dim(`[${finding.rule}]`)}`;
        const fixes = finding.fixes.length > 0 ? `  → ${palette.green(printable(describeFixes(text, finding)))}\n` : '';
        const context = places
          ? inSentence(text, placeAt(places, finding.start), finding, colour)
          : inContext(text, finding, colour);
        return `${heading}\n  │ ${context}\n${fixes}\n`;
      }),
    )
    .join('');
}

/** What --fix would do, a change on each line. */
export function renderEdits(results: readonly Result[], stream: NodeJS.WriteStream): string {
  const palette = paletteFor(stream);
  return results
    .filter(result => result.edits.length > 0)
    .flatMap(({ input, text, edits }) => {
      const positionOf = positionsIn(text);
      return edits.map(edit => {
        const { line, column } = positionOf(edit.start);
        const change = `${palette.red(`⟦${printable(text.slice(edit.start, edit.end))}⟧`)} → ${palette.green(`⟦${printable(edit.text)}⟧`)}`;
        return `${printable(input.name)}:${line}:${column}: would change ${change}\n`;
      });
    })
    .join('');
}
