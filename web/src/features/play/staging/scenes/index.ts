// All that is staged after the first move. It loads as one file.

export { default as Cues } from './Cues.svelte';
export { default as Ending } from './Ending.svelte';
export { default as Scene } from './Scene.svelte';
