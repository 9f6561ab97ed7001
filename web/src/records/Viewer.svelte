<!-- A record of any game, with the means to move about in it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { games, type Game } from '../games';
  import { t as shared } from '../i18n';
  import Table from '../play/Table.svelte';
  import { route } from '../shell/router.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Playback, SPEEDS } from './playback.svelte';
  import Scrubber from './Scrubber.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import type { Source } from './source';
  import { t } from './text';

  const props: { source: Source } = $props();
  const { source } = untrack(() => props);
  const { outline } = source.overview;
  const { chainWord } = games[source.kit.game];

  const moment = Number.parseInt(route.query.get('t') ?? '');
  const playback = new Playback(source, Number.isNaN(moment) ? undefined : moment);
  $effect(() => playback.attach());

  let showsShare = $state(false);

  const shortcuts: Record<string, () => void> = {
    Space: () => playback.toggle(),
    ArrowLeft: () => playback.step(outline.pieces, -1),
    ArrowRight: () => playback.step(outline.pieces, 1),
    ArrowUp: () => playback.step(outline.links, -1),
    ArrowDown: () => playback.step(outline.links, 1),
    Home: () => playback.seek(0),
    End: () => playback.seek(playback.length),
  };

  function onkeydown(event: KeyboardEvent) {
    const { code, target, altKey, ctrlKey, metaKey } = event;
    const isForControl =
      target instanceof HTMLSelectElement ||
      (code === 'Space' && target instanceof HTMLButtonElement);
    if (showsShare || isForControl || altKey || ctrlKey || metaKey || !shortcuts[code]) return;
    event.preventDefault();
    shortcuts[code]();
  }
</script>

<svelte:window {onkeydown} />

{#snippet stepper(unit: 'piece' | Game['chainWord'], stops: number[])}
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

<Table kit={source.kit} show={playback} caption={shared('replay')}>
  {#snippet buttons()}
    <a class="button round" href="records" aria-label={t('back')} title={t('back')}>
      <Icon name="records" />
    </a>
    <IconButton
      icon="share"
      label={t('share')}
      onclick={() => (playback.isFrozen = showsShare = true)}
    />
  {/snippet}

  {#snippet footer()}
    <div class="deck">
      <Scrubber {playback} {outline} chainName={t(chainWord)} />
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
        {@render stepper(chainWord, outline.links)}
      </div>
    </div>
  {/snippet}

  {#if showsShare}
    <ShareDialog {source} frame={playback.frame} onclose={() => (showsShare = false)} />
  {/if}
</Table>

<style>
  .deck {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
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
      grid-template-columns: minmax(0, 1fr);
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
