import { createContext } from 'svelte';
import type { Lazy } from '../../lib/ui/lazy';
import type { RecordSource } from './source';

/** The study feature's screens for a record. That feature imports this one, so the app provides them. */
interface StudyScreens {
  /** A review of the record, or a game that is taken over from it. */
  recordStudy: Lazy<{ source: RecordSource }>;
  /** The dialog that starts a take-over. */
  takeOverOffer: Lazy<{ source: RecordSource; frame: number; seat?: number; onclose: () => void }>;
  /** Opens a seat's position in its game's editor. Rejects if that fails. */
  edit: (source: RecordSource, frame: number, seat: number) => Promise<void>;
}

export const [getStudyScreens, setStudyScreens] = createContext<StudyScreens>();
