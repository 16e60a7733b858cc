import { checkExamples } from '../../linter/rule-examples';
import { loadModels } from '../../model-store/model-files';
import type { ModelStore } from '../../model-store/store';
import { Projects } from '../../workspace/projects';
import { logProblems } from './inputs';
import type { Log } from './log';

/** The projects of a run, whose mistakes are logged as each is opened. */
export function openProjects(store: ModelStore, log: Log): Projects {
  return new Projects(
    project => logProblems(project, log),
    rule => checkExamples(loadModels(store).models, rule),
  );
}
