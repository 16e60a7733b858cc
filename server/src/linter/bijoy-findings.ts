import { BijoyConverter } from '../bijoy/converter';
import type { Block } from '../formats/prose';
import { bijoy, BIJOY_MESSAGE } from '../rules/bijoy';
import { latinStretches } from '../text/bijoy-sign';
import { overlaps } from '../text/span';
import type { Finding } from './finding';
import { applyFixes } from './fix-all';
import type { Models } from './models';
import type { LintOptions } from './options';

const CONFIDENCE = 0.99;
const NONE: readonly Finding[] = [];

/** Finds the passages of a Unicode document that are in Bijoy. */
export class BijoyFindings {
  private readonly converter: BijoyConverter;
  /** With offsets from the block's own section, which stays the same while the rest of the file changes. */
  private readonly known = new WeakMap<Block, readonly Finding[]>();

  constructor(
    { bundled }: Models,
    private readonly options: LintOptions,
  ) {
    this.converter = new BijoyConverter(() => bundled.words.lexicon);
  }

  /** They take the place of any finding that they overlap. */
  addTo(findings: Finding[], blocks: readonly Block[], text: string): Finding[] {
    const own: Finding[] = [];
    for (const block of blocks) {
      const { block: origin, by } = block.moved ?? { block, by: 0 };
      let found = this.known.get(origin);
      if (!found) this.known.set(origin, (found = this.findIn(block, text)?.map(each => moved(each, -by)) ?? NONE));
      for (const finding of found) own.push(moved(finding, by));
    }
    return own.length === 0 ? findings : findings.filter(other => !own.some(each => overlaps(each, other))).concat(own);
  }

  private findIn(block: Block, text: string): Finding[] | undefined {
    const { rules, language } = this.options,
      severity = rules[bijoy.id] ?? bijoy.severity,
      stretches = latinStretches(block.text);
    if (severity === 'off' || stretches.length === 0) return undefined;
    return stretches
      .flatMap(stretch => this.converter.findWithin(text, block.locate(stretch), 'markup'))
      .map(span => {
        const written = text.slice(span.start, span.end);
        const fixes = [{ ...span, text: applyFixes(written, this.converter.edits(written, 'markup')) }];
        const message = BIJOY_MESSAGE[language];
        return { ...span, rule: bijoy.id, severity, message, confidence: CONFIDENCE, fixes, certain: false };
      });
  }
}

function moved(finding: Finding, by: number): Finding {
  const [start, end] = [finding.start + by, finding.end + by];
  return { ...finding, start, end, fixes: [{ start, end, text: finding.fixes[0].text }] };
}
