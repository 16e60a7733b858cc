import * as v from 'valibot';
import { ADDRESSES, SENSITIVITIES } from '../linter/options';
import { TEAM_RULE_ID } from '../patterns/names';
import { SPELLING_PROFILES } from '../rule-kit/rule';
import { RULES } from '../rules';

export const LEVELS = ['off', 'hint', 'information', 'warning', 'error'] as const;

function setting<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.OptionalSchema<v.GenericSchema<v.InferOutput<Schema>>, undefined> {
  return v.optional(v.pipe(schema, v.description(description)));
}

/** The library takes a list or a `Map` for an object: a list of terms would replace the digits 0 and 1. */
function map<Schema extends v.GenericSchema>(schema: Schema): v.GenericSchema<v.InferOutput<Schema>> {
  const isMap = (input: unknown): boolean => Object.prototype.toString.call(input) === '[object Object]';
  return v.pipe(
    v.custom<v.InferInput<Schema>>(isMap, 'should be a map in braces, such as { "name": "value" }'),
    schema,
  ) as v.GenericSchema<v.InferOutput<Schema>>;
}

const text = v.pipe(v.string(), v.regex(/\S/, 'must not be empty'));
const globs = v.array(text);

/** Takes the ids of the built-in rules, and any that a project's own rule could have. */
export const RULE_LEVELS = v.lazy(input => {
  const own = Object.keys(input ?? {}).filter(id => TEAM_RULE_ID.test(id));
  const described = [...RULES.map(({ id, summary }) => [id, summary.en]), ...own.map(id => [id, id])];
  return v.strictObject(
    Object.fromEntries(described.map(([id, summary]) => [id, setting(v.picklist(LEVELS), summary)])),
  );
});

const settings = {
  sensitivity: setting(v.picklist(SENSITIVITIES), 'Higher finds more errors and raises more false alarms.'),
  register: setting(
    v.picklist(['auto', 'cholito', 'sadhu']),
    'The register to hold the text to. "auto" follows the majority of each document.',
  ),
  language: setting(v.picklist(['en', 'bn']), 'The language of messages.'),
  spellingProfile: setting(
    v.picklist(SPELLING_PROFILES),
    'Whose spelling to follow where Bangladesh and West Bengal differ.',
  ),
  rules: setting(map(RULE_LEVELS), 'The severity of each rule, or "off".'),
  words: setting(v.array(text), 'Words to accept, in every inflected form.'),
  proseFences: setting(v.array(text), 'The names of the Markdown fences that hold prose and not code.'),
  preferredTerms: setting(
    map(v.record(text, text)),
    'From a term to avoid to the term to use. Inflected forms are found too.',
  ),
  you: setting(v.picklist(ADDRESSES), 'How drafts from English say "you".'),
  glossary: setting(
    map(v.record(text, text)),
    'From an English term to the Bangla that drafts use for it. Write a verb as "to deploy".',
  ),
};

export const SETTINGS_SCHEMA = v.strictObject(settings);

/** The one description of .bangla-lint.json: it validates the file, gives its type and yields the JSON schema. */
export const CONFIG_SCHEMA = map(
  v.strictObject({
    $schema: v.optional(v.string()),
    ...settings,
    sources: setting(
      map(v.record(text, text)),
      'From the path of a translation to that of its source, where the layout is not a usual one. A * stands for the same in both.',
    ),
    ignore: setting(globs, 'Paths not to check, written as in .gitignore.'),
    overrides: setting(
      v.array(
        map(
          v.strictObject({
            files: v.pipe(globs, v.description('The paths that these settings are for, written as in .gitignore.')),
            ...settings,
          }),
        ),
      ),
      'Settings for some files only. Later entries win.',
    ),
  }),
);

export type Config = v.InferOutput<typeof CONFIG_SCHEMA>;
export type Settings = v.InferOutput<typeof SETTINGS_SCHEMA>;
