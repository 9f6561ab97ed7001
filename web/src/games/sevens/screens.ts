import type { Screens } from '../../features/play/kit';
import Room from './Room.svelte';
import Viewer from './Viewer.svelte';

export default { Room, Viewer } satisfies Screens;
