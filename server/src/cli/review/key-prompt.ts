import { createPrompt, ExitPromptError, isEnterKey, useEffect, useKeypress, useState } from '@inquirer/core';
import { paletteFor } from '../output/text';

export interface Choice {
  readonly key: string;
  /** Without Bangla, whose width terminals do not agree on, so that the line can be redrawn. */
  readonly label: string;
}

/** Keys that were pressed while the last answer was carried out arrive within this time. They must not answer a question unseen. */
const TYPED_AHEAD_MS = 120;

const keyPrompt = createPrompt<string, { choices: readonly Choice[]; onEnter: string }>(
  ({ choices, onEnter }, done) => {
    const { bold, cyan, dim } = paletteFor(process.stdout);
    const [chosen, setChosen] = useState<Choice>();
    const [hint, setHint] = useState('');
    const [isReady, setReady] = useState(false);
    useEffect(line => {
      const timer = setTimeout(() => {
        // A key that came before the prompt listened is still in the line, and would spoil the next one.
        line.clearLine(0);
        setReady(true);
      }, TYPED_AHEAD_MS);
      return () => clearTimeout(timer);
    }, []);
    useKeypress((event, line) => {
      const typed = isEnterKey(event) ? onEnter : line.line.toLowerCase();
      const choice = choices.find(({ key }) => key === typed);
      line.clearLine(0);
      if (!isReady) return;
      if (!choice) return setHint(/\P{ASCII}/u.test(typed) ? 'Switch the keyboard to Latin letters.' : '');
      setChosen(choice);
      done(choice.key);
    });
    if (!isReady) return '';
    if (chosen) return dim(`> ${chosen.label}`);
    return [`${choices.map(({ key, label }) => `${bold(cyan(key))} ${label}`).join(dim(' · '))} `, hint];
  },
);

/** Waits for one key; what was typed ahead is dropped. Undefined on Ctrl-C or Ctrl-D. */
export async function askForKey(choices: readonly Choice[], onEnter: string): Promise<string | undefined> {
  return keyPrompt({ choices, onEnter }).catch((error: unknown) => {
    if (error instanceof ExitPromptError) return undefined;
    throw error;
  });
}
