import type { RecordEntry } from '$generated/types/RecordEntry';
import * as v from 'valibot';
import { byItem } from '../../lib/storage/merges';
import { persisted } from '../../lib/storage/persisted.svelte';
import { listOf, objectWithDefaults } from '../../lib/storage/saved';

/** An account's browser keeps this many rounds, besides those that are unsent or starred. */
export const KEPT_ROUNDS = 500;

/** A mark names its round by the time at which it ended, which every copy of the round has. */
export const marks = persisted(
  'records.marks',
  objectWithDefaults({
    starred: listOf(v.number()),
    /** The player's other devices drop their copies of these. */
    deleted: listOf(v.number()),
  }),
  byItem<number>((playedAt) => playedAt),
);

export function isStarred({ playedAt }: RecordEntry): boolean {
  return marks.starred.includes(playedAt);
}

export function setStarred(rounds: RecordEntry[], isOn: boolean): void {
  const times = rounds.map(({ playedAt }) => playedAt);
  marks.starred = [
    ...marks.starred.filter((other) => !times.includes(other)),
    ...(isOn ? times : []),
  ];
}
