import type { Screens } from '../../features/play/kit';
import Viewer from './Viewer.svelte';

export default { Viewer } satisfies Screens;
