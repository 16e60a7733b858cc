import { openInstalledModels } from '../../model-store/folder';
import { counted } from '../../text/counted';
import type { Projects } from '../../workspace/projects';
import { Checkers } from '../check/checkers';
import type { CheckFlags } from '../check/flags';
import { gatherInputs } from '../check/inputs';
import { Log } from '../check/log';
import { openProjects } from '../check/projects';
import { scopeOf } from '../check/scope';
import { Sources } from '../compare/sources';
import { summarise } from '../check/summary';
import { EXIT, warn } from '../terminal';
import { Dialogue } from './dialogue';
import { askForKey } from './key-prompt';
import { Session } from './session';

export async function runReview(paths: readonly string[], flags: CheckFlags): Promise<number> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || paths.includes('-'))
    throw new Error(
      'review asks questions, so it needs a terminal. In a script, use "check --summary" or "check --fix".',
    );
  const [store, log] = [openInstalledModels(), new Log()];
  const open = (): Projects => openProjects(store, log);
  const projects = open();
  const { inputs } = await gatherInputs(paths, flags, projects, log);
  const scope = await scopeOf(inputs, flags, projects, log);
  const checkers = new Checkers(store, true);
  const session = new Session({ flags, checkers, sources: new Sources(inputs, store, log), log }, scope, open);
  await session.check(scope.inputs);

  let said = 0;
  const write = (text: string): void => {
    log.add(checkers.remarks.splice(0));
    for (const { message } of log.entries.slice(said)) warn(message);
    said = log.entries.length;
    process.stdout.write(text);
  };
  write(`${summarise(session.files, session.files, flags, log)}\n`);

  // Ctrl-C between two questions lets the answer be written to all its files first.
  let isInterrupted = false;
  process.on('SIGINT', () => (isInterrupted = true));
  const dialogue = new Dialogue(session, {
    write: text => isInterrupted || write(text),
    ask: async (...question) => (isInterrupted ? undefined : askForKey(...question)),
  });
  await dialogue.run();

  const left = session.files.reduce((sum, { findings }) => sum + findings.length, 0);
  const [fixed, accepted] = [dialogue.total('fixed'), dialogue.total('accepted')];
  if (fixed + accepted + left > 0)
    write(
      `\nFixed ${counted(fixed, 'place')} and accepted ${accepted}, all saved; ${counted(left, 'finding')} left.\n`,
    );
  return log.hasTrouble || dialogue.hasRefusals ? EXIT.trouble : EXIT.clean;
}
