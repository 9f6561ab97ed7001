import { apply } from '../../storage/database';
import { GUEST } from '../../storage/save';
import { additions, type LocalRecord } from './rounds';

type OldRecord = Omit<LocalRecord, 'owner'> & { text: string; owner: number | null };

/** Moves the rounds that the first release kept, whose keys are plain ids, to the guest's space. */
export function migrateRounds(store: IDBObjectStore): void {
  const range = IDBKeyRange.bound('', '\uffff');
  const request: IDBRequest<OldRecord[]> = store.getAll(range);
  request.onsuccess = () => {
    for (const { text, owner, ...round } of request.result) {
      const seats = round.entry.seats.map((seat, at) => ({
        ...seat,
        isOwn: at === 0 && !seat.cpu,
        figures: {},
      }));
      const entry = { ...round.entry, seats, isRanked: false, hasOwnName: false };
      const upload = round.upload ?? (owner || round.share ? 'tried' : undefined);
      apply(store, additions(GUEST, { ...round, entry, upload, owner: owner ?? undefined }, text));
    }
    store.delete(range);
  };
}
