import type { Plugin } from 'vite';
import { pagePaths } from './games.ts';

/** Tells the server which paths are pages, so that it need not know the games. */
export function pageList(): Plugin {
  return {
    name: 'page-list',
    generateBundle() {
      this.emitFile({
        type: 'asset',
        fileName: 'pages.txt',
        source: pagePaths.join('\n'),
      });
    },
  };
}
