import type { Language } from '../rule-kit/rule';
import { counted } from '../text/counted';
import type { ModelInfo } from '../model-store/model-files';

const inBangla = (value: number): string => value.toLocaleString('bn', { maximumFractionDigits: 2 });

const quoted = (words: readonly string[]): string => words.map(word => `“${word}”`).join(', ');

const ENGLISH = {
  changeTo: (text: string): string => `Change to “${text}”`,
  remove: (text: string): string => `Remove “${text}”`,
  everywhere: (action: string, count: number): string => `${action} in all ${count} places`,
  inAllFiles: (action: string): string => `${action} in all files`,
  fixedAlike: (places: number, files: number): string =>
    `Changed ${counted(places, 'place')} in ${counted(files, 'file')}.`,
  nothingChanged: 'Nothing was changed.',
  leftAlike: (files: number, first: string): string =>
    `Left ${counted(files, 'file')} that this editor may not edit safely, such as ${first}. Open one and try again, or run “bangla-lint review”.`,
  addToProject: (word: string): string => `Add “${word}” to the project’s words`,
  addToUser: (word: string): string => `Add “${word}” to my words`,
  ignore: 'Ignore this finding for good',
  disableRule: (rule: string): string => `Turn off the rule “${rule}” in this project`,
  fixAll: 'Apply all certain fixes',
  fixSelection: 'Apply the certain fixes in the selection',
  nothingToFix: 'No fix here is certain enough to apply unseen.',
  convert: 'Convert to cholito',
  nothingToConvert: 'The prose here has no sadhu forms to convert.',
  unread: {
    closed: 'Bangla Lint did not read this file, since it is not open.',
    format: 'Bangla Lint does not read this kind of file. Set its language to plain text to have it read.',
    ignored: 'Bangla Lint did not read this file, since the project ignores it.',
    disabled: 'Bangla Lint did not read this file, since banglaLint.enable is off for it.',
    failed: 'Bangla Lint could not read this file; the log says why.',
  },
  cannotEdit: 'This editor takes no edits from a command. Use the code action instead.',
  editRefused: (reason?: string): string => `The editor did not apply the change${reason ? `: ${reason}` : '.'}`,
  added: (words: readonly string[], path: string): string => `Added ${quoted(words)} to ${path}.`,
  alreadyThere: (path: string): string => `${path} already says so.`,
  ignored: (path: string): string => `Added the finding to ${path}.`,
  disabled: (rule: string, path: string): string => `Turned off “${rule}” in ${path}.`,
  staysOn: 'Overrides for other files still turn it on.',
  undo: 'Undo',
  undone: (path: string): string => `Took back the change to ${path}.`,
  nothingToUndo: 'There is no dismissal to undo.',
  draft: 'Draft in Bangla',
  lookUp: 'Look up in English',
  readInEnglish: 'Read in English',
  nothingToLookUp: 'There is no word here to look up.',
  textChanged: 'The text has changed in the meantime. Try again.',
  verdict: (score: number, threshold: number): string =>
    `The sentence scores ${score.toFixed(2)}, below the threshold of ${threshold.toFixed(2)}.`,
  notChecked: (name: string, reason: string): string => `${name} was not checked: ${reason}`,
  sourceOutside: (source: string): string =>
    `The source ${source} lies outside the workspace, so it was not read. Your own banglaLint.sources setting may name it.`,
  sourceUnread: (source: string, reason: string): string => `The source ${source} could not be read: ${reason}`,
  source: 'Source:',
  noSentence: 'Put the cursor in a Bangla sentence first.',
  parseFailed: (word: string): string => `The grammar finds no whole sentence here. It stops at “${word}”.`,
  needsFolder: 'Open a folder first.',
  checking: 'Checking Bangla',
  checked: (words: number, files: number, findings: number): string =>
    `Checked ${counted(words, 'Bangla word')} in ${counted(files, 'file')}: ${counted(findings, 'finding')}.`,
  unknownFormats: (count: number): string => `Passed over ${counted(count, 'file')} with Bangla in an unknown format.`,
  unreadable: (count: number, first: string): string =>
    `${counted(count, 'file')} could not be read; the log names each. ${first}`,
  retraining: 'Retraining Bangla Lint',
  alreadyRetraining: 'This project is already being retrained.',
  replace: 'Replace',
  keep: 'Keep',
  needsReplace: (question: string): string => `${question} Pass "replace": true to do so.`,
  review: 'Review',
  reviewWritten: (path: string): string => `The accepted and the doubted words are listed in ${path}.`,
  noReview: (root: string): string => `${root} has not been retrained on this machine.`,
  addAllToProject: (count: number): string => `Add these ${count} words to the project’s words`,
  addAllToUser: (count: number): string => `Add these ${count} words to my words`,
  modelReset: (root: string): string => `${root} now uses the bundled model.`,
  measuring: 'Measuring the model',
  reportWritten: (path: string): string => `The model report is in ${path}.`,
  modelInfo: ({
    kind,
    path,
    order,
    smoothing,
    documents,
    words,
    vocabulary,
    ngrams,
    thresholds,
    weight,
  }: ModelInfo): string =>
    [
      {
        bundled: 'Bundled model:',
        adapted: `${path}, mixed with the bundled model at weight ${weight?.toFixed(2)}:`,
        'from-scratch': `${path}, trained from scratch:`,
      }[kind],
      `${order}-gram ${smoothing.toUpperCase()} from ${counted(words, 'word')} in ${counted(documents, 'document')},`,
      `with ${counted(vocabulary, 'distinct word')} and ${counted(ngrams, 'n-gram')}.`,
      thresholds
        ? `Thresholds at low, normal and high sensitivity: ${thresholds.map(value => value.toFixed(2)).join(', ')}.`
        : 'It has no threshold.',
    ].join(' '),
};

