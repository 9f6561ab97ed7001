import { mount } from 'svelte';
import { unlockOnFirstGesture } from './audio/synth';
import { watchGamepads } from './input/gamepad';
import { keepForOffline } from './offline/versions';
import { keepSending } from './records/shelf.svelte';
import App from './shell/App.svelte';
import { followPages } from './ui/focus';
import '$generated/fonts.css';
import './styles/tokens.css';
import './styles/base.css';

unlockOnFirstGesture();
watchGamepads();
followPages();
keepSending();
keepForOffline();
mount(App, { target: document.body });
