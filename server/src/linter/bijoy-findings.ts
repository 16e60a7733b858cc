import { BlockText } from '../bijoy/block-text';
import { BijoyConverter, LIKE_MARKUP, shiftedBy } from '../bijoy/converter';
import type { Block } from '../formats/prose';
import { bijoy, BIJOY_MESSAGE } from '../rules/bijoy';
import { latinStretches } from '../text/bijoy-sign';
import { hasBangla } from '../text/script';
import { lastAtOrBefore } from '../text/search';
import { overlaps, type Span } from '../text/span';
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
    if (own.length === 0) return findings;
    own.sort((a, b) => a.start - b.start);
    const lastBefore = ({ end }: Span): Span => own[lastAtOrBefore(own.length, at => own[at].start, end - 1)];
    return findings.filter(other => !overlaps(lastBefore(other), other)).concat(own);
  }

  private findIn(block: Block, text: string): Finding[] | undefined {
    const { rules, language } = this.options,
      severity = rules[bijoy.id] ?? bijoy.severity,
      stretches = latinStretches(block.text);
    if (severity === 'off' || stretches.length === 0) return undefined;
    return stretches.flatMap(stretch => {
      const passage = new BlockText(text, (_, written) => LIKE_MARKUP.test(written[0])).add(block, stretch),
        found = this.converter.find(passage.text, 'markup');
      if (!found) return [];
      const span = passage.locate(found),
        edits = passage.inSource(this.converter.editsWithin(passage.text, found, 'markup'));
      const converted = applyFixes(
        text.slice(span.start, span.end),
        edits.map(edit => shiftedBy(edit, -span.start)),
      );
      // A file that spells all its Bangla as escapes may be in an encoding that allows nothing else.
      const fixes = hasBangla(text) ? [{ ...span, text: converted }] : [];
      const message = BIJOY_MESSAGE[language];
      return { ...span, rule: bijoy.id, severity, message, confidence: CONFIDENCE, fixes, certain: false };
    });
  }
}

function moved(finding: Finding, by: number): Finding {
  return { ...shiftedBy(finding, by), fixes: finding.fixes.map(fix => shiftedBy(fix, by)) };
}
