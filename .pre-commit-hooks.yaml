- id: bangla-lint
  name: Bangla Lint
  description: Check the Bangla in staged files.
  entry: bangla-lint check --skip-unknown
  language: node
  types: [text]
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: '3.2.0'

- id: bangla-lint-commit-message
  name: Bangla Lint (commit message)
  description: Check the Bangla in a commit message.
  entry: bangla-lint check --skip-unknown --input-format git-commit
  language: node
  stages: [commit-msg]
