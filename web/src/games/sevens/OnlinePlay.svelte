<!-- The screen of an online table's games and their results. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { jingles } from '../../lib/audio/jingles';
  import { t as shared } from '../../lib/i18n';
  import Emotes, { emoteOf } from '../../features/online/Emotes.svelte';
  import AfterMatchButtons from '../../features/online/AfterMatchButtons.svelte';
  import RoomMenu from '../../features/online/RoomMenu.svelte';
  import RoundLinks from '../../features/online/RoundLinks.svelte';
  import { t as online } from '../../features/online/text';
  import Toast from '../../features/play/Toast.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import CardTable from './CardTable.svelte';

  import HowToPlay from './HowToPlay.svelte';

  import type { TurnSession } from './turnSession.svelte';
  import Standings from './Standings.svelte';
  import { describeRules, t } from './text';

  const props: { session: TurnSession; onleave: (to?: string) => void } = $props();
  const { session, onleave } = untrack(() => props);
  const { connection } = session;

  /** This delay lets the players see the last move. */
  const RESULT_AFTER_MS = 2000;
  const TICKING_SECONDS = 5;

  let dialog: 'menu' | 'help' | undefined = $state();
  let showsResult = $state(false);

  const { room } = $derived(connection);
  const { view, table, round, seatInfos, caption } = $derived(session);
  const own = $derived(room.seats[connection.seat ?? -1]);

  const hasEnded = $derived(round !== undefined && view?.turn === null);

  const points = $derived(
    room.seats.map((_, seat) => round?.ranking.toReversed().indexOf(seat) ?? 0),
  );

  $effect(() => {
    if (!hasEnded) return;
    const timer = setTimeout(() => {
      showsResult = true;
      dialog = undefined;
    }, RESULT_AFTER_MS);
    return () => {
      clearTimeout(timer);
      showsResult = false;
    };
  });

  $effect(() => {
    const isOwnTurn = view?.turn === connection.seat;
    if (isOwnTurn && (session.secondsLeft ?? Infinity) <= TICKING_SECONDS) jingles.count();
  });

  function resultNote(number: number): string | undefined {
    const seat = room.seats[number];
    if (seat?.hasLeft) return online('left');
    if (seat?.ready) return online('isReady');
    return connection.says(number) ?? connection.ratingChangeOf(number);
  }

  function onkeydown(event: KeyboardEvent) {
    const emote = emoteOf(event);
    if (emote) connection.emote(emote);
    if (event.code !== 'Escape' || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    dialog = 'menu';
  }
</script>

<svelte:window {onkeydown} />

{#snippet takeBack()}
  <button class="button primary" onclick={() => session.takeBack()}>{t('takeBack')}</button>
{/snippet}

{#if view && table && view.players.length === seatInfos.length}
  {#key table.round}
    <CardTable
      {view}
      {seatInfos}
      {caption}
      secondsLeft={session.secondsLeft}
      onmove={(move) => session.play(move)}
      action={session.hasStandIn(connection.seat ?? -1) && view.hand.length > 0
        ? takeBack
        : undefined}
    >
      {#snippet buttons()}
        <IconButton icon="menu" label={online('menu')} onclick={() => (dialog = 'menu')} />
      {/snippet}
    </CardTable>
  {/key}

  {#if session.wasRefused}<Toast>
      {t('refused')}
    </Toast>{:else if session.hasTimedOut && !hasEnded}<Toast>
      {t('timedOut')}
    </Toast>{:else if !own}<Toast>{t('watching')}</Toast>{/if}

  {#if dialog === 'help'}
    <HowToPlay onclose={() => (dialog = undefined)} />
  {:else if dialog === 'menu'}
    <RoomMenu
      {connection}
      facts={[describeRules(view.rules)]}
      leaveLabel={t('leaveTable')}
      onclose={() => (dialog = undefined)}
      {onleave}
    >
      <button class="button" onclick={() => (dialog = 'help')}>{shared('howToPlay')}</button>
    </RoomMenu>
  {:else if showsResult}
    <Standings {view} {seatInfos} {points} isLast={room.phase === 'over'} noteOf={resultNote}>
      <RoundLinks {connection} unit="game" />
      {#if own}<Emotes onsay={(emote) => connection.emote(emote)} />{/if}
      {#if room.phase !== 'over'}
        <p class="soft" role="status">{t('nextSoon')}</p>
      {:else}
        {#if own?.ready}
          <p class="soft" role="status">{t('waitingForAll')}</p>
        {:else if own && !room.event}
          <button class="button primary" onclick={() => connection.sendReady('reset')}>
            {shared('playAgain')}
          </button>
        {/if}
        <AfterMatchButtons {connection} {onleave} />
      {/if}
    </Standings>
  {/if}
{/if}
