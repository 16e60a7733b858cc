import type { Shape, Slot, VerbClass } from './paradigms';
import { PARADIGMS, words } from './tables';

/** A slot lists its preferred stem first. */
type Stems = Readonly<Record<Slot, readonly string[]>>;

export interface Verb {
  readonly lemma: string;
  readonly shape: Shape;
  readonly stems: Partial<Stems>;
  /** The same verb without vowel harmony (বুঝা, শুনায়): right in sadhu, and a non-standard spelling in cholito. */
  readonly unharmonised?: Partial<Stems>;
}

const RAISED: Readonly<Record<string, string>> = { 'ে': 'ি', 'ো': 'ু', ও: 'উ' };
const raise = (root: string): string => root.replace(/^ও|(?<=^.)[েো]/, vowel => RAISED[vowel]);
const lowerLastA = (root: string): string => root.replace(/[াআ](?=[^া]*$)/, vowel => (vowel === 'আ' ? 'এ' : 'ে'));
const keep = (root: string): string => root;

function consonantVerb(lemma: string, harmonise: (root: string) => string): Verb {
  const root = lemma.slice(0, -1);
  const raised = harmonise(root);
  const high = [raised];
  return {
    lemma,
    shape: 'consonant',
    stems: {
      low: [root],
      high,
      continuous: high,
      perfect: [lowerLastA(raised)],
      past: high,
      infinitive: high,
      future: high,
      noun: [lemma],
      sadhu: [raised + 'ি'],
      sadhuPerfect: [raised + 'িয়া'],
      regional: high,
      regionalPerfect: [raised.replace(/.\u09bc?$/, 'ই$&')],
    },
    unharmonised: raised === root ? undefined : { low: high, noun: [raised + 'া'] },
  };
}

function derivedVerb(lemma: string, harmonise: (root: string) => string, clipped = false): Verb {
  const base = lemma.slice(0, -2);
  const raised = harmonise(base.slice(0, -1));
  const cholito = (stem: string): Partial<Stems> => {
    const same = [stem];
    return {
      low: same,
      high: same,
      continuous: [stem + 'চ্'],
      past: same,
      infinitive: same,
      future: same,
      noun: [stem + 'নো'],
    };
  };
  const perfect = raised.endsWith('য়') ? raised.replace(/ও?য়$/, 'ইয়') : raised + 'িয়';
  const sadhu = clipped ? [raised + 'াই', raised + 'ি'] : [raised + 'াই'];
  return {
    lemma,
    shape: 'vowel',
    stems: {
      ...cholito(base),
      perfect: clipped ? [raised, perfect] : [perfect],
      sadhu,
      sadhuPerfect: sadhu.map(stem => stem + 'য়া'),
      regional: [raised + 'াই'],
      regionalPerfect: [raised + 'াইয়'],
    },
    unharmonised: base.startsWith(raised) ? undefined : cholito(raised + 'া'),
  };
}

function vowelVerb(lemma: string, root: string, stems: Partial<Stems>): Verb {
  const raised = raise(root);
  const high = [raised],
    sadhu = [raised + 'ই'];
  return {
    lemma,
    shape: 'vowel',
    stems: {
      low: [root],
      high,
      continuous: [raised + 'চ্'],
      perfect: [lowerLastA(raised) + 'য়'],
      past: high,
      infinitive: high,
      future: [root],
      noun: [lemma],
      sadhu,
      sadhuPerfect: [raised + 'ইয়া'],
      regional: sadhu,
      regionalPerfect: [raised + 'ইয়'],
      ...stems,
    },
  };
}

const withoutOwa = (lemma: string): string => lemma.replace(/ও?য়া$/, '');

function aVerb(lemma: string): Verb {
  const root = withoutOwa(lemma);
  return vowelVerb(lemma, root, { past: [lowerLastA(root)], infinitive: [lowerLastA(root)] });
}

function glideVerb(lemma: string): Verb {
  const root = withoutOwa(lemma);
  const glide = [root + 'ই'];
  return vowelVerb(lemma, root, { continuous: glide, past: glide, infinitive: glide, future: glide });
}

function eVerb(lemma: string): Verb {
  const root = withoutOwa(lemma);
  const high = raise(root);
  const verb = vowelVerb(lemma, root, {
    sadhu: [high],
    sadhuPerfect: [high + 'য়া'],
    regional: [high],
    regionalPerfect: [high + 'য়'],
  });
  return { ...verb, unharmonised: { noun: [root + 'য়া'] } };
}

const plainVowelVerb = (lemma: string): Verb => vowelVerb(lemma, withoutOwa(lemma), {});

/** Where a word reads as several verbs, its analyses come in this order. */
const BUILDERS: Readonly<Record<VerbClass, (lemma: string) => Verb>> = {
  'inherent-vowel': plainVowelVerb,
  e: eVerb,
  a: aVerb,
  consonant: lemma => consonantVerb(lemma, raise),
  'open-e': lemma => consonantVerb(lemma, keep),
  glide: glideVerb,
  o: plainVowelVerb,
  derived: lemma => derivedVerb(lemma, raise),
  'open-e-derived': lemma => derivedVerb(lemma, keep),
  clipped: lemma => derivedVerb(lemma, raise, true),
  'open-e-clipped': lemma => derivedVerb(lemma, keep, true),
};

/** A verb's name is its class and its lemma, with a space between. */
export function buildVerb(name: string): Verb {
  const [verbClass, lemma] = name.split(' ');
  const verb = BUILDERS[verbClass as VerbClass](lemma);
  const irregular = PARADIGMS.irregularStems
    .filter(row => row[0] === lemma)
    .map(([, slot, stems]) => [slot, stems.split('/')] as const);
  return { ...verb, stems: { ...verb.stems, ...Object.fromEntries(irregular) } };
}

export function verbNames(): string[] {
  return Object.keys(BUILDERS).flatMap(name =>
    words(PARADIGMS.verbs[name as VerbClass]).map(lemma => `${name} ${lemma}`),
  );
}
