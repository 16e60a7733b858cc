import { nounAgreement } from '../../../server/src/rules/noun-agreement';
import { itAccepts, itMends } from '../../support/rule-cases';

describe('noun-agreement', () => {
  itMends(
    nounAgreement,
    'the verb of a noun for a person',
    `
    ছেলেরা মাঠে ক্রিকেট ⟦খেলছি→খেলছে⟧।
    মেয়েটি সুন্দর করে কবিতা ⟦পড়লাম→পড়ল⟧।
    আমার বোন খুব ভালো ছবি ⟦আঁকি→আঁকে⟧।
    কৃষকেরা জমিতে ধান ⟦কাটছ→কাটছে⟧।
    আমার ছোট ভাই রোজ বিকেলে মাঠে ⟦খেলি→খেলে⟧।
    আমাদের গ্রামের সব ছেলেরা নদীতে সাঁতার ⟦কাটছি→কাটছে⟧।
    `,
  );

  itMends(
    nounAgreement,
    'the verb of a name, an animal or a thing',
    `
    সালমা প্রতিদিন বাজারে ⟦যাও→যায়⟧।
    পাখিরা আকাশে ⟦উড়ছেন→উড়ছে⟧।
    নৌকাটা ঝড়ে ডুবে ⟦গেছেন→গেছে⟧।
    `,
  );

  itAccepts(
    nounAgreement,
    'a noun for a person that is no subject',
    `
    আমার ভাই আসার পর বাজারে গিয়েছিলাম।
    আমার বন্ধু রহিমকে কাল দেখেছি।
    ছেলেরা ফিরলে খেতে বসব।`,
  );
  itAccepts(
    nounAgreement,
    'the subject of an inner clause',
    `
    বাবা অসুস্থ শুনে বাড়ি এসেছি।
    বাবা বাড়িতে থাকায় বের হইনি।
    শিক্ষকরা জাতির বিবেক বলে মানি।
    বাকিটা কাল করব।
    `,
  );
  itMends(
    nounAgreement,
    'a thing, an animal or someone’s relative',
    `
    দোকানটি রাত দশটায় বন্ধ ⟦হন→হয়⟧।
    পাতাগুলো বাতাসে ⟦নড়ছেন→নড়ছে⟧।
    গরুগুলো মাঠে ঘাস ⟦খাচ্ছি→খাচ্ছে⟧।
    আমার ছোট ভাই ক্লাস ফাইভে ⟦পড়ো→পড়ে⟧।
    সালমা এবার পরীক্ষায় প্রথম ⟦হয়েছি→হয়েছে⟧।`,
  );
  itAccepts(
    nounAgreement,
    'a thing that is an object, a way or a load',
    `
    শহরটা সারা দিন ঘুরলেন।
    ঘড়িটা দেখে উঠলেন।
    পাখিগুলো ছেড়ে দিলাম।
    বৃষ্টি মাথায় স্টেশনে নামলাম।
    আমরা দুপুরে ঘুমাই না।`,
  );
});
