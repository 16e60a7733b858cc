import { writeFileSync } from 'node:fs';
import { englishClues } from '../server/src/syntax/tagger/english';
import { readTaggedText } from '../server/src/training/syntax/tagged-text';
import { trainTagger } from '../server/src/training/syntax/train-tagger';
import { bundledPath } from '../server/src/workspace/model-files';
import { encodeModel } from '../server/src/workspace/model-format';

writeFileSync(bundledPath('tagger-en'), encodeModel(trainTagger(readTaggedText(`${process.argv[2]}/english/en_ewt-train.tsv`), englishClues)));
