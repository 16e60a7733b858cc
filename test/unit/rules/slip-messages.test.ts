import assert from 'node:assert/strict';
import { describeSlip } from '../../../server/src/rules/spelling/messages';

describe('the message for a slip', () => {
  it('names the one letter that differs', () => {
    assert.equal(describeSlip('কারন', 'কারণ').en, '“কারণ” is spelt with “ণ”, not “ন”.');
  });

  it('says what a joiner does, as it cannot be shown', () => {
    assert.match(describeSlip('সূর\u200d্য', 'সূর্য').en, /has a reph, not/);
    assert.match(describeSlip('পর্যাম', 'পর\u200d্যাম').en, /not a reph/);
  });
});
