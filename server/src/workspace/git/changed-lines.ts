import { diffArrays } from 'diff';

/** A line is the same whatever ends it, and with or without a byte order mark. */
export const linesOf = (text: string): string[] => text.replace(/^\ufeff/, '').split(/\r\n?|\n/);

/** For each line of `text`, whether it is new or changed. */
export function changedLines(earlier: string, text: string): boolean[] {
  const [before, lines] = [linesOf(earlier), linesOf(text)];
  const [wasThere, isThere] = [new Set(before), new Set(lines)];
  // Only the lines that both have need comparing, which keeps a rewritten file quick.
  const shared = lines.flatMap((line, index) => (line !== '' && wasThere.has(line) ? index : []));
  const changed = lines.map(line => line !== '');
  let at = 0;
  const runs = diffArrays(
    before.filter(line => line !== '' && isThere.has(line)),
    shared.map(index => lines[index]),
  );
  for (const { added, count } of runs.filter(({ removed }) => !removed))
    for (const index of shared.slice(at, (at += count))) changed[index] = added;
  return changed;
}
