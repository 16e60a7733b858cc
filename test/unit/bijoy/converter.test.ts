import assert from 'node:assert/strict';
import fc from 'fast-check';
import { BijoyConverter, type Setting } from '../../../server/src/bijoy/converter';
import { GLYPHS, isBijoyFont } from '../../../server/src/bijoy/glyphs';
import { toBijoy } from '../../../server/src/bijoy/write';
import { applyFixes } from '../../../server/src/linter/fix-all';
import { convert, converter, lexicon } from './support';

/** Each line is Bijoy, an arrow and Unicode. */
function itConverts(title: string, lines: string[], setting?: Setting) {
  it(title, () => {
    const pairs = lines.map(line => line.split(' → '));
    assert.deepEqual(
      pairs.map(([bijoy]) => convert(bijoy, setting)),
      pairs.map(([bijoy, unicode = bijoy]) => unicode),
    );
  });
}

describe('converting from Bijoy', () => {
  itConverts('moves the signs that are drawn first', [
    'w`b → দিন',
    '†`k → দেশ',
    '†QvU → ছোট',
    '†bŠKv → নৌকা',
    'ˆZwi → তৈরি',
  ]);
  itConverts('joins conjuncts from their pieces', [
    '¯‹zj → স্কুল',
    'gš¿x → মন্ত্রী',
    'D”Q¡vm → উচ্ছ্বাস',
    '¯^v¯’¨ → স্বাস্থ্য',
    'wKš‘ → কিন্তু',
    '†cÖg → প্রেম',
    'j²x → লক্ষ্মী',
    'AvKv•ÿv → আকাঙ্ক্ষা',
  ]);
  itConverts('moves the reph, wherever it was typed', [
    'Kg© → কর্ম',
    'evZ©v → বার্তা',
    'evZv© → বার্তা',
    'wbw`©ó → নির্দিষ্ট',
    '‰`N¨© → দৈর্ঘ্য',
    'fr©mbv → ভর্ৎসনা',
    'a©g → ধর্ম',
  ]);
  itConverts('orders signs that were typed in any order', [
    'Puv` → চাঁদ',
    '†LuvR → খোঁজ',
    'eyÖ‡bB → ব্রুনেই',
    'eyySv → বুঝা',
  ]);
  itConverts('keeps a letter’s shape with a joiner', ['i¨ve → র\u200d্যাব', 'D`&hvcb → উদ্\u200cযাপন', 'A¨vc → অ্যাপ']);
  itConverts('reads a glyph that versions differ on by the lexicon', [
    'iv¯Ív → রাস্তা',
    'AvÍxq → আত্মীয়',
    'iæwU → রুটি',
    'wbæ → নিম্ন',
    'Djøvm → উল্লাস',
    'øvb → স্নান',
    'Rxeš— → জীবন্ত',
    'm~² → সূক্ষ্ম',
    'Zx² → তীক্ষ্ণ',
  ]);
  itConverts('tells a word processor’s marks from glyphs', [
    '“Avwg hve” → “আমি যাব”',
    'Avgvi… → আমার…',
    'K_v—Avi wKQz bv → কথা—আর কিছু না',
    'ÒP‡jvÓ, †m ejj| → “চলো”, সে বলল।',
  ]);
  itConverts('converts digits, but not those of an English name', [
    '1971 mv‡j 50% `vg ev‡o| → ১৯৭১ সালে ৫০% দাম বাড়ে।',
    'Avwg Windows 10 PvjvB| → আমি Windows 10 চালাই।',
  ]);
  itConverts('leaves English among it alone', [
    'Avwg computer wKbe| → আমি computer কিনব।',
    'Zv‡K email Ki‡Z n‡e, PDF mn| → তাকে email করতে হবে, PDF সহ।',
    '†m ejj, this is not for me, Avi P‡j †Mj| → সে বলল, this is not for me, আর চলে গেল।',
    'GB week Avwg job Ki‡Z hve| → এই week আমি job করতে যাব।',
    'Avwg I Zzwg me Rvwb| → আমি ও তুমি সব জানি।',
    "Google-Gi cv‡k Rahim's Café †`L| → Google-এর পাশে Rahim's Café দেখ।",
    '†`Lyb https://example.com/bv?a=1 ev bv@example.com → দেখুন https://example.com/bv?a=1 বা bv@example.com',
    "I'm sure the IPv4 address costs $5 | maybe 6.",
  ]);
  itConverts('leaves Unicode and what stands in it alone', [
    'আমার 16 GB র‍্যাম | লাগবে',
    'সে লিখল: Avwg hve| → সে লিখল: আমি যাব।',
  ]);
  itConverts(
    'keeps markup',
    [
      '1. **Avwg** [evwo](bv.md) <b class="bv">hve</b>&nbsp;bv| → 1. **আমি** [বাড়ি](bv.md) <b class="bv">যাব</b>&nbsp;না।',
      '| bvg | Avwg hve| | → | নাম | আমি যাব। |',
      'Avwg hve|\n```\nAvwg hve|\n``` → আমি যাব।\n```\nAvwg hve|\n```',
      '{ "title": "Avwg \\"hve\\"\\n" } → { "title": "আমি \\"যাব\\"\\n" }',
    ],
    'markup',
  );

  it('takes the first well-formed reading if it has no lexicon', () => {
    const text = 'iæwU øvb “Avwg”';
    assert.equal(applyFixes(text, new BijoyConverter().edits(text, 'font')), 'রুটি স্নান “আমি”');
  });

  it('reads back the 3,000 commonest words as they were written', () => {
    const { vocabulary } = lexicon();
    const words = Array.from({ length: 3000 }, (_, rank) => vocabulary.wordOf(vocabulary.data.firstWord + rank));
    const bangla = words.filter(word => /^[অ-হ][\u0981-\u09ce]*$/.test(word));
    assert.ok(bangla.length > 2500);
    assert.deepEqual(
      bangla.filter(word => convert(toBijoy(word) ?? '', 'font').replaceAll('\u200c', '') !== word),
      [],
    );
  });

  it('writes no Bijoy that would be read as something else', () => {
    assert.deepEqual(['পরীক্ষা, সে।', 'নতুন app', 'ৰ'].map(toBijoy), ['cixÿv, †m|', undefined, undefined]);
  });

  it('gives edits in order, and keeps every line, space and other character', () => {
    const others = [...' \n\r.,-()😀আ'];
    const unit = fc.constantFrom(...GLYPHS.map(({ character }) => character), ...others, ...others);
    const kept = (text: string) => text.match(/[ \n\r.,()-]|😀/gu)?.join('');
    fc.assert(
      fc.property(
        fc.string({ unit, maxLength: 60, size: 'max' }),
        fc.constantFrom<Setting>('font', 'plain', 'markup'),
        (text, setting) => {
          const edits = converter.edits(text, setting);
          assert.ok(edits.every(({ start, end }, index) => start < end && start >= (edits[index - 1]?.end ?? 0)));
          assert.equal(kept(applyFixes(text, edits)), kept(text));
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  it('knows Bijoy fonts from Unicode ones', () => {
    const fonts = [
      'SutonnyMJ',
      'KongshoMJ',
      'Sutonny MJ',
      'SutonnyMJ Bold',
      'Kalpurush ANSI',
      'SutonnyOMJ',
      'Kalpurush',
      'Calibri',
    ];
    assert.deepEqual(fonts.filter(isBijoyFont), fonts.slice(0, 5));
  });
});
