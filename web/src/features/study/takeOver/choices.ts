import type { RecordSource } from '../../records/source';
import { route } from '../../../lib/router/router.svelte';

export interface Choices {
  frame: number;
  seat: number;
  isFresh: boolean;
  /** 0 for playing alone. */
  level: number;
}

export function hrefOf({ frame, seat, isFresh, level }: Choices): string {
  return `${route.path}?play&t=${frame}&seat=${seat}&level=${level}${isFresh ? '&fresh' : ''}`;
}

/** From the address, within what the record allows. */
export function chosen({ overview }: RecordSource): Choices {
  const number = (key: string, most: number) =>
    Math.max(0, Math.min(Number.parseInt(route.query.get(key) ?? '') || 0, most));
  return {
    frame: number('t', overview.summary.frames),
    seat: number('seat', overview.players.length - 1),
    isFresh: route.query.has('fresh'),
    level: number('level', 10),
  };
}
