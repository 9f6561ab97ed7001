<!-- The next two pairs, each with its pivot below. -->
<script lang="ts">
  import type { View } from '$generated/types/puyo/View';
  import { t } from '../../lib/i18n';
  import GridCanvas from '../../lib/ui/GridCanvas.svelte';
  import { paintLonePuyo } from './draw/sprites';

  const { view }: { view: View } = $props();

  // These are strings, so that a new view with the same pairs causes no repaint.
  const first = $derived(view.next[0] ?? '');
  const second = $derived(view.next[1] ?? '');
  const shownTurn = $derived(view.spawned);
  let row: HTMLElement | undefined = $state();

  $effect(() => {
    void shownTurn;
    for (const animation of row?.getAnimations({ subtree: true }) ?? []) animation.currentTime = 0;
  });

  function paint(context: CanvasRenderingContext2D, cell: number, pair: string) {
    [...pair].forEach((letter, index) =>
      paintLonePuyo(context, letter, 0, (1 - index) * cell, cell),
    );
  }
</script>

<div class="next" role="img" aria-label={t('next')}>
  <span>{t('next')}</span>
  <div class="pairs" bind:this={row}>
    <div>
      <GridCanvas columns={1} rows={2} paint={(context, cell) => paint(context, cell, first)} />
    </div>
    <div>
      <GridCanvas columns={1} rows={2} paint={(context, cell) => paint(context, cell, second)} />
    </div>
  </div>
</div>

<style>
  .next {
    width: 2.1em;
    margin-inline: auto;
    overflow: hidden;
    border: 0.08em solid var(--side);
    border-radius: 0.4em;
    background: var(--well);
  }

  span {
    display: var(--next-label, block);
    white-space: nowrap;
    background: var(--side);
    color: var(--on-accent);
    font-size: 0.32em;
    font-weight: 600;
    text-align: center;
  }

  .pairs {
    display: grid;
    grid-template-columns: 1em 0.68em;
    gap: 0.06em;
    align-items: end;
    padding: 0.1em;
  }

  .pairs div {
    animation: step-up 130ms ease-out both;
  }

  @keyframes step-up {
    from {
      translate: 0.6em 0;
    }
  }
</style>
