// A folder of src/ may import only from the folders after it.
const layers = [
  'launch',
  'cli',
  'tui',
  'plain',
  'menus',
  'navigation',
  'parsing',
  'messages',
  'games',
  'store',
  'stats',
  'learning',
  'lists',
  'pictures',
  'saves',
  'decks',
  'strategy',
  'engine',
  'system',
  'text',
];
const quickFolders = layers.slice(layers.indexOf('parsing'));
const pureLayers = ['strategy', 'engine'];

const importRules = (layer, index) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          index > 0 && {
            group: layers.slice(0, index).map((above) => `**/${above}/**`),
            message: `Imports point down this list: ${layers.join(', ')}.`,
          },
          layer !== 'tui' && {
            group: ['react', 'react/*', 'ink', 'ink-*', 'zustand/react', 'zustand/react/*'],
            message: 'React appears only in tui/.',
          },
          pureLayers.includes(layer) && {
            group: ['node:*', '**/system/**'],
            message: `${layer}/ does no I/O.`,
          },
        ].filter(Boolean),
        paths: [{ name: 'zustand', message: 'Import zustand/vanilla or zustand/react.' }],
      },
    ],
  },
});

module.exports = {
  root: true,
  env: { node: true, es2023: true },
  ignorePatterns: ['dist', 'mutants', '!.eslintrc.cjs'],
  parser: '@typescript-eslint/parser',
  plugins: ['@typescript-eslint', 'import', 'react-hooks'],
  extends: ['eslint:recommended', 'plugin:@typescript-eslint/strict'],
  settings: {
    'import/resolver': { typescript: true },
    'import/extensions': ['.ts', '.tsx'],
  },
  rules: {
    eqeqeq: 'error',
    complexity: ['error', 15],
    curly: ['error', 'multi-line'],
    'no-multi-assign': 'error',
    'no-nested-ternary': 'error',
    'no-return-assign': ['error', 'always'],
    'one-var': ['error', 'never'],
    'no-restricted-syntax': [
      'error',
      {
        selector: "VariableDeclarator[id.type='ArrayPattern'][init.type='ArrayExpression']",
        message: 'Give each name a declaration of its own.',
      },
      {
        selector: "AssignmentExpression[left.type='ArrayPattern']",
        message: 'Assign one name at a time.',
      },
    ],
    'no-circles': 'error',
    // Reading and writing escape codes is this program's trade.
    'no-control-regex': 'off',
    'import/order': [
      'error',
      { alphabetize: { order: 'asc', caseInsensitive: true }, 'newlines-between': 'never' },
    ],
    'react-hooks/rules-of-hooks': 'error',
    'react-hooks/exhaustive-deps': 'error',
  },
  overrides: [
    {
      files: ['src/**'],
      parserOptions: { project: './tsconfig.json', tsconfigRootDir: __dirname },
      extends: ['plugin:@typescript-eslint/recommended-type-checked'],
      rules: {
        '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
        '@typescript-eslint/switch-exhaustiveness-check': [
          'error',
          { considerDefaultExhaustiveForUnions: true },
        ],
      },
    },
    {
      files: ['src/**'],
      excludedFiles: ['src/cli/**'],
      rules: {
        'no-restricted-properties': [
          'error',
          { object: 'Math', property: 'random', message: 'Entropy comes from cli/.' },
          { object: 'Date', property: 'now', message: 'Use the injected clock.' },
        ],
      },
    },
    ...layers.map(importRules),
    // A catalogue's entries all give text, and take their types from the English one.
    {
      files: ['src/messages/catalogues/*'],
      rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
    },
    {
      files: ['test/**'],
      rules: { '@typescript-eslint/no-non-null-assertion': 'off', 'no-return-assign': 'off' },
    },
    {
      files: [`test/{${quickFolders.join()}}/**`],
      rules: {
        'no-restricted-imports': [
          'error',
          {
            patterns: [
              {
                group: ['**/support/app.js', '**/support/command.js', '**/support/pty.js'],
                message: 'These tests are the quick ones. Screens and the build are tested above.',
              },
            ],
          },
        ],
      },
    },
    {
      files: ['*.cjs', 'scripts/lint/*.js'],
      rules: { '@typescript-eslint/no-require-imports': 'off' },
    },
  ],
};
