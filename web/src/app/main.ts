import { mount } from 'svelte';
import { unlockOnFirstGesture } from '../lib/audio/synth';
import { watchGamepads } from '../lib/input/gamepad';
import { keepForOffline } from '../lib/net/offline/versions';
import { keepSending } from '../features/records/shelf.svelte';
import App from './App.svelte';
import { followPages } from '../lib/ui/focus';
import '$generated/fonts.css';
import '../lib/ui/styles/tokens.css';
import '../lib/ui/styles/base.css';

unlockOnFirstGesture();
watchGamepads();
followPages();
keepSending();
keepForOffline();
mount(App, { target: document.body });
