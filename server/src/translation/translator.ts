import type { Address } from '../linter/options';
import type { LanguageModel } from '../ngram/language-model';
import type { Message } from '../rule-kit/rule';
import type { Tagger } from '../syntax/tagger/tagger';
import { hasBangla } from '../text/script';
import { commandOf } from './bangla-words';
import { bestReadings, fitnessOf, type Pool, poolOf } from './candidates';
import { type Match, parse } from './chart';
import { commandSigns, isCommandBy } from './commands';
import { signsOf } from './confidence';
import { Dictionary, type Entry } from './dictionary';
import { type ByDomain, cuesOf, type Domain, type Domains } from './domain';
import { keyedLabel } from './english/access-key';
import { withCompoundsSplit } from './english/compounds';
import { type EnglishSentence, englishSentences } from './english/sentences';
import { fluencyBy } from './fluency';
import { joinPieces } from './generation/pieces';
import { callsForRespect, hasChoiceOfRespect } from './generation/respect';
import { Writer } from './generation/writer';
import type { Grammar } from './grammar';
import { Leaves } from './leaves';
import type { LinearModel } from './linear-model';
import type { TranslationMemory } from './memory';
import { agreeInNegation } from './negation';
import { hasFeature, type Phrase } from './phrase';
import { withPlacesKept, withPlacesMarked } from './placeholders';
import type { Preferences } from './preferences';
import type { Proofreader } from './proofread';
import { MAX_CHARACTERS, REFUSALS } from './refusals';

export interface TranslatorParts {
  readonly grammars: ByDomain<Grammar>;
  readonly dictionaries: ByDomain<Dictionary>;
  /** These come before the memory's terms, which come before the dictionaries'. */
  readonly glossary: readonly Entry[];
  readonly memory?: TranslationMemory;
  /** Whole labels on which products agree, by their lower-case English. */
  readonly labels: ReadonlyMap<string, string>;
  readonly domains: Domains;
  readonly preferences: ByDomain<Preferences>;
  /** How close a draft is likely to be to a translator's. Without it, every sentence that the rules fit gets one. */
  readonly confidence?: ByDomain<LinearModel>;
  /** How likely a software label is to be a command, where its first word may also be a noun. */
  readonly commands: LinearModel;
  readonly tagger: Tagger;
  readonly language: LanguageModel;
  readonly you: Address;
  /** The draft as the linter accepts it, if it does. */
  readonly proofread: Proofreader;
}

export interface Translation {
  /** Best first. None if the translator declines, and then `refusal` says why. */
  readonly drafts: readonly string[];
  readonly refusal?: Message;
}

interface Analysis {
  readonly pool?: Pool;
  /** With তিনি for সে, or the other way round. */
  readonly otherwise?: () => Pool;
  readonly refusal?: Message;
  readonly hasOwnTerms?: boolean;
}

export const MAX_TOKENS = 24;
const LEAST_FITNESS: ByDomain<number> = { everyday: 0.5, software: 0.48 };
/** Set on the development sentences, each judged by weights that were learned without it. */
const LEAST_CONFIDENCE: ByDomain<number> = { everyday: 0.73, software: 0.57 };
/** A sentence that is this short and this well fitted is mostly right, however unlike a translator's it is. */
const PLAIN: ByDomain<readonly { readonly tokens: number; readonly fitness: number }[]> = {
  everyday: [{ tokens: 11, fitness: 0.94 }],
  software: [
    { tokens: 4, fitness: 0.65 },
    { tokens: 11, fitness: 0.8 },
  ],
};
const BREADTH = { beam: 9, wholeTwins: 4 };
const MAX_DRAFTS = 3,
  MAX_READINGS = 4,
  MAX_PROOFREAD = 12;
/** Readings and drafts further behind the best than this are not offered. */
const READING_MARGIN = 0.2,
  DRAFT_MARGIN = 7;
/** The degree of a question without its mark, or of a statement with one. */
const WRONG_MOOD = 0.45;

const refuse = (refusal: Message): Translation => ({ drafts: [], refusal });

/** The rules mark what has two meanings that they cannot tell apart: "you may not use it". */
const isAmbiguous = (phrase: Phrase): boolean => hasFeature(phrase, 'ambiguous');

