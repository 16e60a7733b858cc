// What rules ask of the parser, where the words alone leave a doubt about a clause. No rule reads a tree itself.
import type { Cursor } from './cursor';
import { type ParsedClause, parsedClauses } from './parser/parsed-clauses';
import type { Parse } from './parser/parser';
import { firstLeaf, lastLeaf } from './parser/tree';
import { isPronoun } from './words';

/** Fragments are no evidence. */
const sureClauses = (parse: Parse | undefined): ParsedClause[] => (parse?.complete ? parsedClauses(parse) : []);

const clauseAround = (parse: Parse | undefined, verb: Cursor): ParsedClause | undefined =>
  sureClauses(parse).find(clause => clause.verb === verb.at);

/** Whether the word is the verb's subject, with no other between them. */
export function isParsedSubject(parse: Parse | undefined, word: Cursor, verb: Cursor): boolean {
  return clauseAround(parse, verb)?.subjects.findLast(at => at < verb.at) === word.at;
}

/** Whether the word is the head of the first noun phrase in the verb's clause that could be its subject. */
export function headsFirstNounPhrase(parse: Parse | undefined, word: Cursor, verb: Cursor): boolean {
  const first = clauseAround(parse, verb)?.phrases.find(({ label }) => label === 'NP' || label === 'NP.subject');
  return first !== undefined && lastLeaf(first).at === word.at;
}

/** Whether the innermost clause that holds the word has no finite verb. */
export function liesInVerblessClause(parse: Parse, { at }: Cursor): boolean {
  return parsedClauses(parse).findLast(({ start, end }) => start <= at && at < end)?.verb === undefined;
}

/** Whether the sentence is one clause, in which this word asks: it is a phrase of its own, or the কি after the subject. */
export function asksInOnlyClause(parse: Parse | undefined, word: Cursor): boolean {
  const clauses = sureClauses(parse);
  if (clauses.length !== 1) return false;
  const [{ phrases }] = clauses;
  const own = phrases.find(phrase => firstLeaf(phrase).at === word.at);
  const [, afterSubject] = phrases;
  if (own?.label === 'PRT') return afterSubject === own || isPronoun(word.previous);
  return own !== undefined && ['WH', 'WHA'].includes(firstLeaf(own).label);
}
