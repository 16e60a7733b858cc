import { BijoyConverter, type Setting } from '../../../server/src/bijoy/converter';
import { applyFixes } from '../../../server/src/linter/fix-all';
import { loadBundledModels } from '../../../server/src/model-store/model-files';
import { store } from '../../support/models';

export const lexicon = () => loadBundledModels(store).words.lexicon;
export const converter = new BijoyConverter(lexicon);
export const convert = (text: string, setting: Setting = 'plain') => applyFixes(text, converter.edits(text, setting));
