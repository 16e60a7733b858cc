import type { Editor, Places } from './contract';
import type { Mirror } from './mirror';

/** What a process has from its system. Set once, when a worker starts; the API has none, and needs none. */
export const surroundings = {} as { editor: Editor; places: Places; mirror: Mirror };
