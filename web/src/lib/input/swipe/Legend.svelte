<!-- The gestures in brief: a strip below an upright board, or a list in a wide window's corner. -->
<script lang="ts">
  import type { Gestures } from '../gestures';
  import { t } from '../text';
  import GestureIcon from './GestureIcon.svelte';

  const { keys }: Pick<Gestures, 'keys'> = $props();

  const ALL = [
    ['drag', 'move'],
    ['tap', 'turn'],
    ['dragDown', 'lower'],
    ['flickDown', 'drop'],
    ['swipeUp', 'hold'],
  ] as const;
  const shown = $derived(ALL.filter(([gesture]) => gesture !== 'swipeUp' || gesture in keys));
</script>

<ul class="legend" aria-label={t('controls.gestures')}>
  {#each shown as [gesture, effect] (gesture)}
    <li>
      <GestureIcon {gesture} />
      <strong>{t(`controls.${effect}`)}</strong>
      <span class="soft">{t(`controls.${gesture}`)}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    max-width: 28rem;
    height: 3.75rem;
    margin-inline: auto;
    border-radius: var(--radius-m);
    background: var(--card);
    box-shadow: inset 0 0 0 2px var(--line);
    font-size: 0.7rem;
    line-height: 1.2;
    white-space: nowrap;
  }

  li {
    display: grid;
    justify-items: center;
  }

  @media (orientation: landscape) {
    ul {
      display: grid;
      gap: var(--space-1);
      width: 6.5rem;
      height: auto;
      margin: 0;
      padding: var(--space-2) var(--space-1);
    }

    li {
      grid-template-columns: auto 1fr;
      column-gap: var(--space-1);
      place-items: center start;
    }

    li > :global(svg) {
      grid-row: span 2;
    }
  }
</style>
