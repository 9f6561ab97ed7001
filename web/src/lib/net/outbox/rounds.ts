import type { RecordEntry } from '$generated/types/RecordEntry';
import type { RoundOfMatch } from '$generated/types/RoundOfMatch';
import type { Uploaded } from '$generated/types/Uploaded';
import type { Change, Database, Key } from '../../storage/database';
import { GUEST } from '../../storage/save';
import type { ApiError } from '../api';

/**
 * A round is its `LocalRecord`, the `text` of its file, and its player's `figures`, or a mark that
 * those are still `uncounted`. The `outbox` has a `Write` for whatever the server must still be told.
 */
export const SHELVES = ['round', 'text', 'figures', 'uncounted', 'outbox'] as const;
export type Shelf = (typeof SHELVES)[number];

/** What this browser knows of a round that it keeps. */
export interface LocalRecord {
  entry: RecordEntry;
  /** Set for a round of a match, whose id is a local one. */
  match?: RoundOfMatch;
  /** The ticket of a ranked run. */
  ticket?: string;
  /** Set for a solve of the daily puzzle whose clock never stopped. */
  isTimed?: boolean;
  /** Whether the player has asked to list it publicly. */
  share?: boolean;
  /** Once `tried`, it may have arrived. `refused` means that the server will never take it. */
  upload?: 'tried' | 'sent' | 'refused';
  /** The server's first answer. Records that the first release uploaded have none. */
  answer?: Uploaded;
  /** The id under which it is listed. It is another player's record if they shared it first. */
  publicId?: string;
  /** A deleted round that may have arrived stays, hidden, until the server has said its id. */
  isDeleted?: boolean;
  /** The account for which the first release kept it. It moves there when they next log in. */
  owner?: number;
}

/** Something to send. Its id is a round's, or a request such as `DELETE records/ID`. */
export interface Write {
  queuedAt: number;
  /** Why the server would not take it the last time. */
  refusal?: ApiError['code'];
}

const PREFIX = 'local-';

export function localId(name: string): string {
  return PREFIX + name;
}

export function newLocalId(): string {
  return localId(Date.now().toString(36) + Math.random().toString(36).slice(2, 10));
}

export function isLocalId(id: string): boolean {
  return id.startsWith(PREFIX);
}

/** One player's rounds in this browser. Each change is stored together with its write. */
export class Rounds {
  constructor(
    readonly database: Database,
    readonly space: number,
  ) {}

  key(shelf: Shelf, id: string): Key {
    return [this.space, shelf, id];
  }

  get(id: string): Promise<LocalRecord | undefined> {
    return this.database.get(this.key('round', id));
  }

  text(id: string): Promise<string | undefined> {
    return this.database.get(this.key('text', id));
  }

  /** Returns the rounds, the latest first. */
  async all(): Promise<LocalRecord[]> {
    const all = [...(await this.database.list<LocalRecord>(this.space, 'round')).values()];
    return all.filter((one) => !one.isDeleted).sort((a, b) => b.entry.playedAt - a.entry.playedAt);
  }

  writes(): Promise<Map<string, Write>> {
    return this.database.list(this.space, 'outbox');
  }

  add(round: LocalRecord, text: string): Promise<void> {
    return this.database.write(additions(this.space, round, text));
  }

  /** Does nothing if the round is gone. */
  update(id: string, changesFor: (round: LocalRecord) => Change[]): Promise<void> {
    const key = this.key('round', id);
    return this.database.update<LocalRecord>(key, (round) => (round ? changesFor(round) : []));
  }

  put(round: LocalRecord): Change {
    return [this.key('round', round.entry.id), round];
  }

  queue(id: string): Change {
    return queued(this.space, id);
  }

  share(id: string): Promise<void> {
    return this.update(id, (round) => [this.put({ ...round, share: true }), this.queue(id)]);
  }

  /** Deletes a round here, and on the server as soon as it can be reached. */
  delete(id: string): Promise<void> {
    return this.update(id, (round) => this.deletion(round));
  }

  deletion(round: LocalRecord): Change[] {
    const { entry, answer, publicId, upload } = round;
    if (!answer && (upload === 'tried' || upload === 'sent')) {
      const figures: Change = [this.key('figures', entry.id), undefined];
      return [this.put({ ...round, isDeleted: true }), figures, this.queue(entry.id)];
    }
    const copies = [answer?.id, publicId].filter((id) => id !== undefined);
    return [...this.removal(entry.id), ...copies.map((id) => this.queue(`DELETE records/${id}`))];
  }

  /** Returns the changes that remove this browser's copy only. */
  removal(id: string): Change[] {
    return SHELVES.map((shelf) => [this.key(shelf, id), undefined]);
  }
}

function queued(space: number, id: string): Change {
  return [[space, 'outbox', id], { queuedAt: Date.now() } satisfies Write];
}

/** An account's round is always sent, and a guest's only if they share it. */
export function additions(space: number, round: LocalRecord, text: string): Change[] {
  const { id } = round.entry;
  const isAnswered = round.upload === 'sent' || round.upload === 'refused';
  const isDue = !isAnswered && (space !== GUEST || (round.share && !round.owner));
  return [
    [[space, 'round', id], round],
    [[space, 'text', id], text],
    [[space, 'uncounted', id], true],
    ...(isDue ? [queued(space, id)] : []),
  ];
}
