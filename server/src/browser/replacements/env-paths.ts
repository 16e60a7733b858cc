import { URI } from 'vscode-uri';
import { lazy } from '../../text/memo';
import { mountedPath } from '../mounts';
import { surroundings } from '../surroundings';

export const userFolders = lazy(() => ({
  config: mountedPath(URI.parse(surroundings.places.config)),
  cache: mountedPath(URI.parse(surroundings.places.cache)),
}));

export default userFolders;
