// How sure it is that a verb which does not agree with the nearest pronoun should.
import { DOUBTFUL } from '../../rule-kit/proposals';

import { between, type Cursor } from '../../syntax/cursor';
import { isParsedSubject } from '../../syntax/second-opinion';
import { agrees, mayMeanThat, NOUN_PERSONS } from '../../syntax/subjects';
import { type Clash, GAP, happens } from './clash';
import { EXCUSES } from './excuses';
import { CONFIDENCE_IN_PARSER } from './parsed-subjects';
import { breaksClause, isPlain } from './plain-clause';

const CONFIDENCE = { noOtherSubject: 0.93, adjacent: 0.9, likely: 0.8 };

function mayHaveNounSubject({ subject, verb, last, gap }: Clash): boolean {
  if (gap.some(word => word.isIn('may-change-subject'))) return true;
  const mayPoint = mayMeanThat(subject.pronoun) && !subject.word.previous.isEdge;
  return gap.length > GAP.near && (happens(verb) || !last || subject.joined || mayPoint);
}

/** Any bare noun may be the subject of a third-person verb, which grows likelier with distance and with verbs of happening. */
function confidenceOfThirdPerson(clash: Clash): number {
  const { sentence, subject, verb, last, gap } = clash;
  if (gap.length <= GAP.adjacent) return CONFIDENCE.adjacent;
  // After "and", a clause without a verb may have ended.
  if (gap.length > GAP.near && !subject.joined && gap.some(word => word.isIn('conjunction'))) return DOUBTFUL;
  if (!mayHaveNounSubject(clash)) return CONFIDENCE.likely;
  // Even the parser misses the noun that a verb of happening belongs to, when that clause is far off or embedded.
  const isBeyondParser = happens(verb) && (gap.length > GAP.beyondParser || !last);
  return !isBeyondParser && isParsedSubject(sentence.parse(), subject.word, verb) ? CONFIDENCE.likely : DOUBTFUL;
}

export function confidenceOf(clash: Clash): number {
  const { subject, verb } = clash;
  if (EXCUSES.some(holds => holds(clash))) return 0;
  if (!isPlain(clash)) return DOUBTFUL;
  if (agrees(verb, NOUN_PERSONS)) return confidenceOfThirdPerson(clash);
  return subject.pronoun.person === 'third' && clash.gap.length > GAP.far ? DOUBTFUL : CONFIDENCE.noOtherSubject;
}

/** For a pronoun that only the parser links to the verb. After a comma the subject has mostly changed. */
export function confidenceInDistant(pronoun: Cursor, verb: Cursor): number {
  const gap = between(pronoun, verb);
  return pronoun.previous.isEdge && gap.length <= GAP.far && !gap.some(breaksClause) ? CONFIDENCE_IN_PARSER : DOUBTFUL;
}
