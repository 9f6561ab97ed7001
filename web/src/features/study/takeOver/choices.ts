import type { RecordSource } from '../../records/source';
import { route } from '../../../lib/router/router.svelte';

export interface Choices {
  frame: number;
  seat: number;
  isFresh: boolean;
  /** The rival's level, or 0 for playing alone. */
  level: number;
}

export function takeOverHref({ frame, seat, isFresh, level }: Choices): string {
  return `${route.path}?play&t=${frame}&seat=${seat}&level=${level}${isFresh ? '&fresh' : ''}`;
}

/** Reads the choices from the address, and clamps them to what the record allows. */
export function addressedChoices({ overview }: RecordSource): Choices {
  const number = (key: string, max: number) =>
    Math.max(0, Math.min(Number.parseInt(route.query.get(key) ?? '') || 0, max));
  return {
    frame: number('t', overview.summary.frames),
    seat: number('seat', overview.players.length - 1),
    isFresh: route.query.has('fresh'),
    level: number('level', 10),
  };
}
