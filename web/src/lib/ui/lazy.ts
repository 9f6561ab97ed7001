import type { Component } from 'svelte';

/** A dynamic import of a component. */
export type Lazy<Props extends object = Record<string, never>> = () => Promise<{
  default: Component<Props>;
}>;
