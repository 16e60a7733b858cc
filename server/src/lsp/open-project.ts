import { checkExamples } from '../linter/rule-examples';
import { MessageType } from 'vscode-languageserver/node';
import { DocumentChecker } from '../linter/document-checker';
import type { Models } from '../linter/models';
import { loadModels } from '../model-store/model-files';
import { workspaceModelPath } from '../model-store/model-path';
import type { ModelStore } from '../model-store/store';
import { Project } from '../workspace/project';
import { stampOf } from '../workspace/stamp';
import type { Client } from './client';
import { isSamePath } from './paths';

/** A project with its model, which is loaded on first use. */
export class OpenProject {
  readonly project: Project;
  private loaded?: { readonly models: Models; readonly checker: DocumentChecker };
  private settingsStamp: string;
  private modelStamp: string;

  constructor(
    readonly root: string | undefined,
    readonly store: ModelStore,
    private readonly client: Client,
    private readonly onRuleError: (rule: string, error: unknown) => void,
  ) {
    this.project = Project.open(root, rule => checkExamples(loadModels(store).models, rule));
    [this.settingsStamp, this.modelStamp] = this.stamps();
  }

  get models(): Models {
    return (this.loaded ??= this.load()).models;
  }

  get checker(): DocumentChecker {
    return (this.loaded ??= this.load()).checker;
  }

  /** Its configuration says so, or the file is one of its own lists. */
  ignores(path: string): boolean {
    return this.project.isIgnored(path) || this.project.files.some(file => isSamePath(file, path));
  }

  /** Takes up what has changed on disk, and says whether anything has. */
  refresh(): boolean {
    const [settingsStamp, modelStamp] = this.stamps();
    if (settingsStamp === this.settingsStamp && modelStamp === this.modelStamp) return false;
    if (settingsStamp !== this.settingsStamp) this.project.reload();
    if (modelStamp !== this.modelStamp) this.loaded = undefined;
    [this.settingsStamp, this.modelStamp] = [settingsStamp, modelStamp];
    return true;
  }

  private load(): { models: Models; checker: DocumentChecker } {
    const { models, problem } = loadModels(this.store, this.root);
    if (problem) this.client.show(problem, MessageType.Warning);
    return { models, checker: new DocumentChecker(models, { onRuleError: this.onRuleError }) };
  }

  private stamps(): [settings: string, model: string] {
    return [stampOf(this.project.files), stampOf(this.root === undefined ? [] : [workspaceModelPath(this.root)])];
  }
}
