import type { Plugin } from 'vite';
import { gameIds, pageIds } from '../src/app/gameIds.ts';

/** Tells the server which paths are pages, so that it need not know the games. */
export function pageList(): Plugin {
  return {
    name: 'page-list',
    generateBundle() {
      this.emitFile({
        type: 'asset',
        fileName: 'pages.txt',
        source: [...gameIds, ...pageIds].join('\n'),
      });
    },
  };
}
