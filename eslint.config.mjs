import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const absentOnSomeHosts = [
  ...['Map', 'Set', 'WeakMap', 'WeakSet', 'WeakRef', 'Symbol', 'Proxy', 'Reflect', 'BigInt'],
  ...['TextEncoder', 'TextDecoder', 'URL', 'atob', 'btoa', 'performance'],
  ...['globalThis', 'self', 'window', 'process', 'Buffer'],
];

export default defineConfig(
  { ignores: ['build/', '**/dist/', 'miniprogram_dist/', '**/miniprogram_npm/'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }], 'prefer-const': 'error' } },
  { files: ['**/*.{ts,tsx,mts}'], extends: [ts.configs.recommended] },
  { files: ['**/*.{js,cjs,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['tests/**'], languageOptions: { globals: { ...globals.jest, ...globals.browser } } },
  {
    files: ['js/**'],
    ignores: ['js/cli/**'],
    rules: {
      'no-restricted-globals': ['error', ...absentOnSomeHosts],
      'no-restricted-syntax': [
        'error',
        { selector: ':function[async=true]', message: 'ES5 has no async functions.' },
        { selector: ':function[generator=true]', message: 'ES5 has no generators.' },
      ],
    },
  },
);
