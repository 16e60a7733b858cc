import type { Message, Proposal } from '../../rule-kit/rule';
import type { Span } from '../../text/span';

/** Marks that are wrong, and the texts that may take their place. */
export interface Problem extends Span, Pick<Proposal, 'holds'> {
  readonly texts: readonly string[];
  readonly message: Message;
  readonly confidence: number;
  readonly certain?: boolean;
}

export const SPACE_IN_BRACKET: Message = {
  en: 'No space comes just inside a bracket.',
  bn: 'বন্ধনীর ঠিক ভেতরে ফাঁক থাকে না।',
};

export const VISARGA = 'ঃ';

export const VISARGA_FOR_COLON: Message = {
  en: 'The visarga (ঃ) is a letter. The punctuation mark is the colon (:).',
  bn: 'বিসর্গ (ঃ) একটি বর্ণ, যতিচিহ্ন নয়। এখানে কোলন (:) বসবে।',
};

export const notADanda = (written: string): Message => ({
  en: `A Bangla sentence ends in a danda (।), not “${written}”.`,
  bn: `বাংলা বাক্যের শেষে দাঁড়ি (।) বসে, “${written}” নয়।`,
});

/** Uses in a million words. A rarer word may be an abbreviation. */
export const RARE = 3;
