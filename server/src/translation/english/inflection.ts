import { words } from '../../morphology/tables';
import { append } from '../../text/append';
import { lazy } from '../../text/memo';

/** The Penn tags of inflected forms. */
export type InflectedTag = 'NNS' | 'VBZ' | 'VBD' | 'VBN' | 'VBG' | 'JJR' | 'JJS';

export interface Inflection {
  readonly lemma: string;
  readonly tag: InflectedTag;
}

// lemma:past:participle, or lemma:both.
const IRREGULAR_VERBS = `
  arise:arose:arisen awake:awoke:awoken bear:bore:borne beat:beat:beaten become:became:become begin:began:begun bend:bent bet:bet bind:bound
  bite:bit:bitten bleed:bled blow:blew:blown break:broke:broken breed:bred bring:brought broadcast:broadcast build:built burn:burnt burst:burst
  buy:bought cast:cast catch:caught choose:chose:chosen cling:clung come:came:come cost:cost creep:crept cut:cut deal:dealt dig:dug do:did:done draw:drew:drawn
  dream:dreamt drink:drank:drunk drive:drove:driven eat:ate:eaten fall:fell:fallen feed:fed feel:felt fight:fought find:found flee:fled fly:flew:flown
  forbid:forbade:forbidden forget:forgot:forgotten forgive:forgave:forgiven freeze:froze:frozen get:got get:got:gotten give:gave:given go:went:gone
  grind:ground grow:grew:grown hang:hung have:had hear:heard hide:hid:hidden hit:hit hold:held hurt:hurt keep:kept kneel:knelt know:knew:known lay:laid
  lead:led leap:leapt learn:learnt leave:left lend:lent let:let lie:lay:lain light:lit lose:lost make:made mean:meant meet:met mislead:misled
  misunderstand:misunderstood overcome:overcame:overcome override:overrode:overridden overwrite:overwrote:overwritten pay:paid prove:proved:proven put:put
  quit:quit read:read rebuild:rebuilt reset:reset rewrite:rewrote:rewritten ride:rode:ridden ring:rang:rung rise:rose:risen run:ran:run say:said
  see:saw:seen seek:sought sell:sold send:sent set:set sew:sewed:sewn shake:shook:shaken shine:shone shoot:shot show:showed:shown shrink:shrank:shrunk
  shut:shut sing:sang:sung sink:sank:sunk sit:sat sleep:slept slide:slid smell:smelt speak:spoke:spoken spell:spelt spend:spent spill:spilt spin:spun
  spit:spat split:split spread:spread stand:stood steal:stole:stolen stick:stuck sting:stung strike:struck swear:swore:sworn sweep:swept
  swell:swelled:swollen swim:swam:swum swing:swung take:took:taken teach:taught tear:tore:torn tell:told think:thought throw:threw:thrown
  understand:understood undo:undid:undone upset:upset wake:woke:woken wear:wore:worn weave:wove:woven weep:wept win:won withdraw:withdrew:withdrawn
  write:wrote:written`;
const IRREGULAR_PLURALS = `
  child:children foot:feet goose:geese man:men mouse:mice ox:oxen tooth:teeth woman:women index:indices matrix:matrices criterion:criteria
  phenomenon:phenomena analysis:analyses crisis:crises grandchild:grandchildren`;
const IRREGULAR_ADJECTIVES = 'good:better:best bad:worse:worst far:farther:farthest';

const irregulars = lazy(() => {
  const byWord = new Map<string, Inflection[]>([['has', [{ lemma: 'have', tag: 'VBZ' }]]]);
  const tables = [
    [IRREGULAR_VERBS, ['VBD', 'VBN']],
    [IRREGULAR_PLURALS, ['NNS']],
    [IRREGULAR_ADJECTIVES, ['JJR', 'JJS']],
  ] as const;
  for (const [table, tags] of tables) {
    for (const [lemma, ...forms] of words(table).map(row => row.split(':')))
      tags.forEach((tag, at) => append(byWord, forms[at] ?? forms[0], { lemma, tag }));
  }
  return byWord;
});

/** What may be left when an ending that starts with a vowel is taken off: hop(p)ed, hop(e)d, tr(i)ed. */
function stemsBefore(stem: string): string[] {
  if (stem.endsWith('i')) return [`${stem.slice(0, -1)}y`, `${stem}e`];
  if (/([^aeiou])\1$/.test(stem)) return [stem, stem.slice(0, -1)];
  // A short syllable would have doubled its consonant, so "hoped" is not from "hop".
  return /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem) ? [`${stem}e`] : [stem, `${stem}e`];
}

