<!-- The controls to play, step and seek through a record of any game. -->
<script lang="ts">
  import type { Outline } from '$generated/types/Outline';
  import type { Game } from '../shell/games';
  import Icon from '../../lib/ui/Icon.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import RoundSteps from './match/RoundSteps.svelte';
  import { SPEEDS, type Playback } from './playback.svelte';
  import Scrubber from './Scrubber.svelte';
  import { t } from './text';

  interface Props extends Pick<Game, 'chainWord'> {
    playback: Playback;
    outline: Outline;
    /** The seat whose field is large, in a party. */
    seat?: number;
  }
  const { playback, outline, chainWord, seat }: Props = $props();

  const moves = $derived(outline.pieces.filter((frame) => frame <= playback.frame).length);
  const position = $derived(t('moveOf', { move: moves, moves: outline.pieces.length }));

  function seekMove(move: number) {
    playback.seek(outline.pieces[move - 1] ?? 0);
  }

  const shortcuts: Record<string, () => void> = {
    Space: () => playback.toggle(),
    ArrowLeft: () => playback.step(outline.pieces, -1),
    ArrowRight: () => playback.step(outline.pieces, 1),
    ArrowUp: () => playback.step(chainWord ? outline.links : outline.pieces, -1),
    ArrowDown: () => playback.step(chainWord ? outline.links : outline.pieces, 1),
    Home: () => playback.seek(0),
    End: () => playback.seek(playback.length),
  };

  function onkeydown(event: KeyboardEvent) {
    const { code, target, altKey, ctrlKey, metaKey } = event;
    const isForControl =
      target instanceof HTMLSelectElement ||
      (code === 'Space' && target instanceof HTMLButtonElement);
    const isCovered = document.querySelector('dialog[open]');
    if (isCovered || isForControl || altKey || ctrlKey || metaKey || !shortcuts[code]) return;
    event.preventDefault();
    shortcuts[code]();
  }
</script>

<svelte:window {onkeydown} />

{#snippet stepper(unit: 'piece' | NonNullable<typeof chainWord>, stops: number[])}
  <div class="stepper">
    <IconButton
      icon="left"
      label={t(`${unit}.previous`)}
      onclick={() => playback.step(stops, -1)}
    />
    <span aria-hidden="true">{t(`${unit}.step`)}</span>
    <IconButton icon="right" label={t(`${unit}.next`)} onclick={() => playback.step(stops, 1)} />
  </div>
{/snippet}

<div class="deck">
  {#if chainWord}
    <Scrubber {playback} {outline} chainName={t(chainWord)} />
  {:else}
    <div class="row">
      <input
        type="range"
        max={outline.pieces.length}
        style:--filled="{(100 * moves) / outline.pieces.length}%"
        aria-label={t('position')}
        aria-valuetext={position}
        bind:value={() => moves, seekMove}
      />
      <span aria-hidden="true">{position}</span>
    </div>
  {/if}
  <div class="transport">
    <button
      class="button primary round"
      aria-label={t(playback.isFrozen ? 'play' : 'pause')}
      onclick={() => playback.toggle()}
    >
      <Icon name={playback.isFrozen ? 'play' : 'pause'} />
    </button>
    <select class="field" aria-label={t('speed')} bind:value={playback.speed}>
      {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
    </select>
    {@render stepper('piece', outline.pieces)}
    {#if chainWord}{@render stepper(chainWord, outline.links)}{/if}
  </div>
  <RoundSteps entry={playback.source.entry} {seat} />
</div>

<style>
  .deck {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2) var(--space-5);
    align-items: center;
    padding: var(--space-2) max(var(--space-3), 50% - 40rem) var(--space-3);
    border-top: 2px solid var(--line);
    background: var(--card);
  }

  .transport,
  .stepper {
    display: flex;
    align-items: center;
  }

  .transport {
    gap: var(--space-3);
    justify-content: space-between;
  }

  .primary {
    width: 3.25rem;
  }

  input {
    flex: 1;
  }

  select {
    font-weight: 600;
  }

  .stepper {
    border-radius: var(--radius-pill);
    background: var(--sunken);
  }

  span {
    padding-inline: var(--space-2);
    font-size: var(--text-s);
    font-weight: 600;
    white-space: nowrap;
  }

  @media (orientation: portrait) and (width < 60rem) {
    .deck {
      grid-auto-flow: row;
    }
  }

  @media (width < 32rem) {
    .transport {
      --touch-target: 2.4rem;
      gap: var(--space-1);
    }

    .primary {
      width: 2.8rem;
      min-height: 2.8rem;
    }

    select {
      width: 3.2rem;
      padding: 0;
      background-image: none;
      font-size: var(--text-s);
      text-align: center;
    }

    span {
      padding-inline: var(--space-1);
      font-size: 0.75rem;
    }
  }
</style>
