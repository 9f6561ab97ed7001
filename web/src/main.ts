import { mount } from 'svelte';
import { unlockOnFirstGesture } from './audio/synth';
import { watchGamepads } from './input/gamepad';
import App from './shell/App.svelte';
import './styles/tokens.css';
import './styles/base.css';

unlockOnFirstGesture();
watchGamepads();
mount(App, { target: document.body });