function endMarkFor({ endMark }: EnglishSentence, { phrase }: Match): string {
  if (endMark !== '.') return endMark;
  return phrase.features.question ? '?' : '।';
}

function suitsEndMark({ phrase }: Match, endMark: string, domain: Domain): boolean {
  const { question, fragment, ongoing, needsMark } = phrase.features,
    trailsOff = /^(?:…|\.{2,})$/.test(endMark);
  if (ongoing) return trailsOff || (endMark === '' && domain === 'software');
  if (fragment) return domain === 'software' ? endMark !== '?' : endMark !== '.' && !trailsOff;
  return endMark === '' ? !needsMark : endMark.includes('?') === Boolean(question);
}

/** Drafts Bangla from English: tag, match the transfer rules, inflect, and choose among the results. */
export class Translator {
  private readonly fluency: (text: string) => number;

  constructor(private readonly parts: TranslatorParts) {
    this.fluency = fluencyBy(parts.language);
  }

  /** A translator that prefers the translations which a project already has. It costs nothing to make. */
  remembering(memory: TranslationMemory | undefined): Translator {
    return new Translator({ ...this.parts, memory });
  }

  /** Text of several sentences gets a draft only if each of them does. What lies between them is kept. */
  translate(text: string, wanted = MAX_DRAFTS): Translation {
    if (text.length > MAX_CHARACTERS) return refuse(REFUSALS.longText);
    const remembered = this.parts.memory?.exact(text);
    if (remembered !== undefined) return { drafts: [text.replace(text.trim(), () => remembered)] };
    const { dictionaries, grammars } = this.parts;
    const label = keyedLabel(
      text,
      word => dictionaries.software.find(word).length > 0 || grammars.software.words.has(word),
    );
    if (label) {
      const translation = this.translate(label.text, wanted);
      return { ...translation, drafts: translation.drafts.map(label.restore) };
    }
    const sentences = englishSentences(text).filter(({ isEnglish }) => isEnglish);
    if (sentences.length === 0) return refuse(REFUSALS.noEnglish);
    const domain = this.parts.domains.of(sentences);
    let drafts = Array.from({ length: wanted }, () => ''),
      done = 0;
    for (const sentence of sentences) {
      const result = this.translateSentence(
        text.slice(sentence.body.start, sentence.body.end),
        sentence,
        domain,
        wanted,
      );
      if (result.refusal) return result;
      const between = text.slice(done, sentence.body.start);
      drafts = drafts.map((draft, at) => draft + between + (result.drafts[at] ?? result.drafts[0]));
      done = sentence.body.end;
    }
    return { drafts: [...new Set(drafts)].map(draft => draft + text.slice(done)) };
  }

  /** What the drafts of a text's sentences are chosen from. The preferences are learned from these. */
  pools(text: string, domain: Domain): Pool[] {
    const sentences = englishSentences(text).filter(({ isEnglish }) => isEnglish);
    return sentences.flatMap(sentence => this.analyse(sentence, domain).pool ?? []);
  }

  private translateSentence(english: string, sentence: EnglishSentence, domain: Domain, wanted: number): Translation {
    const remembered = this.parts.memory?.exact(english);
    if (remembered !== undefined) return { drafts: [remembered] };
    const { pool, otherwise, refusal, hasOwnTerms } = this.analyse(sentence, domain);
    const label = hasOwnTerms ? undefined : this.labelFor(english);
    const candidates = (pool?.candidates ?? []).slice(0, MAX_PROOFREAD);
    const second = wanted > 1 ? otherwise?.().candidates[0] : undefined;
    if (second) candidates.splice(1, 0, { ...second, score: candidates[0].score });
    const drafts = new Map<string, string>();
    const offer = (text: string): void => {
      // টি or টা alone is not worth a place in the menu.
      const gist = text.replace(/ট[িাো]/g, 'ট'),
        accepted = drafts.has(gist) ? undefined : this.parts.proofread(text, sentence.endMark === '');
      if (accepted !== undefined) drafts.set(gist, accepted);
    };
    if (label) offer(label);
    for (const { text, score } of candidates) {
      if (drafts.size === wanted || (drafts.size > 0 && score < candidates[0].score - DRAFT_MARGIN)) break;
      const draft = withPlacesKept(text);
      if (draft !== undefined && agreeInNegation(english, draft)) offer(draft);
    }
    if (drafts.size === 0) {
      // The project's terms may be ones that the linter or the rules reject.
      if (hasOwnTerms && this.parts.memory)
        return new Translator({ ...this.parts, memory: undefined }).translateSentence(
          english,
          sentence,
          domain,
          wanted,
        );
      const isReordered = candidates.length > 0 && withPlacesKept(candidates[0].text) === undefined;
      return refuse(refusal ?? (isReordered ? REFUSALS.placeholderOrder : REFUSALS.failsLinter));
    }
    return [...drafts.values()].some(hasBangla) ? { drafts: [...drafts.values()] } : refuse(REFUSALS.onlyNames);
  }

