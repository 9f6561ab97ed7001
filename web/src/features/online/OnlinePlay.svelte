<!-- The screen of an online match in any real-time game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { jingles } from '../../lib/audio/jingles';
  import { t as shared } from '../../lib/i18n';
  import { actionOf, COMMANDS } from '../../lib/input/bindings';
  import { Controls } from '../../lib/input/controls';
  import { ENDING_MS } from '../play/clock';
  import Countdown from '../play/Countdown.svelte';
  import type { GameUi } from '../play/gameUi';
  import MatchView from '../play/MatchView.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import { emoteOf } from './Emotes.svelte';
  import MatchResult from './MatchResult.svelte';
  import RoomMenu from './RoomMenu.svelte';
  import { t } from './text';
  import type { RealtimeSession } from './realtimeSession.svelte';

  const props: { ui: GameUi; session: RealtimeSession; onleave: (to?: string) => void } = $props();
  const { ui, session, onleave } = untrack(() => props);
  const { connection } = session;

  const COUNT_MS = 800;

  let dialog: 'menu' | 'result' | undefined = $state();

  const phase = $derived(session.phase);
  const count = $derived(phase?.kind === 'countdown' ? Math.ceil(phase.msLeft / COUNT_MS) : 0);
  const isRunning = $derived(phase?.kind === 'countdown' || phase?.kind === 'playing');
  const isPlayer = $derived(connection.seat !== null);
  const isOver = $derived(connection.room.phase === 'over');

  const controls = new Controls({
    bindings: ui.bindings,
    isShared: false,
    onKey: ({ key }, down, time) => session.key(key, down, time),
    onCommand: (command) => {
      if (command === 'again' && dialog === 'result' && isPlayer) connection.sendReady('reset');
      if (command === 'pause' && !dialog) dialog = 'menu';
      return command === 'pause' && dialog === 'menu';
    },
  });
  $effect(() => controls.attach());

  $effect(() => {
    if (session.winner === undefined) return;
    (session.winner === 0 || !untrack(() => isPlayer) ? jingles.win : jingles.lose)();
  });

  $effect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => (dialog = 'result'), ENDING_MS);
    return () => {
      clearTimeout(timer);
      dialog = undefined;
    };
  });

  function onkeydown(event: KeyboardEvent) {
    const emote = emoteOf(event);
    if (!emote || actionOf(ui.bindings().solo, event.code)) return;
    connection.emote(emote);
    if (dialog === 'menu') dialog = undefined;
  }
</script>

<svelte:window {onkeydown} />

<MatchView
  {ui}
  boards={session}
  caption={shared('firstTo', { wins: connection.room.goal })}
  aside={session.roundTrip === null ? undefined : `${Math.round(session.roundTrip)} ms`}
  goal={connection.room.goal}
  {controls}
  unusedActions={[...COMMANDS]}
  isCovered={phase?.kind === 'paused'}
>
  {#snippet buttons()}
    <IconButton icon="menu" label={t('menu')} onclick={() => (dialog = 'menu')} />
  {/snippet}

  {#if isRunning}<Countdown {count} />{/if}
  {#if phase?.kind === 'paused'}
    {const name = $derived(session.seats[session.order[phase.seat] ?? 0]?.name ?? '')}
    <div class="card panel paused">
      <h2 role="status">{t('pausedFor', { name })}</h2>
      <p class="soft">{t('forfeitsIn', { seconds: Math.ceil(phase.msLeft / 1000) })}</p>
    </div>
  {/if}

  {#if dialog === 'result'}
    <MatchResult {ui} {session} {onleave} />
  {:else if dialog === 'menu'}
    <RoomMenu
      {connection}
      facts={[
        ui.describeRules(connection.room.options.rules),
        session.roundTrip !== null && t('ping', { ms: Math.round(session.roundTrip) }),
      ]}
      leaveLabel={t('forfeit')}
      onclose={() => (dialog = undefined)}
      {onleave}
    />
  {/if}
</MatchView>

<style>
  .paused {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 3;
    width: min(90%, 24rem);
    text-align: center;
    translate: -50% -50%;
  }
</style>
