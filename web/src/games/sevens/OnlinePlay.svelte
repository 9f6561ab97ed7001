<!-- The games of an online table, and what comes between and after them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { jingles } from '../../lib/audio/jingles';
  import { t as shared } from '../../lib/i18n';
  import Emotes, { emoteOf } from '../../features/online/Emotes.svelte';
  import Leaving from '../../features/online/Leaving.svelte';
  import RoomMenu from '../../features/online/RoomMenu.svelte';
  import RoundLinks from '../../features/online/RoundLinks.svelte';
  import { t as online } from '../../features/online/text';
  import Toast from '../../features/online/Toast.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import Felt from './Felt.svelte';
  import { sevens } from './game';
  import HowToPlay from './HowToPlay.svelte';
  import type { Sitter } from './sitter';
  import type { Sitting } from './sitting.svelte';
  import Standings from './Standings.svelte';
  import { describeRules, t } from './text';

  const props: { sitting: Sitting; onleave: (to?: string) => void } = $props();
  const { sitting, onleave } = untrack(() => props);
  const { stay } = sitting;

  /** For the last move to be seen. */
  const RESULT_AFTER_MS = 2000;
  const TICKING_SECONDS = 5;

  let dialog: 'menu' | 'help' | undefined = $state();
  let showsResult = $state(false);

  const { room } = $derived(stay);
  const { view, table } = $derived(sitting);
  const own = $derived(room.seats[stay.seat ?? -1]);
  const round = $derived(room.rounds.find(({ number }) => number === table?.round));
  const hasEnded = $derived(round !== undefined && view?.turn === null);
  const game = $derived(Math.min(room.rounds.length + (round ? 0 : 1), room.goal));
  const hasStandIn = (seat: number) => view?.turn !== null && table?.standIns.includes(seat);
  const sitters: Sitter[] = $derived(
    room.seats.map((seat, number) => ({
      name: stay.names[number] ?? '',
      cpu: seat?.cpu ?? null,
      note: hasStandIn(number) ? t('standIn') : stay.noteOf(number),
      points: room.goal > 1 ? seat?.points : undefined,
      says: stay.says(number),
    })),
  );
  const points = $derived(
    room.seats.map((_, seat) => round?.ranking.toReversed().indexOf(seat) ?? 0),
  );

  $effect(() => {
    if (!hasEnded) return;
    const timer = setTimeout(() => ([showsResult, dialog] = [true, undefined]), RESULT_AFTER_MS);
    return () => {
      clearTimeout(timer);
      showsResult = false;
    };
  });

  $effect(() => {
    const isOwnTurn = view?.turn === stay.seat;
    if (isOwnTurn && (sitting.secondsLeft ?? Infinity) <= TICKING_SECONDS) jingles.count();
  });

  function resultNote(number: number): string | undefined {
    const seat = room.seats[number];
    if (seat?.hasLeft) return online('left');
    if (seat?.ready) return online('isReady');
    return stay.says(number) ?? stay.ratingChangeOf(number);
  }

  function onkeydown(event: KeyboardEvent) {
    const emote = emoteOf(event);
    if (emote) stay.emote(emote);
    if (event.code !== 'Escape' || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    dialog = 'menu';
  }
</script>

<svelte:window {onkeydown} />

{#snippet takeBack()}
  <button class="button primary" onclick={() => sitting.takeBack()}>{t('takeBack')}</button>
{/snippet}

{#if view && table && view.players.length === sitters.length}
  {#key table.round}
    <Felt
      {view}
      {sitters}
      caption={room.goal > 1 ? t('gameOf', { game, games: room.goal }) : sevens.title()}
      secondsLeft={sitting.secondsLeft}
      onmove={(move) => sitting.play(move)}
      action={hasStandIn(stay.seat ?? -1) && view.hand.length > 0 ? takeBack : undefined}
    >
      {#snippet buttons()}
        <IconButton icon="menu" label={online('menu')} onclick={() => (dialog = 'menu')} />
      {/snippet}
    </Felt>
  {/key}

  {#if sitting.wasRefused}<Toast>
      {t('refused')}
    </Toast>{:else if sitting.hasTimedOut && !hasEnded}<Toast>
      {t('timedOut')}
    </Toast>{:else if !own}<Toast>{t('watching')}</Toast>{/if}

  {#if dialog === 'help'}
    <HowToPlay onclose={() => (dialog = undefined)} />
  {:else if dialog === 'menu'}
    <RoomMenu
      {stay}
      facts={[describeRules(view.rules)]}
      leaveLabel={t('leaveTable')}
      onclose={() => (dialog = undefined)}
      {onleave}
    >
      <button class="button" onclick={() => (dialog = 'help')}>{shared('howToPlay')}</button>
    </RoomMenu>
  {:else if showsResult}
    <Standings {view} {sitters} {points} isLast={room.phase === 'over'} noteOf={resultNote}>
      <RoundLinks {stay} unit="game" />
      {#if own}<Emotes onsay={(emote) => stay.emote(emote)} />{/if}
      {#if room.phase !== 'over'}
        <p class="soft" role="status">{t('nextSoon')}</p>
      {:else}
        {#if own?.ready}
          <p class="soft" role="status">{t('waitingForAll')}</p>
        {:else if own}
          <button class="button primary" onclick={() => stay.sayReady('reset')}>
            {shared('playAgain')}
          </button>
        {/if}
        <Leaving
          {stay}
          hasFreeSeat={room.seats.some((seat) => seat?.hasLeft || seat?.cpu)}
          {onleave}
        />
      {/if}
    </Standings>
  {/if}
{/if}
