<!-- The room of a real-time game. -->
<script lang="ts">
  import type { RoomState } from '$generated/types/RoomState';
  import { onDestroy, untrack } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import type { GameUi } from '../play/gameUi';
  import { MAX_WINS_OFFERED } from '../play/modes';
  import Stepper from '../../lib/ui/Stepper.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import OnlinePlay from './OnlinePlay.svelte';
  import RoomFrame from './RoomFrame.svelte';
  import RoundStandings from './RoundStandings.svelte';
  import SeatGrid from './SeatGrid.svelte';
  import { countPeople, hasTwoSides, MAX_SEATS, takenSeats } from './seats';
  import Sidelines from './Sidelines.svelte';
  import { t } from './text';
  import { RealtimeSession } from './realtimeSession.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  const props: { room: RoomState; ui: GameUi } = $props();
  const { room, ui } = untrack(() => props);

  const QUEUE_SEATS = 8;

  const session = new RealtimeSession(room);
  onDestroy(() => session.dispose());

  const { connection } = session;
  const current = $derived(connection.room);
  const isBetweenRounds = $derived(current.phase === 'playing' && session.phase?.kind === 'over');
  const waitingText = $derived.by(() => {
    if (!hasTwoSides(current) && takenSeats(current).length > 1) return t('needsTwoSides');
    return t(current.seats.length > 2 ? 'waitingForAll' : 'waitingForOther');
  });
</script>

<RoomFrame game={ui.game} {connection} isCutOff={session.isCutOff}>
  {#snippet playing(onleave)}
    <OnlinePlay {session} {onleave} />
    {#if isBetweenRounds && current.rounds.length > 0 && (current.lineup?.seats.length ?? 0) > 2}
      <RoundStandings {connection} />
    {/if}
    {#if current.phase === 'playing' && !connection.isInMatch}<Sidelines {connection} />{/if}
  {/snippet}

  {#snippet waiting(onleave)}
    <WaitingRoom game={ui.game} {connection} {waitingText} {onleave}>
      {#snippet seats(options, configure)}
        {#if connection.isHost}
          <Stepper
            label={t('seats')}
            max={MAX_SEATS}
            bind:value={
              () => options.seats ?? 2,
              (seats) => configure({ seats: Math.max(seats, 2, countPeople(current)) })
            }
          />
        {/if}
        <SeatGrid {connection} />
      {/snippet}
      {#snippet editor(options, configure)}
        <ui.RulesEditor rules={options.rules} onchange={(rules) => configure({ rules })} />
        <Stepper
          label={shared('winsNeeded')}
          max={MAX_WINS_OFFERED}
          bind:value={() => options.firstTo, (firstTo) => configure({ firstTo })}
        />
        <Switch
          label={t('winnerStays')}
          bind:checked={
            () => options.winnerStays ?? false,
            // A queue needs more than the two seats that play.
            (winnerStays) =>
              configure({
                winnerStays,
                seats: winnerStays && (options.seats ?? 2) === 2 ? QUEUE_SEATS : options.seats,
              })
          }
        />
      {/snippet}
      {#snippet summary({ rules, firstTo, winnerStays })}
        {ui.describeRules(rules)} · {shared('firstTo', { wins: firstTo })}
        {#if winnerStays}· {t('winnerStays')}{/if}
      {/snippet}
    </WaitingRoom>
  {/snippet}
</RoomFrame>
