import assert from 'node:assert/strict';
import { encoding } from '../../../server/src/rules/encoding';
import { believing, byLogic, findingsOf } from '../../support/rule-cases';

const { itAccepts, itMends } = byLogic;

describe('encoding', () => {
  itMends(
    encoding,
    'look-alike sequences and stray signs',
    `
    ⟦অ\u09beমরা→আমরা⟧ ভালো আছি।
    অনেক ⟦ল\u09be\u09c7ক→লোক⟧ এসেছে।
    সে ⟦বাড়িি→বাড়ি⟧ গেছে।
    আজ ⟦উত্\u200dসব→উৎসব⟧ হবে।
    সে ভাত ⟦খা\u09df\u09bc→খা\u09df⟧।
    সে ⟦হঠাত্→হঠাৎ⟧ থামল।
    আকাশে ⟦চ\u0981\u09beদ→চাঁদ⟧ উঠেছে।
    আমার ⟦\u09c7দশ→দেশ⟧ সুন্দর।
    সে কাজ ⟦কর \u09c7→করে⟧।
    তাঁর ⟦মৃত্যু\u09c3→মৃত্যু⟧ হয়েছে।
    ⟦ব\u09bc্যাব→র\u200d্যাব⟧ এসেছে।`,
  );
  itAccepts(
    encoding,
    'joiners, either form of a letter, and signs that are talked about',
    `
    র\u200d্যাব এসেছে।
    উদ্\u200cযাপন চলছে।
    সম\u09df নেই, সময\u09bc নেই।
    ভাল\u09c7\u09be আছি।
    যুক্তবর্ণটি ত্ + র।
    এখানে ি-কার বসবে।`,
  );
  it('is certain only of a look-alike', () => {
    assert.deepEqual(
      findingsOf(believing(encoding), 'অ\u09beমার \u09c7দশ').map(({ certain }) => certain),
      [true, false],
    );
  });
  itMends(
    encoding,
    'what keyboards and converters leave',
    `
    সে ⟦নি:শব্দে→নিঃশব্দে⟧ চলে গেল।
    বইটি ⟦র্যাকে→র\u200d্যাকে⟧ রাখো।
    সে ⟦বাজাaরে→বাজারে⟧ গেছে।
    তিনি একজন ⟦কমর্কতার্→কর্মকর্তা⟧।
    এটি ⟦সত\u200c্য→সত্য⟧ কথা।
    কাজ ⟦শুর“তে→শুরুতে⟧ কঠিন ছিল।
    এটি ⟦বাগান ের→বাগানের⟧ ফুল।`,
  );
  itAccepts(
    encoding,
    'a colon between words, and a written-out ত্',
    `
    নাম:রহিম
    এর আরবি নাম দাওলাত্ কাতার।`,
    { read: '' },
  );
  it('underlines a whole word that holds a foreign character', () => {
    for (const word of ['বিকাcVে', 'অঙ৹ে'])
      assert.deepEqual(
        findingsOf(believing(encoding), `সে ${word} এল।`).map(({ start, end }) => end - start),
        [word.length],
      );
  });
});
