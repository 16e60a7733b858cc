import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// Each layer may import only the layers before it.
const CORE = [
  'knowledge',
  'text',
  'formats',
  'ngram',
  'morphology',
  'syntax',
  'lexicon',
  'bijoy',
  'ranking',
  'rule-kit',
  'patterns',
  'rules',
  'linter',
  'word',
  'completion',
  'translation',
  'comparison',
];
const LAYERS = [...CORE, 'workspace', 'threads', 'model-store', 'training', 'scoring', 'evaluation', 'lsp', 'cli'];

const layerRules = LAYERS.map((layer, index) => {
  const later = LAYERS.slice(index + 1);
  const patterns = [{ regex: '^vscode$', message: 'Only the client knows VS Code.' }];
  if (later.length > 0)
    patterns.push({
      regex: `^(\\.\\./)+(${later.join('|')})(/|$)`,
      message: 'Data flows one way: import earlier layers only.',
    });
  if (layer !== 'lsp')
    patterns.push({ regex: '^vscode-(?!languageserver-textdocument$)', message: 'Only lsp/ knows the protocol.' });
  if (CORE.includes(layer)) patterns.push({ regex: '^node:', message: 'The checker must also run in a browser.' });
  return { files: [`server/src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test', 'server/src/knowledge/compiled'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { '@typescript-eslint/prefer-literal-enum-member': ['error', { allowBitwiseExpressions: true }] } },
  // Bangla vowel signs are combining marks, and character classes list them on purpose.
  { rules: { 'no-misleading-character-class': 'off' } },
  {
    files: ['server/src/**', 'server/tools/**', 'client/src/**', 'scripts/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layerRules,
);
