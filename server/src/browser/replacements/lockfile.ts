import { surroundings } from '../surroundings';
import { exclusively } from '../writes';

/** Resolves, with the function that releases it, once the lock is held and the mirror has the file as it is now. */
function lock(path: string): Promise<() => void> {
  return new Promise((grant, refuse) => {
    exclusively(`${path}.lock`, async () => {
      await surroundings.mirror.notice([path]);
      await new Promise<void>(release => grant(release));
    }).catch(refuse);
  });
}

export default { lock };
