import { env, workspace } from 'vscode';
import type { FindingGroup } from '../../server/src/lsp/group-protocol';
import { chooseLanguage, SETTINGS_SECTION, type DocumentStatus } from '../../server/src/lsp/protocol';
import { counted } from '../../server/src/text/counted';

// Not vscode.l10n: that follows the display language alone, and these also follow `banglaLint.language`.

const ENGLISH = {
  retraining: 'Retraining Bangla Lint',
  checking: 'Checking Bangla',
  chooseProject: 'Choose the project',
  learnFromFolder: 'Learn from This Folder',
  modelInfo: 'Model Info',
  modelReport: 'Model Report',
  measuring: 'Measuring the model',
  structure: 'Sentence Structure',
  noSentence: 'Put the cursor in a Bangla sentence first.',
  draft: 'Draft in Bangla',
  noEnglish: 'Put the cursor in an English sentence, or select some English.',
  ok: 'OK',
  findings: ({ findings }: DocumentStatus): string =>
    `Bangla: ${findings.toLocaleString('en')} ${findings === 1 ? 'finding' : 'findings'}`,
  noFindings: 'No findings are left in the files that were checked.',
  placesInFiles: ({ places, files }: FindingGroup): string =>
    `${places.toLocaleString('en')} in ${counted(files, 'file')}`,
  detail: ({ register, model }: DocumentStatus): string => `${register}, ${model} model`,
};

const BANGLA: typeof ENGLISH = {
  retraining: 'Bangla Lint নতুন করে শিখছে',
  checking: 'বাংলা লেখা যাচাই হচ্ছে',
  chooseProject: 'প্রকল্প বেছে নিন',
  learnFromFolder: 'এই ফোল্ডার থেকে শিখুন',
  modelInfo: 'মডেলের তথ্য',
  modelReport: 'মডেলের প্রতিবেদন',
  measuring: 'মডেল মাপা হচ্ছে',
  structure: 'বাক্যের গঠন',
  noSentence: 'আগে কোনো বাংলা বাক্যে কার্সর রাখুন।',
  draft: 'বাংলায় খসড়া',
  noEnglish: 'কোনো ইংরেজি বাক্যে কার্সর রাখুন, অথবা ইংরেজি লেখা বেছে নিন।',
  ok: 'ঠিক আছে',
  findings: ({ findings }) => `বাংলা: ${findings.toLocaleString('bn')}টি সমস্যা`,
  noFindings: 'যাচাই করা ফাইলগুলোতে আর কোনো সমস্যা নেই।',
  placesInFiles: ({ places, files }) => `${files.toLocaleString('bn')}টি ফাইলে ${places.toLocaleString('bn')} বার`,
  detail: ({ register, model }) =>
    `${register === 'sadhu' ? 'সাধু' : 'চলিত'} রীতি, ${model === 'bundled' ? 'মূল' : 'প্রকল্পের'} মডেল`,
};

export function messages(): typeof ENGLISH {
  return chooseLanguage(workspace.getConfiguration(SETTINGS_SECTION).get('language'), env.language) === 'bn'
    ? BANGLA
    : ENGLISH;
}
