import { createContext, type Component } from 'svelte';
import type { FrameView } from './boardSource.svelte';
import type { LocalSession } from './session.svelte';

export type PracticeSession = LocalSession<FrameView, unknown, unknown>;

/** What the study feature adds to practice. That feature imports this one, so the app provides it. */
export interface PracticeAids {
  /** Marks the engine's move. */
  Hint: Component<{ session: PracticeSession }>;
  /** Keeps the position through a reload, and opens it in the game's editor. */
  Position: Component<{ session: PracticeSession }>;
}

export const [getPracticeAids, setPracticeAids] = createContext<() => Promise<PracticeAids>>();
