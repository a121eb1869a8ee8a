import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Imports run one way, from the start of this list to its end. docs/architecture.md says why. */
const LAYERS = [
  ['app', 'cli'],
  ['elements', 'library', 'judge'],
  ['figures', 'formula'],
  ['links'],
  ['engine'],
  ['messages', 'model'],
];

/** @type {import('eslint').Linter.Config[]} */
const oneWay = LAYERS.flatMap((peers, depth) =>
  peers.map((layer) => {
    const barred = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== layer);
    const patterns = [
      // A file's text is data, and may come from any layer.
      { regex: `^(\\.\\./)+(${barred.join('|')})/(?!.*\\?raw$)`, message: 'Imports run one way.' },
      ...(layer === 'engine' ? [] : [{ regex: '^#built/', message: 'Go through the engine.' }]),
    ];
    return {
      files: [`web/${layer}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns }] },
    };
  }),
);

export default defineConfig(
  { ignores: ['build', 'dist', 'lib'] },
  js.configs.recommended,
  tseslint.configs.recommendedTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // TypeScript checks the names in the JavaScript files too.
      'no-undef': 'off',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  oneWay,
  // A contestant's program, which has no types and uses `require`.
  {
    files: ['tests/fixtures/**/*.cjs'],
    extends: [tseslint.configs.disableTypeChecked],
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
