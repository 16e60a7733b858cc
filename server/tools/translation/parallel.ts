import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { append } from '../../src/text/append';

export interface Pair {
  readonly source: string;
  readonly references: readonly string[];
  /** For a software string: who translated it. */
  readonly team?: string;
}

export interface Split {
  readonly development: readonly Pair[];
  readonly heldOut: readonly Pair[];
}

const PARTS = 5;

/** One company's products share their translators and their style, so they count as one voice. */
const TEAMS: Readonly<Partial<Record<string, string>>> = {
  chromium: 'google',
  'android-framework': 'google',
  'android-settings': 'google',
  'wikipedia-android': 'wikimedia',
  'commons-android': 'wikimedia',
  visualeditor: 'wikimedia',
  firefox: 'mozilla',
  'mozilla.org': 'mozilla',
};
const HELD_OUT_TEAM = 'mozilla';

const readRows = (path: string): string[][] =>
  readFileSync(path, 'utf8')
    .split('\n')
    .map(line => line.split('\t'))
    .filter(([, bangla]) => bangla);

function grouped(rows: readonly (readonly string[])[]): Pair[] {
  const references = new Map<string, string[]>();
  for (const [source, target] of rows) append(references, source, target);
  return Array.from(references, ([source, targets]) => ({ source, references: targets }));
}

/** From Bangla to English. */
export function reversed(pairs: readonly Pair[]): Pair[] {
  return [...new Set(pairs.map(({ team }) => team))].flatMap(team =>
    grouped(
      pairs
        .filter(pair => pair.team === team)
        .flatMap(({ source, references }) => references.map(text => [text, source])),
    ).map(pair => ({ ...pair, team })),
  );
}

function readSoftware(folder: string): Split {
  const byTeam = new Map<string, string[][]>();
  for (const licence of ['permissive', 'mpl'])
    for (const row of readRows(join(folder, `software-${licence}.tsv`))) append(byTeam, TEAMS[row[2]] ?? row[2], row);
  const pairs = [...byTeam].flatMap(([team, rows]) => grouped(rows).map(pair => ({ ...pair, team })));
  return {
    development: pairs.filter(({ team }) => team !== HELD_OUT_TEAM),
    heldOut: pairs.filter(({ team }) => team === HELD_OUT_TEAM),
  };
}

/** Sentences that differ only in case or punctuation fall on the same side. */
export function isHeldOut(english: string): boolean {
  const key = english
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, ' ')
    .trim();
  return createHash('sha256').update(key).digest().readUInt32BE(0) % PARTS === 0;
}

/** A fifth of Tatoeba and of NTREX is held out, and all of Mozilla's software. NTREX is cut at one place, since the sentences of an article share its words. */
export function readParallel(folder: string): { tatoeba: Split; ntrex: Split; software: Split; tico: readonly Pair[] } {
  const [tatoeba, ntrex, tico] = ['tatoeba', 'ntrex128', 'tico19'].map(name =>
    grouped(readRows(join(folder, `${name}.tsv`))),
  );
  const cut = Math.round(ntrex.length * (1 - 1 / PARTS));
  return {
    tatoeba: {
      development: tatoeba.filter(({ source }) => !isHeldOut(source)),
      heldOut: tatoeba.filter(({ source }) => isHeldOut(source)),
    },
    ntrex: { development: ntrex.slice(0, cut), heldOut: ntrex.slice(cut) },
    software: readSoftware(folder),
    tico,
  };
}
