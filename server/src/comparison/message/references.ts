// Markdown's links by reference: [text][label] or [label], with [label]: URL elsewhere.

const USE = /\[([^[\]]{1,200})\](?![(:]|\[[^\]])/g;
const EXPLICIT_USE = /\]\[([^[\]]{1,200})\]/g;

const normalised = (label: string): string => label.normalize().trim().replace(/\s+/g, ' ').toLowerCase();

export const labelDefinedBy = (definition: string): string => normalised(/^\[([^\]]*)/.exec(definition)?.[1] ?? '');

/** The labels of the links that work. Without a document's definitions, only [text][label] is known for one. */
export function labelsIn(text: string, defined?: ReadonlySet<string>): string[] {
  const labels = Array.from(text.matchAll(defined ? USE : EXPLICIT_USE), ([, label]) => normalised(label));
  return labels.filter(label => defined?.has(label) ?? true);
}
