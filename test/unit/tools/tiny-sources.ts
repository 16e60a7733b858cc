// A corpus and data sets of a few kilobytes, in the layout that the builders read.
import { FILES } from '../../../server/tools/syntax/corpus-sentences';
import { toySentences } from '../../support/corpus';
import type { Files } from '../../support/project';

/** A common word of the toy grammar, and a slip for it. */
export const [KNOWN_WORD, SLIP] = ['প্রতিদিন', 'প্রতিদীন'];

/** Short documents, since the ranker learns from one in twelve of the edited ones. */
const documents = (sentences: number, seed: number): string =>
  toySentences(sentences, seed)
    .map((sentence, index) => sentence + (index % 4 === 3 ? '\n\n' : '\n'))
    .join('');

/** The rates of slips are learned from the misspellings of informal text. */
const CARELESS = toySentences(40, 99)
  .join('\n')
  .replace(/(?<!\S)([^\sি]*)ি/g, '$1ী');

/** With so many sentences in each edited file, and a fifth as many in the others. */
export const tinyCorpus = (sentences: number): Files => ({
  'informal/blog.txt': CARELESS,
  ...Object.fromEntries(
    [...FILES, 'technical/notes'].map((name, seed) => [
      `${name}.txt`,
      documents(name.startsWith('edited') ? sentences : sentences / 5, seed),
    ]),
  ),
});

const lines = (rows: readonly string[]): string => `${rows.join('\n')}\n`;

const markedErrors = (seed: number): string =>
  lines(
    toySentences(60, seed).map(fixed => {
      const at = fixed.indexOf(KNOWN_WORD);
      return JSON.stringify({
        text: fixed.replace(KNOWN_WORD, SLIP),
        fixed,
        spans: at < 0 ? [] : [[at, at + SLIP.length]],
      });
    }),
  );

const SUBJECTS = [
  ['I', 'আমি'],
  ['We', 'আমরা'],
];
const OBJECTS = [
  ['book', 'বই'],
  ['letter', 'চিঠি'],
  ['zorb', 'গোলক'],
];
const VERBS = [
  ['see', 'দেখি'],
  ['want', 'চাই'],
  ['buy', 'কিনি'],
];
const CLAUSES = SUBJECTS.flatMap(subject => VERBS.flatMap(verb => OBJECTS.map(object => ({ subject, verb, object }))));

const PAIRS = lines(
  CLAUSES.map(
    ({ subject, verb, object }) => `${subject[0]} ${verb[0]} the ${object[0]}.\t${subject[1]} ${object[1]} ${verb[1]}।`,
  ),
);

export const TINY_DATA: Files = {
  'lexicon/bengaliai-headwords-pos.tsv': lines(['ভাত\tবিশেষ্য', 'বই\tবিশেষ্য', 'কবিতা\tবিশেষ্য', 'নতুন\tবিশেষণ']),
  'lexicon/bengaliai-pronouns.tsv': lines(['আমি', 'তুমি', 'সে']),
  'lexicon/riti-words.txt': lines(['ছবি', 'নাটক', 'পাখি']),
  'lexicon/names-bd-places.tsv': lines(['খুলনা']),
  'lexicon/names-surnames.txt': lines(['সরকার']),
  'errors/bhashabhrom-train.jsonl': markedErrors(100),
  'errors/doc-typos-train.jsonl': markedErrors(101),
  'errors/typed-misspellings.tsv': lines(['পাখী\tপাখি', 'চিঠী\tচিঠি', 'রুটী\tরুটি', 'ছবী\tছবি']),
  'english/en_ewt-train.tsv': CLAUSES.map(({ subject, verb, object }) =>
    lines([`${subject[0]}\tPRP`, `${verb[0]}\tVBP`, 'the\tDT', `${object[0]}\tNN`, '.\t.']),
  ).join('\n'),
  'pos/nltr.tsv': CLAUSES.map(({ subject, verb, object }) =>
    lines([
      `${subject[1]}\tPPR\tPPR.sg.1.0.n.n.n.n`,
      `${object[1]}\tNC\tNC.0.0.n.n`,
      `${verb[1]}\tVM\tVM.1.prs.sim.dcl.fin.n.n.n`,
      '।\tPU\tPU',
    ]),
  ).join('\n'),
  'parallel/tatoeba.tsv': PAIRS,
  'parallel/ntrex128.tsv': PAIRS,
  'parallel/tico19.tsv': PAIRS,
  'parallel/software-permissive.tsv': 'Open the file\tফাইল খুলুন\tdjango\n',
  'parallel/software-mpl.tsv': 'Open the page\tপাতা খুলুন\tfirefox\n',
};
