import { addAnnotateCommand } from './annotate/command';
import { addCheckCommand } from './check/command';
import { addCompareCommand } from './compare/command';
import { addConvertCommand } from './convert/command';
import { addLspCommand } from './lsp/command';
import { addModelCommands } from './models/commands';
import { runProgram } from './program';
import { addReviewCommand } from './review/command';
import { addSyntaxCommands } from './syntax/commands';
import { addTranslateCommand } from './translate/command';

runProgram(
  addCheckCommand,
  addReviewCommand,
  addAnnotateCommand,
  addCompareCommand,
  addConvertCommand,
  addModelCommands,
  addSyntaxCommands,
  addTranslateCommand,
  addLspCommand,
);
