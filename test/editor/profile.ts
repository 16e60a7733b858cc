import { join } from 'node:path';
import { REPOSITORY, type Files } from '../support/project';

export const VSIX = join(REPOSITORY, 'bangla-lint.vsix');

const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'files.autoSave': 'off',
  'json.schemaDownload.enable': false,
  'security.workspace.trust.enabled': false,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

/** A user data folder, `data`, for a VS Code that stays offline and asks nothing. */
export function profileFiles(settings: object = {}): Files {
  return { 'data/User/settings.json': JSON.stringify({ ...QUIET_SETTINGS, ...settings }) };
}
