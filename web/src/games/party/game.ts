import url from '$generated/wasm/asobiba_wasm_party_bg.wasm?url';
import { rulesLoader } from '../../features/play/rules';
import type { Game } from '../../features/shell/games';
import { t } from '../../lib/i18n';

export const party: Game = {
  id: 'party',
  title: () => t('mode.party'),
  blurb: () => t('mode.party.about'),
  isParty: true,
  loadRules: rulesLoader(url, () => import('$generated/wasm/asobiba_wasm_party')),
  newWorker: () => new Worker(new URL('./cpu.worker.ts', import.meta.url), { type: 'module' }),
  page: () => import('./Party.svelte'),
  settings: () => import('../../features/play/party/AimSettings.svelte'),
};
