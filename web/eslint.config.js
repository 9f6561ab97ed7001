import js from '@eslint/js';
import boundaries from 'eslint-plugin-boundaries';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports flow app -> games -> features -> lib, and no game imports another.
// Within each of these two lists, a folder may import only those before it.
const FEATURES = [
  'shell',
  'play',
  'online',
  'records',
  'study',
  'menu',
  'events',
  'account',
  'admin',
];
const LIB = ['router', 'storage', 'i18n', 'audio', 'ui', 'input', 'net'];

const mayImport = (from, to) => ({ from: { element: from }, allow: { to: { element: to } } });

function inOrder(type, folders) {
  const element = (folder) => ({ type, captured: { folder } });
  return folders
    .slice(1)
    .map((folder, index) => mayImport(element(folder), folders.slice(0, index + 1).map(element)));
}

const importDirection = {
  files: ['src/**/*.{ts,svelte}'],
  plugins: { boundaries },
  settings: {
    'import/resolver': { node: { extensions: ['.ts', '.js'] } },
    'boundaries/root-path': import.meta.dirname,
    'boundaries/elements': [
      { type: 'app', pattern: 'src/app' },
      { type: 'game', pattern: 'src/games/*', capture: ['folder'] },
      { type: 'feature', pattern: 'src/features/*', capture: ['folder'] },
      { type: 'lib', pattern: 'src/lib/*', capture: ['folder'] },
    ],
    'boundaries/dependency-nodes': ['import', 'export', 'dynamic-import'],
    'boundaries/additional-dependency-nodes': [
      { name: 'import-type', kind: 'type', selector: 'TSImportType > Literal' },
    ],
  },
  rules: {
    'boundaries/no-unknown-files': 'error',
    'boundaries/dependencies': [
      'error',
      {
        default: 'disallow',
        policies: [
          mayImport({ type: 'app' }, { types: ['game', 'feature', 'lib'] }),
          mayImport({ type: 'game' }, { types: ['feature', 'lib'] }),
          mayImport({ type: 'feature' }, { type: 'lib' }),
          ...inOrder('feature', FEATURES),
          ...inOrder('lib', LIB),
        ],
      },
    ],
  },
};

export default defineConfig(
  { ignores: ['generated', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  importDirection,
);
