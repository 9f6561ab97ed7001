<!-- An incoming challenge, at the top of the window. A game's screen makes way for it. -->
<script lang="ts">
  import type { Challenge } from '$generated/types/Challenge';
  import { onMount } from 'svelte';
  import { announce } from '../../../lib/ui/announce';
  import { waitForInputPause } from '../../../lib/ui/inputPause';
  import { shownName } from '../../play/names';
  import { findGame } from '../../shell/games';
  import { t } from './text';

  interface Props {
    challenge: Challenge;
    onaccept: (code: string) => void;
    ondecline: (code: string) => void;
  }
  const { challenge, onaccept, ondecline }: Props = $props();

  const name = $derived(shownName(challenge.from));
  const game = $derived(findGame(challenge.game)?.title() ?? challenge.game);

  /** A thumb may still be tapping where the buttons appear. */
  let disabled = $state(true);
  onMount(() => {
    announce(t('announcement', { name, game }));
    return waitForInputPause(() => (disabled = false));
  });
</script>

<aside class="card" aria-label={t('title')} data-challenge>
  <p>
    <strong><bdi>{name}</bdi></strong>
    <span class="soft">{t('incoming', { game })}</span>
  </p>
  <button class="button accept" {disabled} onclick={() => onaccept(challenge.code)}>
    {t('accept')}
  </button>
  <button class="button" {disabled} onclick={() => ondecline(challenge.code)}>
    {t('decline')}
  </button>
</aside>

<style>
  :global(:root:has([data-challenge])) {
    --top-bar: 4rem;
  }

  /* A page's header makes way too. Its striped band already leaves most of the room. */
  :global(:root:has([data-challenge]) header.page) {
    margin-top: var(--space-5);
  }

  aside {
    position: fixed;
    top: calc(env(safe-area-inset-top) + 2px);
    right: 0;
    left: 0;
    z-index: 20;
    display: flex;
    gap: var(--space-1);
    align-items: center;
    width: min(100% - var(--space-2), 28rem);
    height: calc(var(--top-bar) - 7px);
    margin-inline: auto;
    padding: 0 var(--space-1) 2px var(--space-4);
    border-color: var(--accent);
    box-shadow: 0 3px 0 var(--accent-edge);
    animation: pop-in 200ms;
  }

  p {
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }

  p > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  span {
    font-size: 0.8rem;
  }

  button {
    flex: none;
    padding: 0 var(--space-3);
    font-size: var(--text-s);
  }

  .accept {
    --edge: var(--accent-edge);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
