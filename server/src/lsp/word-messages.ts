import type { Language } from '../rule-kit/rule';
import { counted } from '../text/counted';
import type { AnnotatedCopy, UnicodeCopy } from '../workspace/word-copies';

const inBangla = (count: number): string => count.toLocaleString('bn');

const ENGLISH = {
  convertFromBijoy: 'Convert from Bijoy',
  noBijoy: 'There is no Bijoy here to convert.',
  notDecoded:
    'Some of this text was lost as the file was opened. Reopen it with the encoding Windows 1252, and convert it then.',
  notOnDisk: 'not a file on disk',
  replaceCopy: (path: string): string => `${path} is there already. Replace it?`,
  annotated: ({ path, comments, changes }: AnnotatedCopy): string =>
    `Wrote ${path} with ${counted(comments, 'comment')} and ${counted(changes, 'tracked change')}. Open it in Word or LibreOffice.`,
  converted: ({ path, paragraphs }: UnicodeCopy): string =>
    `Wrote ${path}: ${paragraphs > 0 ? `converted ${counted(paragraphs, 'paragraph')}` : 'it had no Bijoy'}.`,
};

const BANGLA: typeof ENGLISH = {
  convertFromBijoy: 'বিজয় থেকে ইউনিকোডে বদলান',
  noBijoy: 'এখানে বদলানোর মতো বিজয়ের কোনো লেখা নেই।',
  notDecoded: 'ফাইল খোলার সময় কিছু অক্ষর হারিয়ে গেছে। Windows 1252 এনকোডিংয়ে আবার খুলে তারপর বদলান।',
  notOnDisk: 'এটি ডিস্কে রাখা ফাইল নয়',
  replaceCopy: path => `এই নামে একটি ফাইল আগে থেকেই আছে: ${path}। সেটি বদলে দেওয়া হবে?`,
  annotated: ({ path, comments, changes }) =>
    `${inBangla(comments)}টি মন্তব্য ও ${inBangla(changes)}টি সংশোধনের প্রস্তাবসহ অনুলিপিটি Word বা LibreOffice-এ খুলুন: ${path}`,
  converted: ({ path, paragraphs }) =>
    `${paragraphs > 0 ? `${inBangla(paragraphs)}টি অনুচ্ছেদ ইউনিকোডে বদলানো হয়েছে` : 'বিজয়ের কোনো লেখা পাওয়া যায়নি'}। অনুলিপি: ${path}`,
};

/** What the server says about Word documents and Bijoy. */
export const WORD_MESSAGES: Record<Language, typeof ENGLISH> = { en: ENGLISH, bn: BANGLA };
