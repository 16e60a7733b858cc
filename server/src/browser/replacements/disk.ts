export { readFile as readRegularFile, stat as entryAt } from '../node/fs-promises';