function stemsBeforeS(word: string): string[] {
  if (word.endsWith('ss')) return [];
  const stems = [word.slice(0, -1)];
  if (word.endsWith('ies')) stems.push(`${word.slice(0, -3)}y`);
  if (/(?:[sxzo]|[cs]h)es$/.test(word)) stems.push(word.slice(0, -2));
  return stems;
}

/** Every lemma of which a lower-case word could be a form. Whether the lemma exists is for the caller to judge. */
export function inflectionsOf(word: string): Inflection[] {
  const found = [...(irregulars().get(word) ?? [])];
  const add = (lemmas: readonly string[], ...tags: InflectedTag[]): void => {
    for (const lemma of lemmas) if (lemma.length > 1) found.push(...tags.map(tag => ({ lemma, tag })));
  };
  if (word.endsWith('s')) add(stemsBeforeS(word), 'NNS', 'VBZ');
  if (word.endsWith('ves')) add([`${word.slice(0, -3)}f`, `${word.slice(0, -3)}fe`], 'NNS');
  if (word.endsWith('men')) add([`${word.slice(0, -2)}an`], 'NNS');
  if (word.endsWith('ed') && word !== 'seed') add(stemsBefore(word.slice(0, -2)), 'VBD', 'VBN');
  if (word.endsWith('ing')) add(/^.ying$/.test(word) ? [`${word[0]}ie`] : stemsBefore(word.slice(0, -3)), 'VBG');
  if (word.endsWith('er')) add(stemsBefore(word.slice(0, -2)), 'JJR');
  if (word.endsWith('est')) add(stemsBefore(word.slice(0, -3)), 'JJS');
  return found;
}

/** Longer verbs that stress their last syllable, and so double its consonant. */
const DOUBLING =
  /(?:mit|[ef]fer|[enr]fer|sfer|cur|begin|forget|regret|set|control|pin|bug|bed|format|run|zip|wrap|equip)$/;
const isDoubling = (lemma: string): boolean =>
  /^(?:qu|[^aeiou])*[aeiou][^aeiouwxy]$/.test(lemma) || (DOUBLING.test(lemma) && !lemma.endsWith('ffer'));

const irregularForms = lazy(
  () =>
    new Map(
      [...irregulars()]
        .flatMap(([form, readings]) => readings.map(({ lemma, tag }) => [`${lemma} ${tag}`, form] as const))
        .reverse(),
    ),
);

export function inflect(lemma: string, tag: InflectedTag): string {
  const irregular = irregularForms().get(`${lemma} ${tag}`);
  if (irregular) return irregular;
  const withI = lemma.replace(/(?<=[^aeiou])y$/, 'i');
  if (tag === 'NNS' || tag === 'VBZ') {
    if (tag === 'NNS' && /(?:[el]f|ife|eaf|oaf)$/.test(lemma) && !/(?:che|belie|bee)f$/.test(lemma))
      return lemma.replace(/fe?$/, 'ves');
    return withI !== lemma || (/(?:[sxz]|[cs]h|[dg]o|ato|hero)$/.test(lemma) && !/logo$/.test(lemma))
      ? `${withI}es`
      : `${lemma}s`;
  }
  const doubled = isDoubling(lemma) ? lemma + lemma.slice(-1) : undefined;
  if (tag === 'VBG') return `${doubled ?? lemma.replace(/ie$/, 'y').replace(/(?<=\w[^eoy])e$/, '')}ing`;
  return `${doubled ?? withI.replace(/e$/, '')}${tag === 'JJR' ? 'er' : tag === 'JJS' ? 'est' : 'ed'}`;
}

export const asAdverb = (adjective: string): string =>
  adjective === 'good'
    ? 'well'
    : `${adjective
        .replace(/(?<=[^aeiou])y$/, 'i')
        .replace(/(?<=[^aeiou])le$/, '')
        .replace(/ic$/, 'ical')}ly`;

/** Short adjectives take an ending, and others a word. */
export function compared(adjective: string, degree: 'more' | 'most'): string {
  const isShort = /^[^aeiouy]*[aeiou]+[^aeiouy]*[ey]?$/.test(adjective) && !adjective.endsWith('ed');
  return isShort ? inflect(adjective, degree === 'more' ? 'JJR' : 'JJS') : `${degree} ${adjective}`;
}
