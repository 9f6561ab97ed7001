<!-- A row of game keys for one thumb, which may slide from one to the next. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';
  import type { Controls } from './controls';

  interface Props {
    controls: Controls;
    seat: number;
    keys: IconName[];
    nameOf: (key: string) => string;
    isAccented: boolean;
  }
  const { controls, seat, keys, nameOf, isAccented }: Props = $props();

  const fingers = new SvelteMap<number, string>();

  function touch(event: PointerEvent & { currentTarget: HTMLElement }) {
    // Only the column counts, so that a thumb that drifts up or down keeps its key.
    const box = event.currentTarget.getBoundingClientRect();
    const index = Math.floor(((event.clientX - box.left) / box.width) * keys.length);
    const key = keys[Math.min(Math.max(index, 0), keys.length - 1)];
    if (!key || key === fingers.get(event.pointerId)) return;
    lift(event);
    fingers.set(event.pointerId, key);
    controls.hold(`finger ${event.pointerId}`, { seat, key }, event.timeStamp);
  }

  function lift(event: PointerEvent) {
    fingers.delete(event.pointerId);
    controls.release(`finger ${event.pointerId}`, event.timeStamp);
  }
</script>

<div
  role="group"
  class={{ accented: isAccented, second: seat > 0 }}
  onpointerdown={(event) => {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    touch(event);
  }}
  onpointermove={(event) => fingers.has(event.pointerId) && touch(event)}
  onlostpointercapture={lift}
  oncontextmenu={(event) => event.preventDefault()}
>
  {#each keys as key (key)}
    <button
      tabindex="-1"
      aria-label={nameOf(key)}
      class={{ down: [...fingers.values()].includes(key) }}
    >
      <Icon name={key} />
    </button>
  {/each}
</div>

<style>
  div {
    --face: var(--card);
    --edge: var(--line);
    display: flex;
    gap: 0.35rem;
    padding-bottom: 5px;
    touch-action: none;
  }

  .accented {
    --face: var(--accent);
    --edge: var(--accent-edge);
    color: var(--on-accent);
  }

  .accented.second {
    --face: var(--rival);
    --edge: var(--rival-edge);
  }

  button {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    min-width: 2.75rem;
    min-height: 2.75rem;
    border: 2px solid var(--edge);
    border-radius: var(--radius-l);
    background: var(--face);
    box-shadow: 0 5px 0 var(--edge);
    font-size: 1.6rem;
    touch-action: none;
  }

  button :global(svg) {
    width: min(1.35em, 80%);
  }

  .down {
    box-shadow: none;
    filter: brightness(0.92);
    translate: 0 5px;
  }
</style>
