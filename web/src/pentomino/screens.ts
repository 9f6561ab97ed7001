import type { Screens } from '../play/kit';
import Viewer from './Viewer.svelte';

export default { Viewer } satisfies Screens;
