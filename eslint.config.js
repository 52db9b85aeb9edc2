import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { circles } from './scripts/lint-circles.js';
import { isPureFile, layers } from './scripts/lint-layers.js';

/** The same in a page, a worker and Node, and the same on every call. */
const PURE_GLOBALS = [
  'AbortController',
  'AbortSignal',
  'TextDecoder',
  'TextEncoder',
  'atob',
  'btoa',
  'structuredClone',
];
const IMPURE_GLOBALS = [
  ...Object.keys({ ...globals.browser, ...globals.node }),
  'Date',
  'globalThis',
].filter((name) => !PURE_GLOBALS.includes(name));

export default ts.config(
  { ignores: ['dist', 'lib', '.cache', 'src/compiled'] },
  js.configs.recommended,
  ts.configs.recommended,
  lit.configs['flat/recommended'],
  wc.configs['flat/recommended'],
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  {
    files: ['src/**'],
    plugins: { recess: { rules: { circles, layers } } },
    rules: { 'recess/circles': 'error', 'recess/layers': 'error' },
  },
  {
    files: [isPureFile],
    rules: {
      'no-restricted-globals': ['error', ...IMPURE_GLOBALS],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
