/** Letters that writers confuse because they sound alike, each group under its first. */
const SOUND_GROUPS = [
  'কখ',
  'গঘ',
  'চছ',
  'জঝয',
  'টঠ',
  'ডঢ',
  'তথৎ',
  'দধ',
  'পফ',
  'বভ',
  'নণঞ',
  'ংঙ',
  'সশষ',
  'আা',
  'ইঈিীঐৈ',
  'উঊুূঔৌ',
  'এে',
];
/** Signs that are barely heard, and the o that every consonant has anyway. */
const SILENT = 'ঁঃ্োওঅ\u200d';

const FIRST_CODE = 0x980;
const sounds = new Uint16Array(0x80).map((_, offset) => FIRST_CODE + offset);
for (const group of SOUND_GROUPS)
  for (const letter of group) sounds[letter.charCodeAt(0) - FIRST_CODE] = group.charCodeAt(0);

const RESPELLINGS = /অ্যা|এ্যা|^য়া|্যা|্[যব]|[ডঢ]\u09bc|য\u09bc|[ৃঋ]|ক্ষ|ঙ্গ|ংগ|জ্ঞ/g;
const RESPELT: Readonly<Partial<Record<string, string>>> = {
  অ্যা: 'এ',
  এ্যা: 'এ',
  য়া: 'আ',
  '্যা': 'া',
  '্য': '',
  '্ব': '',
  ড়: 'র',
  ঢ়: 'র',
  য়: 'ই',
  'ৃ': 'রি',
  ঋ: 'রি',
  ক্ষ: 'ক',
  ঙ্গ: 'ং',
  'ংগ': 'ং',
  জ্ঞ: 'গ',
};

/** Latin letters have one t and one d, so those who type by ear also mix up the dental and retroflex ones. */
export function typedSoundKey(sound: string): string {
  return sound.replace(/টত?|তট/g, 'ত').replace(/ডদ?|দড/g, 'দ');
}

/** Equal for words that sound alike. It is generous: it finds candidates, and other evidence weighs them. */
export function soundKey(word: string): string {
  // ব্যাবহার sounds like ব্যবহার, while ব্যাংক is also typed বাংক.
  const respelt = word.replace(/ব্যা(?=[বকথতয])/g, 'ব').replace(RESPELLINGS, letters => RESPELT[letters] ?? letters);
  let key = /^[অও]/.test(respelt) ? 'অ' : '';
  let last = 0;
  for (let at = 0; at < respelt.length; at++) {
    if (SILENT.includes(respelt[at])) continue;
    const code = respelt.charCodeAt(at);
    const sound = sounds[code - FIRST_CODE] ?? code;
    if (sound !== last) key += String.fromCharCode(sound);
    last = sound;
  }
  return key;
}
