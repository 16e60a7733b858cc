/** By kind of sentence: Bangla, and its English but for articles and contractions. */
export const ENGLISH_CASES: Record<string, [bangla: string, english: string][]> = {
  tenses: [
    ['তিনি তাঁর বাড়ি গেলেন।', 'He/she went to his/her house.'],
    ['সে ভাত খায়।', 'He/she eats rice.'],
    ['আমরা ভাত খাচ্ছি।', 'We are eating rice.'],
    ['তারা ঘুমাচ্ছিল।', 'They were sleeping.'],
    ['আমি চিঠিটা লিখব।', 'I will write the letter.'],
    ['সে কাল এসেছিল।', 'He/she came yesterday.'],
    ['সে কাল সকালে আসবে।', 'He/she will come tomorrow morning.'],
  ],
  negation: [
    ['আমি জানি না।', 'I do not know.'],
    ['কেউ আসেনি।', 'Nobody came.'],
    ['কোনো ফাইল খোলা যায়নি।', 'No file could be opened.'],
    ['কিছু ফাইল খোলা যায়নি।', 'Some files could not be opened.'],
    ['সবাই আসেনি।', 'Not everyone came.'],
    ['সে কখনো কাঁদে না।', 'He/she never cries.'],
    ['আমি কিছু চাই না।', 'I do not want anything.'],
    ['আমি কৃষক নই।', 'I am not a farmer.'],
    ['কোনো দুধ নেই।', 'There is no milk.'],
    ['দরজাটা খুলবেন না।', 'Do not open the door.'],
    ['সে না খেয়ে ঘুমাল।', 'He/she slept without eating.'],
  ],
  'modals, whose negations differ': [
    ['সে আসতে পারে না।', 'He/she cannot come.'],
    ['সে নাও আসতে পারে।', 'He/she might not come.'],
    ['আপনাকে আসতে হবে না।', 'You do not have to come.'],
    ['তোমার যাওয়া উচিত নয়।', 'You should not go.'],
    ['সে ইংরেজি শিখতে চায়।', 'He/she wants to learn English.'],
  ],
  questions: [
    ['আপনি কি চা পছন্দ করেন?', 'Do you like tea?'],
    ['তুমি কী খাচ্ছ?', 'What are you eating?'],
    ['তারা কোথায় যাচ্ছে?', 'Where are they going?'],
    ['তোমার নাম কী?', 'What is your name?'],
  ],
  'subjects in other cases': [
    ['আমার দুটি কলম আছে।', 'I have two pens.'],
    ['তার টাকা দরকার।', 'He/she needs money.'],
    ['আমাদের চা ভালো লাগে।', 'We like tea.'],
  ],
  'joined clauses': [
    ['যদি তুমি আসো, তাহলে আমি যাব।', 'If you come, I will go.'],
    ['সে আমার চেয়ে লম্বা।', 'He/she is taller than me.'],
  ],
  'interface strings, with their code': [
    ['ফাইলটি পাওয়া যায়নি।', 'The file was not found.'],
    ['%s ফাইলটি খোলা যায়নি।', 'The file %s could not be opened.'],
    ['আপনার {count}টি নতুন বার্তা আছে।', 'You have {count} new messages.'],
    ['`npm install` চালান।', 'Run `npm install`.'],
    ['`echo a error` চালান।', 'Run `echo a error`.'],
    ['৩টি ফাইল মুছে ফেলা হবে।', '3 files will be deleted.'],
  ],
  'borrowed and misspelt words': [
    ['আপনার কনফার্মেশন পাঠানো হবে।', 'Your confirmation will be sent.'],
    ['সবাই হাঁসছে।', 'Everyone is laughing.'],
  ],
};
