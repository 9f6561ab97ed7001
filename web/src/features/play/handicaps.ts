import { t } from './party/text';

export interface Handicap {
  speed: number;
  attack: number;
  colours: number | null;
  garbage: number;
}

export const NO_HANDICAP: Handicap = { speed: 0, attack: 100, colours: null, garbage: 0 };

/** Returns a few words for each part that is not as usual. */
export function describeHandicap({ speed, attack, colours, garbage }: Handicap): string[] {
  return [
    speed > 0 && t('tag.speed', { speed }),
    attack !== 100 && t('tag.attack', { attack }),
    colours !== null && t('tag.colours', { colours }),
    garbage > 0 && t('tag.garbage', { garbage }),
  ].filter((tag) => tag !== false);
}
