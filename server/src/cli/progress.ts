import type { SingleBar } from 'cli-progress';

const QUIET_MS = 500;

/** Yields the items, with a bar on the terminal once the run turns out to be long. */
export async function* withProgress<Item>(items: readonly Item[], unit: string): AsyncGenerator<Item> {
  const started = Date.now();
  let bar: SingleBar | undefined;
  try {
    for (const [index, item] of items.entries()) {
      if (!bar && process.stderr.isTTY && Date.now() - started > QUIET_MS) {
        const { default: progress } = await import('cli-progress');
        bar = new progress.SingleBar({ format: `{bar} {value}/{total} ${unit}`, clearOnComplete: true, linewrap: true }, progress.Presets.shades_classic);
        bar.start(items.length, index);
      }
      bar?.update(index);
      yield item;
    }
  } finally {
    bar?.stop();
  }
}
