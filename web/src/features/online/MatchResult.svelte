<!-- The result of an online match, with the ratings, the records and the rematch buttons. -->
<script lang="ts">
  import type { RoomSeat } from '$generated/types/RoomSeat';
  import type { Scores } from '$generated/types/Scores';
  import { t as shared } from '../../lib/i18n';
  import type { GameUi } from '../play/gameUi';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { placeName } from '../play/party/text';
  import { teamName } from '../play/teams';
  import Finale from '../play/staging/Finale.svelte';
  import Emotes from './Emotes.svelte';
  import AfterMatchButtons from './AfterMatchButtons.svelte';
  import FaceOff from './FaceOff.svelte';
  import Rematch from './Rematch.svelte';
  import RoundFigures from './RoundFigures.svelte';
  import RoundLinks from './RoundLinks.svelte';
  import { hasTwoSides, teamOf } from './seats';
  import Standings from './Standings.svelte';
  import { t } from './text';
  import type { RealtimeSession } from './realtimeSession.svelte';

  interface Props {
    ui: GameUi;
    session: RealtimeSession;
    onleave: (to?: string) => void;
  }
  const { ui, session, onleave }: Props = $props();

  const { connection } = $derived(session);
  const { room, own, names } = $derived(connection);
  const last = $derived(room.rounds.at(-1));
  const played = $derived(room.lineup?.seats ?? []);
  /** The two seats of a duel from left to right, which has the player's own first. */
  const pair = $derived(
    played.length === 2
      ? played[1] === connection.seat
        ? played.toReversed()
        : played
      : undefined,
  );
  const score = $derived(pair?.map((seat) => room.seats[seat]?.wins).join('–'));
  const winners = $derived(played.filter((seat) => room.places[seat] === 1));
  const ratingChange = $derived(connection.ratingChangeOf(connection.seat));

  const title = $derived.by(() => {
    const sides = winners.map((seat) => {
      const team = pair ? null : teamOf(room, seat);
      return team === null ? names[seat] : teamName(team);
    });
    const name = [...new Set(sides)].join(', ');
    const place = room.places[connection.seat ?? -1];
    const team = pair ? null : teamOf(room, connection.seat ?? -1);
    if (team !== null && sides.includes(teamName(team))) return t('teamWins');
    if (new Set(sides).size > 1) return t('sharedWin', { name });
    if (!place || team !== null) return shared('winner', { name });
    if (place === 1) return shared('youWin');
    return pair ? t('youLose') : t('youAre', { place: placeName(place) });
  });

  const cast = $derived.by(() => {
    const first =
      connection.seat !== null && played.includes(connection.seat) ? connection.seat : winners[0];
    const isWin = winners.includes(first ?? -1);
    const other = isWin ? pair?.find((seat) => seat !== first) : winners[0];
    const [hero, rival] = [first, other].map((number) => {
      const seat = room.seats[number ?? -1];
      return seat ? { level: seat.cpu, isBot: seat.isBot, avatar: seat.avatar } : undefined;
    });
    return hero && { hero, rival, isWin };
  });

  function rematchLabel(scores: Scores): string {
    return score ? t(`rematch.${scores}`, { score }) : t(`again.${scores}`);
  }
</script>

{#snippet status(seat: RoomSeat)}
  {#if seat.ready}
    <mark>{room.options.winnerStays ? t('isReady') : rematchLabel(seat.ready)}</mark>
  {/if}
{/snippet}

<Finale {title} {cast}>
  <Dialog {title} isClosable={false} ignoresStrayInput oncancel={() => undefined}>
    <div class="halves">
      <div class="stack">
        {#if pair}
          <FaceOff {connection} {pair} score={score ?? ''} {status} />
          {#if room.streak > 1}
            <p class="note"><strong>{t('streak', { count: room.streak })}</strong></p>
          {/if}
          {#if ratingChange}<p class="note"><strong>{ratingChange}</strong></p>{/if}
          {#if last?.byForfeit}
            <p class="note soft">{t('byForfeit', { name: names[last.ranking[1] ?? -1] ?? '' })}</p>
          {:else if session.deadHeat}
            <p class="note soft">{shared(`deadHeat.${session.deadHeat}`)}</p>
          {/if}
          {#if pair.every((seat) => room.seats[seat]?.game === ui.game)}
            <RoundFigures {session} figures={ui.headlines} />
          {/if}
        {:else}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (Keys must be able to scroll it.) -->
          <section class="scroller" tabindex="0" aria-label={t('standings')}>
            <Standings {connection} {status} />
          </section>
        {/if}
        <RoundLinks {connection} />
      </div>
      <div class="stack">
        {#if own && hasTwoSides(room)}
          <Emotes onsay={(emote) => connection.emote(emote)} />
          {#if !room.event}<Rematch
              {connection}
              label={rematchLabel}
              code={ui.bindings().solo.again?.[0]}
            />{/if}
        {/if}
        <AfterMatchButtons {connection} {onleave} />
      </div>
    </div>
  </Dialog>
</Finale>

<style>
  .halves {
    display: grid;
    gap: inherit;
    align-items: center;
  }

  .halves,
  .stack {
    grid-template-columns: minmax(0, 1fr);
  }

  .note {
    text-align: center;
  }

  .scroller {
    position: relative;
    max-height: max(10rem, 100dvh - 31rem);
    overflow-y: auto;
  }

  /* This is for a phone in landscape. */
  @media (height < 32rem) and (orientation: landscape) {
    .halves {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    }

    .stack {
      gap: var(--space-2);
    }

    .scroller {
      max-height: calc(100dvh - 10rem);
    }
  }
</style>
