import { detached } from '../../text/detached';
import { type JsonPlace, type JsonStep, scanJson } from '../json';
import { unquote } from '../quoted';
import type { Section } from '../sections';
import { type EntrySyntax, holding } from './syntax';

/** What ARB, MediaWiki and browser extensions tell the translator, and the user never sees. */
const NOTE = /(?:^|\.)@|^[^.]+\.placeholders\./;
/** Deeper than any catalogue, and keeps the work for each section bounded. */
const MAX_DEPTH = 32;

function pathTo({ closed, step, path }: JsonPlace, start: readonly JsonStep[]): JsonStep[] {
  const depth = start.length - 1 - closed;
  if (depth < 0) return [...path];
  const before = start[depth];
  const here = typeof step === 'string' ? step : typeof before === 'number' ? before + step : before;
  return [...start.slice(0, depth), here, ...path];
}

/** The state is the path to where a section starts. */
function* cut(lines: string, state: string): Generator<Section> {
  let [from, path] = [0, JSON.parse(state || '[]') as JsonStep[]];
  for (const end of [...scanJson(lines).breaks, lines.length]) {
    const start = path,
      { strings, comments, last } = scanJson(lines.slice(from, end));
    // A comma ends the section, so the last key says nothing about the next.
    path = pathTo(last, start).slice(0, MAX_DEPTH);
    if (typeof path.at(-1) === 'string') path = path.with(-1, '');
    const read: Section['read'] = source => {
      const entries = strings.map(string => {
        const key = detached(pathTo(string, start).join('.'));
        return { label: { key, flags: NOTE.test(key) ? ['read-only'] : undefined }, value: unquote(source, [string]) };
      });
      return holding(source, entries, comments);
    };
    yield { length: end - from, state: JSON.stringify(path), read };
    from = end;
  }
}

export const JSON_ENTRIES: EntrySyntax = { cut };
