<!-- A symbol for an amount of garbage. It is flat, so that it does not look like a puyo. -->
<script lang="ts" module>
  /** The colour token and the path of each amount's symbol. */
  const SHAPES: Record<number, [string, string]> = {
    1: ['stone', 'M7 13a5 5 0 1 0 10 0 5 5 0 1 0-10 0z'],
    6: ['stone', 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0zM8 12a4 4 0 1 1 8 0 4 4 0 1 1-8 0z'],
    30: ['red', 'M7 3h9l6 8-3 10H6L2 12zM7 3l3 8M10 11h12M10 11L6 21'],
    180: ['yellow', 'M12 2l3 6.5 7 1-5 5 1.2 7-6.2-3.5-6.2 3.5 1.2-7-5-5 7-1z'],
    360: ['yellow', 'M14 2.2A10 10 0 1 0 21.5 15 8 8 0 0 1 14 2.2z'],
    720: ['wood', 'M4 20L2 6l6 5 4-8 4 8 6-5-2 14zM4 16h16'],
    1440: ['blue', 'M22 2L5 10a6.5 6.5 0 1 0 9 9zM7 14.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0z'],
  };

  export const WORTHS = Object.keys(SHAPES).map(Number);
</script>

<script lang="ts">
  const { worth }: { worth: number } = $props();
  const [colour, path] = $derived(SHAPES[worth] ?? []);
</script>

<svg viewBox="0 0 24 24" style:fill="var(--{colour})" aria-hidden="true"><path d={path} /></svg>

<style>
  svg {
    flex: 0 1 0.76em;
    min-width: 0;
    stroke: var(--outline);
    stroke-linejoin: round;
    stroke-width: 1.6;
    animation: pop-in 250ms var(--bounce);
  }
</style>
