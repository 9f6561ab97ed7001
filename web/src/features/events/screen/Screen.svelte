<!--
  What a room sees of an event: how to join, then the standings beside a match, then the podium. It needs
  no input. Its font follows the window, and all its lengths follow the font.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { jingles } from '../../../lib/audio/jingles';
  import Music from '../../../lib/audio/Music.svelte';
  import { t as shared } from '../../../lib/i18n';
  import IconButton from '../../../lib/ui/IconButton.svelte';
  import MuteButton from '../../shell/MuteButton.svelte';
  import type { LiveEvent } from '../event.svelte';
  import Podium from '../Podium.svelte';
  import Status from '../Status.svelte';
  import { describeEvent, t } from '../text';
  import JoinCode from './JoinCode.svelte';
  import Lobby from './Lobby.svelte';
  import Stage from './Stage.svelte';
  import Table from './Table.svelte';

  const { event }: { event: LiveEvent } = $props();

  const PAGE_MS = 8000;
  /** The last match stays on show for this long before the podium. */
  const LAST_LOOK_MS = 3000;

  let hasRun = false;
  const { head } = $derived(event);
  const { status: actualStatus } = $derived(head);
  let status = $derived(actualStatus === 'finished' && hasRun ? 'running' : actualStatus);
  const { round } = $derived(head);
  const shownSince = $derived.by(() => {
    void [status, round];
    return untrack(() => event.now);
  });
  /** Lists that are too long turn their pages by this count. */
  const beat = $derived(Math.max(0, Math.floor((event.now - shownSince) / PAGE_MS)));

  let isFullScreen = $state(false);

  $effect(() => {
    document.title = `${head.name} · ${t('projector')}`;
  });

  $effect(() => {
    hasRun ||= actualStatus === 'running';
    if (actualStatus !== 'finished' || !hasRun) return;
    const timer = setTimeout(() => {
      status = 'finished';
      jingles.win();
    }, LAST_LOOK_MS);
    return () => clearTimeout(timer);
  });
</script>

<Music isSilent />

<svelte:document onfullscreenchange={() => (isFullScreen = !!document.fullscreenElement)} />

<main>
  <header>
    <hgroup>
      <h1><bdi>{head.name}</bdi></h1>
      <p class="soft">{describeEvent(head)}</p>
    </hgroup>
    {#if !isFullScreen}
      <div class="buttons">
        <MuteButton />
        {#if document.fullscreenEnabled}
          <IconButton
            icon="expand"
            label={t('fullScreen')}
            onclick={() => document.documentElement.requestFullscreen()}
          />
        {/if}
      </div>
    {/if}
    {#if status !== 'waiting'}<Status {event} />{/if}
    {#if status === 'running' && head.isJoinable}<JoinCode {event} isSmall />{/if}
  </header>

  {#if status === 'waiting'}
    <section class="card" aria-label={shared('join')}><JoinCode {event} /></section>
    <section class="card"><Lobby {event} /></section>
  {:else}
    <section class="card" aria-label={t('standings')}>
      <Table {event} {beat} isFinal={status === 'finished'} />
    </section>
    {#if status === 'finished'}
      <div class="podium"><Podium {event} /></div>
    {:else}
      <Stage {event} {beat} />
    {/if}
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 3.4em minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    gap: 0.5em 0.7em;
    padding: 0.5em 0.8em 0.8em;
    font-size: min(2.08vw, 3.7vh);
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.6em;
    align-items: center;
  }

  hgroup {
    flex: 1;
    min-width: 0;
  }

  h1 {
    overflow: hidden;
    color: var(--accent-text);
    font-size: 1.7em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    font-size: 0.8em;
    font-weight: 600;
    line-height: 1.2;
  }

  .buttons {
    font-size: var(--text-m);
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.4em 0.6em;
    overflow: hidden;
    border-radius: 0.9em;
  }

  .podium {
    display: grid;
    align-items: end;
    border-radius: 0.6em;
    background: repeating-conic-gradient(
      at 50% 45%,
      var(--accent-wash) 0 10deg,
      transparent 0 20deg
    );
    font-size: 1.4em;
  }
</style>
