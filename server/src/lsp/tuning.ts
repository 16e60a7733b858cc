import { setFlagsFromString } from 'node:v8';
import { limitMemos } from '../text/memo';

/** The defaults suit a short job. A server must stay small, and never pause for long. */
export function tuneForLongSession(): void {
  limitMemos(5000);
  // Every keystroke leaves a copy of the document behind, and V8 would let the heap grow fourfold before collecting them.
  setFlagsFromString('--heap-growing-percent=60');
  // The space for new objects would grow to 32 MB during the first check, and never shrink.
  setFlagsFromString('--semi-space-growth-factor=1');
  // Less inlining ends the compiling sooner, which competes with the first keystrokes.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=250');
}
