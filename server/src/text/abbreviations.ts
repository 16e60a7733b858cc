const LETTER_NAMES = 'এ বি সি ডি ই এফ জি এইচ আই জে কে এল এম এন ও পি কিউ আর এস টি ইউ ভি ডব্লিউ ডাব্লিউ এক্স ওয়াই জেড';
const TITLES = 'মোসা মোছা মুহা মোহা মিসেস মিস প্রফে অ্যাড এড ইঞ্জি ক্যাপ্ট মাও ব্রিগে লেফ অব প্রা কোং';
const HONORIFICS = 'রহ রাযি রাদি রাজি';
const REFERENCES = 'খ্রি খ্রিস্টপূ হিজ ইং বাং সং নং অনু সম্পা দ্র কিমি সেমি মিমি কিগ্রা সেল';

const ABBREVIATIONS = new Set([LETTER_NAMES, TITLES, HONORIFICS, REFERENCES].join(' ').normalize('NFC').split(' '));

/** One syllable, as in ড., মো., পৃ. and খ্রি. */
const SYLLABLE = /^(?:[অ-ঔ]|[ক-হ]\u09bc?(?:্[ক-হ])*[া-ৌ]?)[ংঃ]?$/;

/** Words of one syllable that do end sentences. */
const FINAL_WORDS = new Set(['না', 'নি', 'তো', 'কী', 'যা', 'খা', 'দে', 'নে', 'রে', 'গো', 'চা', 'মা', 'পা', 'স্ত্রী']);

/** Whether a full stop after this normalised word belongs to the word. */
export function isAbbreviation(word: string): boolean {
  return ABBREVIATIONS.has(word) || (SYLLABLE.test(word) && !FINAL_WORDS.has(word));
}