  /** The stock labels give commands as to আপনি. */
  private labelFor(english: string): string | undefined {
    const label = this.parts.labels.get(english.toLowerCase());
    return label && (this.parts.you === 'আপনি' || !(commandOf(label.split(' ')) ?? label.includes('আপন')))
      ? label
      : undefined;
  }

  private analyse(sentence: EnglishSentence, domain: Domain): Analysis {
    const { grammars, dictionaries, glossary, memory, preferences, confidence, commands, tagger, you } = this.parts,
      { endMark } = sentence;
    const isListed = (key: string): boolean =>
      dictionaries[domain].startingWith(key).length > 0 || glossary.some(({ keys }) => keys.includes(key));
    const tokens = withCompoundsSplit(sentence.tokens, isListed);
    if (tokens.length > MAX_TOKENS) return { refusal: REFUSALS.longSentence(MAX_TOKENS) };
    const keys = tokens.map(({ key }) => key);
    const remembered = new Dictionary(memory?.termsFor(keys, dictionaries[domain]) ?? [], dictionaries[domain]);
    const signs = domain === 'software' ? commandSigns(tokens, dictionaries.software, grammars.software) : undefined;
    const leaves = new Leaves(
      withPlacesMarked(tokens),
      new Dictionary(glossary, remembered),
      grammars[domain],
      tagger,
      { isHeading: endMark === '', domain, isCommand: signs && isCommandBy(commands, signs) },
    );
    const { hasOwnTerms, unknown } = leaves;
    const readings = bestReadings(
      parse(grammars[domain], leaves.matches, tokens.length, BREADTH).map(match =>
        suitsEndMark(match, endMark, domain) ? match : { ...match, fit: match.fit + Math.log(WRONG_MOOD) },
      ),
      READING_MARGIN,
      MAX_READINGS,
    );
    const declined = (unfit: Message): Analysis => ({
      hasOwnTerms,
      refusal: unknown.length > 0 ? REFUSALS.unknownWords(unknown) : unfit,
    });
    if (readings.length === 0) return declined(REFUSALS.noRule);
    if (fitnessOf(readings[0]) < LEAST_FITNESS[domain] || isAmbiguous(readings[0].phrase))
      return declined(REFUSALS.poorFit);
    const poolWith = (isRespectful: boolean): Pool =>
      poolOf(readings, cuesOf(sentence), preferences[domain], {
        write: (reading, choices) =>
          joinPieces(
            new Writer(choices, you, domain, isRespectful, hasFeature(reading.phrase, 'command')).write(reading.phrase),
          ) + endMarkFor(sentence, reading),
        fluency: this.fluency,
      });
    const [{ phrase }] = readings,
      isDue = callsForRespect(phrase),
      pool = poolWith(isDue);
    const isPlain = PLAIN[domain].some(
      limit => tokens.length <= limit.tokens && fitnessOf(readings[0]) >= limit.fitness,
    );
    if (!isPlain && confidence && confidence[domain].of(signsOf(pool)) < LEAST_CONFIDENCE[domain])
      return declined(REFUSALS.unsure);
    return {
      hasOwnTerms,
      pool,
      otherwise: hasChoiceOfRespect(phrase) ? () => poolWith(!isDue) : undefined,
    };
  }
}
