import { createContext } from 'svelte';
import type { Lazy } from '../../lib/ui/lazy';
import type { FrameView } from './boardSource.svelte';
import type { LocalSession } from './session.svelte';

type Hint = Lazy<{ session: LocalSession<FrameView, unknown, unknown> }>;

/** The component that marks the engine's move. It belongs to the study feature, so the app provides it. */
export const [getHint, setHint] = createContext<Hint>();