export type Messages = typeof ENGLISH;

const BANGLA: Messages = {
  changeTo: text => `“${text}” লিখুন`,
  remove: text => `“${text}” বাদ দিন`,
  everywhere: (action, count) => `${inBangla(count)}টি জায়গাতেই ${action}`,
  inAllFiles: action => `সব ফাইলে ${action}`,
  fixedAlike: (places, files) => `${inBangla(files)}টি ফাইলে ${inBangla(places)}টি জায়গা বদলানো হয়েছে।`,
  nothingChanged: 'কিছু বদলানো হয়নি।',
  leftAlike: (files, first) =>
    `এই এডিটরে নিরাপদে বদলানো যাবে কি না জানা নেই বলে ${inBangla(files)}টি ফাইল বাদ রইল, যেমন ${first}। একটি খুলে আবার চেষ্টা করুন, অথবা “bangla-lint review” চালান।`,
  addToProject: word => `প্রকল্পের শব্দতালিকায় “${word}” যোগ করুন`,
  addToUser: word => `নিজের শব্দতালিকায় “${word}” যোগ করুন`,
  ignore: 'এটি আর দেখাবেন না',
  disableRule: rule => `এই প্রকল্পে “${rule}” নিয়মটি বন্ধ করুন`,
  fixAll: 'সব নিশ্চিত সংশোধন করুন',
  fixSelection: 'বাছাই করা অংশে নিশ্চিত সংশোধন করুন',
  nothingToFix: 'না দেখে করার মতো নিশ্চিত কোনো সংশোধন এখানে নেই।',
  convert: 'চলিত রীতিতে বদলান',
  nothingToConvert: 'এখানে বদলানোর মতো কোনো সাধু রূপ নেই।',
  draft: 'বাংলায় খসড়া',
  unread: {
    closed: 'ফাইলটি খোলা নেই বলে Bangla Lint এটি পড়েনি।',
    format: 'Bangla Lint এই ধরনের ফাইল পড়ে না। পড়াতে চাইলে ফাইলের ভাষা হিসেবে Plain Text বেছে নিন।',
    ignored: 'প্রকল্পে ফাইলটি বাদ দেওয়া আছে বলে Bangla Lint এটি পড়েনি।',
    disabled: 'এই ফাইলের জন্য banglaLint.enable বন্ধ বলে Bangla Lint এটি পড়েনি।',
    failed: 'Bangla Lint ফাইলটি পড়তে পারেনি; কারণ লগে আছে।',
  },
  cannotEdit: 'এই এডিটরে কমান্ড দিয়ে লেখা বদলানো যায় না। কোড অ্যাকশন ব্যবহার করুন।',
  editRefused: reason => `এডিটর পরিবর্তনটি করেনি${reason ? `: ${reason}` : '।'}`,
  added: (words, path) => `${quoted(words)} যোগ হয়েছে এই ফাইলে: ${path}`,
  alreadyThere: path => `এটি আগে থেকেই এই ফাইলে আছে: ${path}`,
  ignored: path => `এটি আর দেখানো হবে না। লেখা হয়েছে এই ফাইলে: ${path}`,
  disabled: (rule, path) => `“${rule}” নিয়মটি বন্ধ করা হয়েছে এই ফাইলে: ${path}`,
  staysOn: 'অন্য ফাইলের overrides-এ এটি এখনো চালু আছে।',
  undo: 'ফিরিয়ে নিন',
  undone: path => `এই ফাইলের পরিবর্তন ফিরিয়ে নেওয়া হয়েছে: ${path}`,
  nothingToUndo: 'ফিরিয়ে নেওয়ার মতো কিছু নেই।',
  lookUp: 'ইংরেজি অর্থ দেখুন',
  readInEnglish: 'ইংরেজিতে পড়ুন',
  nothingToLookUp: 'এখানে অর্থ দেখার মতো কোনো শব্দ নেই।',
  textChanged: 'এর মধ্যে লেখা বদলে গেছে। আবার চেষ্টা করুন।',
  verdict: (score, threshold) => `বাক্যটির স্কোর ${inBangla(score)}, যা সীমার (${inBangla(threshold)}) চেয়ে কম।`,
  notChecked: (name, reason) => `${name} যাচাই করা যায়নি: ${reason}`,
  sourceOutside: source =>
    `মূল ফাইল ${source} ওয়ার্কস্পেসের বাইরে, তাই পড়া হয়নি। আপনার নিজের banglaLint.sources সেটিংয়ে এটির নাম দিতে পারেন।`,
  sourceUnread: (source, reason) => `মূল ফাইল ${source} পড়া যায়নি: ${reason}`,
  source: 'মূল লেখা:',
  noSentence: 'আগে কোনো বাংলা বাক্যে কার্সর রাখুন।',
  parseFailed: word => `পুরো বাক্যটির গঠন মেলানো যায়নি। বিশ্লেষণ থেমেছে এখানে: “${word}”`,
  needsFolder: 'আগে একটি ফোল্ডার খুলুন।',
  checking: 'বাংলা লেখা যাচাই হচ্ছে',
  checked: (words, files, findings) =>
    `${inBangla(files)}টি ফাইলে ${inBangla(words)}টি বাংলা শব্দ যাচাই হয়েছে: ${inBangla(findings)}টি সমস্যা।`,
  unknownFormats: count => `ফরম্যাট অচেনা বলে বাংলা লেখার ${inBangla(count)}টি ফাইল যাচাই হয়নি।`,
  unreadable: (count, first) => `${inBangla(count)}টি ফাইল পড়া যায়নি; নামগুলো লগে আছে। ${first}`,
  retraining: 'Bangla Lint নতুন করে শিখছে',
  alreadyRetraining: 'এই প্রকল্প থেকে শেখা এখনো চলছে।',
  replace: 'বদলে দিন',
  keep: 'থাক',
  needsReplace: question => `${question} বদলাতে চাইলে "replace": true দিন।`,
  review: 'দেখে নিন',
  reviewWritten: path => `মেনে নেওয়া ও সন্দেহজনক শব্দের তালিকা এখানে আছে: ${path}`,
  noReview: root => `এই কম্পিউটারে প্রকল্পটি থেকে এখনো শেখা হয়নি: ${root}`,
  addAllToProject: count => `প্রকল্পের শব্দতালিকায় এই ${inBangla(count)}টি শব্দ যোগ করুন`,
  addAllToUser: count => `নিজের শব্দতালিকায় এই ${inBangla(count)}টি শব্দ যোগ করুন`,
  modelReset: root => `এই প্রকল্পে এখন মূল মডেল ব্যবহার হচ্ছে: ${root}`,
  measuring: 'মডেল মাপা হচ্ছে',
  reportWritten: path => `মডেলের প্রতিবেদন এখানে আছে: ${path}`,
  modelInfo: ({ kind, path, order, smoothing, documents, words, vocabulary, ngrams, thresholds, weight = 0 }) =>
    [
      {
        bundled: 'মূল মডেল:',
        adapted: `${path}, মূল মডেলের সঙ্গে ${inBangla(weight)} ওজনে মেশানো:`,
        'from-scratch': `${path}, শুরু থেকে শেখানো:`,
      }[kind],
      `${inBangla(documents)}টি লেখার ${inBangla(words)}টি শব্দ থেকে তৈরি ${inBangla(order)}-গ্রাম ${smoothing.toUpperCase()}।`,
      `এতে ${inBangla(vocabulary)}টি আলাদা শব্দ ও ${inBangla(ngrams)}টি এন-গ্রাম আছে।`,
      thresholds
        ? `কম, সাধারণ ও বেশি সংবেদনশীলতায় সীমা: ${thresholds.map(inBangla).join(', ')}।`
        : 'এর কোনো সীমা ঠিক করা নেই।',
    ].join(' '),
};

export const MESSAGES: Record<Language, Messages> = { en: ENGLISH, bn: BANGLA };
