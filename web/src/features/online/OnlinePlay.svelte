<!-- The screen of an online match in any real-time game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { jingles } from '../../lib/audio/jingles';
  import { t as shared } from '../../lib/i18n';
  import { actionOf, COMMANDS } from '../../lib/input/bindings';
  import { Controls } from '../../lib/input/controls';
  import { ENDING_MS } from '../play/clock';
  import Countdown from '../play/Countdown.svelte';
  import MatchView from '../play/MatchView.svelte';
  import { Aims, isAimKey, withAimKeys } from '../play/party/aims.svelte';
  import PartyView from '../play/party/PartyView.svelte';
  import { seatUi } from '../play/party/seatUi';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import { emoteOf } from './Emotes.svelte';
  import MatchResult from './MatchResult.svelte';
  import RoomMenu from './RoomMenu.svelte';
  import { t } from './text';
  import type { RealtimeSession } from './realtimeSession.svelte';

  const props: { session: RealtimeSession; onleave: (to?: string) => void } = $props();
  const { session, onleave } = untrack(() => props);
  const { connection } = session;

  const COUNT_MS = 800;

  let dialog: 'menu' | 'result' | undefined = $state();

  const ui = $derived(session.ui);
  const bindings = () => (session.isParty ? withAimKeys(ui.bindings()) : ui.bindings());
  const phase = $derived(session.phase);
  const count = $derived(phase?.kind === 'countdown' ? Math.ceil(phase.msLeft / COUNT_MS) : 0);
  const isRunning = $derived(phase?.kind === 'countdown' || phase?.kind === 'playing');
  const isPlayer = $derived(connection.seat !== null);
  const isOver = $derived(connection.room.phase === 'over');

  const aims = new Aims(session);
  aims.connect(
    () => phase?.kind === 'playing',
    (_, targeting) => session.aim(targeting),
  );

  const controls = new Controls({
    bindings,
    onKey({ key }, down, time) {
      if (!isAimKey(key)) session.key(key, down, time);
      else if (down) aims.press(session.ownIndex, key);
    },
    onCommand: (command) => {
      if (command === 'again' && dialog === 'result' && isPlayer) connection.sendReady('reset');
      if (command === 'pause' && !dialog) dialog = 'menu';
      return command === 'pause' && dialog === 'menu';
    },
  });
  $effect(() => controls.attach());

  $effect(() => {
    if (session.winner === undefined) return;
    untrack(() => {
      const { ownIndex, winner, crowd } = session;
      const isCheerful = ownIndex < 0 || winner === ownIndex || crowd[ownIndex]?.place === 1;
      (isCheerful ? jingles.win : jingles.lose)();
    });
  });

  $effect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => (dialog = 'result'), ENDING_MS);
    return () => {
      clearTimeout(timer);
      dialog = undefined;
    };
  });

  const screen = $derived({
    boards: session,
    caption: shared('firstTo', { wins: connection.room.goal }),
    goal: connection.room.goal,
    controls,
  });
  const aside = $derived(
    session.roundTrip === null ? undefined : `${Math.round(session.roundTrip)} ms`,
  );
  const isCovered = $derived(phase?.kind === 'paused');

  function onkeydown(event: KeyboardEvent) {
    const emote = emoteOf(event);
    if (!emote || actionOf(bindings().solo, event.code)) return;
    connection.emote(emote);
    if (dialog === 'menu') dialog = undefined;
  }
</script>

<svelte:window {onkeydown} />

{#snippet buttons()}
  <IconButton icon="menu" label={t('menu')} onclick={() => (dialog = 'menu')} />
{/snippet}

{#snippet overlay()}
  {#if isRunning}<Countdown {count} />{/if}
  {#if phase?.kind === 'paused'}
    {const name = $derived(connection.names[connection.room.lineup?.seats[phase.seat] ?? -1] ?? '')}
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
        seatUi(connection.room.game).describeRules(connection.room.options.rules),
        session.roundTrip !== null && t('ping', { ms: Math.round(session.roundTrip) }),
      ]}
      leaveLabel={t('forfeit')}
      onclose={() => (dialog = undefined)}
      {onleave}
    />
  {/if}
{/snippet}

{#if session.isParty}
  <PartyView {...screen} {aims} sitters={session.sitters} {aside} {isCovered} {buttons}>
    {@render overlay()}
  </PartyView>
{:else}
  {#key ui}
    <MatchView
      {...screen}
      {ui}
      {aside}
      {isCovered}
      isStaged
      unusedActions={[...COMMANDS]}
      {buttons}
    >
      {@render overlay()}
    </MatchView>
  {/key}
{/if}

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
