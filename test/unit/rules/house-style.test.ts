import assert from 'node:assert/strict';
import type { LintOptions } from '../../../server/src/linter/options';
import { believing, findingsOf, ruleNamed } from '../../support/rule-cases';

const RULES = ['consistency', 'preferred-term', 'spelling-profile'].map(id => believing(ruleNamed(id)));
const lint = (text: string, options: Partial<LintOptions> = {}) => findingsOf(RULES, text, options);

/** Each finding of the rule as "written → first fix". */
function advice(rule: string, text: string, options: Partial<LintOptions> = {}): string[] {
  return lint(text, options)
    .filter(finding => finding.rule.endsWith(rule))
    .map(({ start, end, fixes }) => `${text.slice(start, end)} → ${fixes[0]?.text ?? '?'}`);
}

const times = (count: number, sentence: string): string => `${sentence}\n\n`.repeat(count);

describe('consistency', () => {
  const [arrested, variant] = ['পুলিশ তাকে গ্রেপ্তার করেছে।', 'গ্রেফতারের পর তাকে আদালতে নেওয়া হয়।'];
  const cases: readonly (readonly [string, string, string[], Partial<LintOptions>?])[] = [
    ['finds an inflected stray variant', times(4, arrested) + variant, ['গ্রেফতারের → গ্রেপ্তারের']],
    ['follows the document, whichever form it prefers', times(4, variant) + arrested, ['গ্রেপ্তার → গ্রেফতার']],
    ['is quiet when neither form prevails', times(3, arrested) + times(2, variant), []],
    [
      'is quiet when the other form is too rare to be a habit',
      times(3, arrested) + times(900, 'আমি আজ বাড়ি যাব।') + variant,
      [],
    ],
    [
      'is quiet in a collection that mixes other forms freely',
      times(6, 'আরও চাই। আরো দাও। কোনো ভয় নেই। কোনও বাধা নেই।') + times(4, arrested) + variant,
      [],
    ],
    [
      'leaves to the project what it has settled',
      times(4, arrested) + variant,
      [],
      { preferredTerms: { গ্রেপ্তার: 'গ্রেফতার' } },
    ],
    ['finds stray digits', `${times(4, 'সেখানে ১২ জন ছিল।')}আমি 25টি বই কিনেছি।`, ['25টি → ২৫টি']],
    [
      'leaves the digits of names and versions',
      `${times(4, 'সেখানে ১২ জন ছিল।')}আমি Windows 10 আর সংস্করণ 1.2.3 চালাই।`,
      [],
    ],
    [
      'finds a stray form of address',
      `${times(6, 'আপনি এখন ফাইলটি খুলুন।')}তোমার নাম লাগবে। তুমি কোথায় থাকো?`,
      ['তোমার → আপনার', 'তুমি → ?'],
    ],
    ['lets speakers address each other freely', `${times(4, 'আপনি এখন ফাইলটি খুলুন।')}মা বললেন, “তুমি কোথায় থাকো?”`, []],
  ];
  for (const [what, text, expected, options] of cases)
    it(what, () => assert.deepEqual(advice('consistency', text, options), expected));
});

describe('preferred-term', () => {
  const cases: readonly (readonly [avoid: string, use: string, text: string, expected: string[]])[] = [
    ['ডাটাবেস', 'ডেটাবেজ', 'ডাটাবেসগুলোতে ডাটাবেসের নাম নেই।', ['ডাটাবেসগুলোতে → ডেটাবেজগুলোতে', 'ডাটাবেসের → ডেটাবেজের']],
    ['ফাইল', 'নথি', 'ফাইলের নাম ফাইলে আছে।', ['ফাইলের → নথির', 'ফাইলে → নথিতে']],
    ['সার্চ ইঞ্জিন', 'অনুসন্ধান যন্ত্র', 'সার্চ ইঞ্জিনের কাজ ইঞ্জিন চালানো নয়।', ['সার্চ ইঞ্জিনের → অনুসন্ধান যন্ত্রের']],
    ['server', 'সার্ভার', 'এই server-এর নাম client নয়।', ['server-এর → সার্ভারের']],
    ['গিটহাব', 'GitHub', 'কোড গিটহাবে আছে।', ['গিটহাবে → GitHub-এ']],
    ['ঢোকা', 'প্রবেশ করা', 'তিনি ঘরে ঢুকলেন।', ['ঢুকলেন → প্রবেশ করলেন']],
    ['ওয়েব', 'ওয়েব পাতা', 'এই ওয়েব পাতায় ওয়েবসাইটের নাম আছে।', []],
  ];
  for (const [avoid, use, text, expected] of cases) {
    it(`puts ${use} for ${avoid}`, () =>
      assert.deepEqual(advice('preferred-term', text, { preferredTerms: { [avoid]: use } }), expected));
  }

  it('is not certain of a short term with an ending, nor of terms that lead to each other', () => {
    const certainty = (text: string, preferredTerms: Record<string, string>) =>
      lint(text, { preferredTerms }).map(({ certain }) => certain);
    assert.deepEqual(certainty('এখানে জল নেই। সে জলে নামল।', { জল: 'পানি' }), [true, false]);
    assert.deepEqual(certainty('এখানে জল নেই।', { জল: 'পানি', পানি: 'জল' }), [false]);
  });
});

describe('spelling-profile', () => {
  const text = 'ব্যাংকের ভিডিয়োটি আমি দেখেছি।';
  it('accepts both sides by default', () => assert.deepEqual(lint(text), []));
  it('asks for the chosen side', () => {
    assert.deepEqual(advice('spelling-profile', text, { spellingProfile: 'bangladesh' }), ['ভিডিয়োটি → ভিডিওটি']);
    assert.deepEqual(advice('spelling-profile', text, { spellingProfile: 'west-bengal' }), ['ব্যাংকের → ব্যাঙ্কের']);
  });
  it('gives way to a listed word', () =>
    assert.deepEqual(lint(text, { spellingProfile: 'west-bengal', words: ['ব্যাংক'] }), []));
});
