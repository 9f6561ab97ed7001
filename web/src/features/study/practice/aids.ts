export { default as Hint } from './Hint.svelte';
export { default as Position } from './Position.svelte';
