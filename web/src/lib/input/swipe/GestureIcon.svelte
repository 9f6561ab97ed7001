<!-- A fingertip, and the way that it moves. -->
<script lang="ts">
  import type { Gesture } from '../gestures';

  const { gesture }: { gesture: Gesture | 'drag' | 'tap' } = $props();

  /** The fingertip's centre, and the path around it. */
  const PICTURES: Record<typeof gesture, [x: number, y: number, path: string]> = {
    drag: [12, 12, 'M5 8l-4 4 4 4M19 8l4 4-4 4'],
    dragLeft: [19, 12, 'M12 12H2M6 8l-4 4 4 4'],
    dragRight: [5, 12, 'M12 12h10M18 8l4 4-4 4'],
    tap: [12, 12, 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0'],
    tapLeft: [6.5, 12, 'M1 4h22v16H1zM12 4v16'],
    tapRight: [17.5, 12, 'M1 4h22v16H1zM12 4v16'],
    dragDown: [12, 5, 'M12 12v10M8 18l4 4 4-4'],
    flickDown: [12, 4, 'M7 11l5 5 5-5M7 17l5 5 5-5'],
    swipeUp: [12, 19, 'M12 12V2M8 6l4-4 4 4'],
  };
  const [cx, cy, d] = $derived(PICTURES[gesture]);
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path {d} /><circle {cx} {cy} r="3.8" /></svg>

<style>
  svg {
    flex: none;
    width: 1.4rem;
    height: 1.4rem;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: currentcolor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.2;
  }

  circle {
    fill: var(--accent-text);
  }
</style>
