import { mount } from 'svelte';
import { unlockOnFirstGesture } from '../lib/audio/synth';
import { watchGamepads } from '../lib/input/gamepad';
import { registerServiceWorker } from '../lib/net/offline/versions';
import { registerGames } from '../features/shell/games';
import App from './App.svelte';
import { games } from './games';
import { startSync } from './startSync.svelte';
import { focusHeadingOnNavigation } from '../lib/ui/focus';
import '$generated/fonts.css';
import '../lib/ui/styles/tokens.css';
import '../lib/ui/styles/base.css';

registerGames(games);
unlockOnFirstGesture();
watchGamepads();
focusHeadingOnNavigation();
registerServiceWorker();
void startSync().then(() => mount(App, { target: document.body }));
