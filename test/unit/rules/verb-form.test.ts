import { standardSpelling } from '../../../server/src/rules/standard-spelling';
import { verbForm } from '../../../server/src/rules/verb-form';
import { byLogic } from '../../support/rule-cases';

const { itAccepts, itMends } = byLogic;

describe('verb-form', () => {
  itMends(
    verbForm,
    'an ending on a root that should have changed',
    `
    আমরা মেলায় ⟦যায়েছিলাম→গিয়েছিলাম⟧।
    সে পুরস্কার ⟦পায়েছে→পেয়েছে⟧।
    আমি দরজা ⟦খোললাম→খুললাম⟧।
    `,
  );

  itMends(
    verbForm,
    'নি on a form that does not take it',
    `
    আমি ওখানে ⟦থাকবনি→থাকব না⟧।
    আমি ভাত ⟦খেয়েছিনি→খাইনি⟧।
    `,
  );

  itAccepts(
    verbForm,
    'right forms and names',
    `
    তুমি কিছুই ভাবনি।
    তার নাম আবদুস সালাম।
    `,
  );
});

describe('the spelling of verbs', () => {
  itMends(standardSpelling, 'a final ো', 'আমরা কাল ছবি ⟦আঁকবো→আঁকব⟧।');
  itAccepts(standardSpelling, 'a name that reads as a verb', 'গুলাবো তখন উঠানে বসে ছিল।', {
    nouns: 'গুলাব',
    facts: { গুলাবো: { informal: 0 } },
  });
});

describe('a verb spelling with two readings', () => {
  itMends(standardSpelling, 'it as the sentence reads it', 'আমি কথাটা ⟦বুঝাতে→বোঝাতে⟧ পারিনি।');
});
