import { excerpt } from '../block-views';
import { type JsonPlace, type JsonStep, scanJson } from '../json';
import type { Entry, Prose } from '../prose';
import { unquote } from '../quoted';
import { sectionsEnding } from '../sections';
import type { Label } from './label';
import { type EntrySyntax, holding } from './syntax';

/** A section does not know the keys around it, so `join` makes each label whole. */
interface PartLabel extends Label {
  readonly place: JsonPlace;
  /** It stands for no string, and tells where the next section starts. */
  readonly endsSection?: boolean;
  /** The last that was made of it, and for which start of its section. */
  whole?: { readonly start: string; readonly label: Label };
}

/** What ARB, MediaWiki and browser extensions tell the translator, and the user never sees. */
const NOTE = /(?:^|\.)@|^[^.]+\.placeholders\./;

function read(source: string): Prose {
  const { strings, comments, last } = scanJson(source);
  const entries = strings.map((string): Entry & { label: PartLabel } => ({
    label: { key: '', place: string },
    value: unquote(source, [string]),
  }));
  const nothing = excerpt(source, { start: 0, end: 0 }, 'fragment');
  entries.push({ label: { key: '', place: last, endsSection: true }, value: nothing });
  return holding(entries, comments);
}

function pathTo({ closed, step, path }: JsonPlace, start: readonly JsonStep[]): JsonStep[] {
  const depth = start.length - 1 - closed;
  if (depth < 0) return [...path];
  const before = start[depth];
  const here = typeof step === 'string' ? step : typeof before === 'number' ? before + step : before;
  return [...start.slice(0, depth), here, ...path];
}

function join(parts: readonly Entry[]): Entry[] {
  const entries: Entry[] = [];
  let path: JsonStep[] = [],
    start = '';
  for (const { label, value } of parts) {
    const part = label as PartLabel;
    if (part.endsSection) {
      path = pathTo(part.place, path);
      start = path.join('.');
      continue;
    }
    if (part.whole?.start !== start) {
      const key = pathTo(part.place, path).join('.');
      part.whole = { start, label: { key, flags: NOTE.test(key) ? ['read-only'] : undefined } };
    }
    entries.push({ label: part.whole.label, value });
  }
  return entries;
}

export const JSON_ENTRIES: EntrySyntax = { cut: lines => sectionsEnding(scanJson(lines).breaks, lines, read), join };
