import { Option } from 'commander';
import { type LintOptions, SENSITIVITIES } from '../../linter/options';
import { memoiseByObject } from '../../text/memo';

export type SettingFlags = Partial<Pick<LintOptions, 'sensitivity' | 'register' | 'language'>> & {
  readonly proseFence?: readonly string[];
};

/** The settings that the command line can override. */
export function settingOptions(): Option[] {
  return [
    new Option('--sensitivity <level>', 'higher finds more errors and raises more false alarms').choices(SENSITIVITIES),
    new Option('--register <register>', 'the register to hold the text to').choices(['auto', 'cholito', 'sadhu']),
    new Option('--language <language>', 'the language of messages').choices(['en', 'bn']),
    new Option('--prose-fence <name>', 'check Markdown fences of this name as prose; may be repeated').argParser(
      (name, names: string[] = []) => [...names, name],
    ),
  ];
}

function applyFlags(configured: LintOptions, flags: SettingFlags): LintOptions {
  const {
    sensitivity = configured.sensitivity,
    register = configured.register,
    language = configured.language,
  } = flags;
  return {
    ...configured,
    sensitivity,
    register,
    language,
    proseFences: configured.proseFences.concat(flags.proseFence ?? []),
  };
}

const optionsUnder = memoiseByObject((flags: SettingFlags) =>
  memoiseByObject((configured: LintOptions) => applyFlags(configured, flags)),
);

/** Files with the same settings get the same object, so that what is derived from it is derived once. */
export const withFlags = (configured: LintOptions, flags: SettingFlags): LintOptions => optionsUnder(flags)(configured);
