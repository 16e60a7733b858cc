import { openDocument } from '../../../server/src/word/document';
import { DocumentText } from '../../../server/src/word/text';
import { type Contents, docx } from '../../support/word';
import { lexicon } from '../bijoy/support';

export async function open(bytes: Uint8Array) {
  const document = await openDocument(bytes);
  return { document, read: await DocumentText.of(document, lexicon) };
}

export const textIn = async (body: string, contents?: Contents) => (await open(await docx(body, contents))).read.text;
