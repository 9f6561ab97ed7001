<!-- The result of an online match, with the ratings, the records and the rematch buttons. -->
<script lang="ts">
  import type { Scores } from '$generated/types/Scores';
  import { t as shared } from '../../lib/i18n';
  import type { GameUi } from '../play/gameUi';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import KeyCap from '../../lib/input/KeyCap.svelte';
  import Emotes from './Emotes.svelte';
  import AfterMatchButtons from './AfterMatchButtons.svelte';
  import RoundFigures from './RoundFigures.svelte';
  import RoundLinks from './RoundLinks.svelte';
  import Seats from './Seats.svelte';
  import { t } from './text';
  import type { RealtimeSession } from './realtimeSession.svelte';

  interface Props {
    ui: GameUi;
    session: RealtimeSession;
    onleave: (to?: string) => void;
  }
  const { ui, session, onleave }: Props = $props();

  const { connection } = $derived(session);
  const room = $derived(connection.room);
  const last = $derived(room.rounds.at(-1));
  const winner = $derived(session.order[last?.winner ?? 0] ?? 0);
  const own = $derived(room.seats[connection.seat ?? -1]);
  const hasFreeSeat = $derived(room.seats.some((seat) => seat?.hasLeft));
  const score = $derived(session.seats.map((seat) => seat.wins).join('–'));
  const nameAt = (place: number) => session.seats[place]?.name ?? '';
  const rematchLabel = (scores: Scores) => t(`rematch.${scores}`, { score });
  const ratingChange = $derived(connection.ratingChangeOf(connection.seat));
</script>

<Dialog
  title={!own
    ? shared('winner', { name: nameAt(winner) })
    : winner === 0
      ? shared('youWin')
      : t('youLose')}
  isClosable={false}
  ignoresStrayInput
  oncancel={() => undefined}
>
  <div class="halves">
    <div class="stack">
      <Seats {session} middle={score} {winner}>
        {#snippet status(seat)}
          {#if seat.ready}<mark>{rematchLabel(seat.ready)}</mark>{/if}
        {/snippet}
      </Seats>
      {#if ratingChange}<p class="note"><strong>{ratingChange}</strong></p>{/if}
      {#if session.deadHeat && !last?.byForfeit}
        <p class="note soft">{shared(`deadHeat.${session.deadHeat}`)}</p>
      {/if}
      {#if last?.byForfeit}<p class="note soft">
          {t('byForfeit', { name: nameAt(1 - winner) })}
        </p>{/if}
      <RoundFigures {session} figures={ui.headlines} />
      <RoundLinks {connection} />
    </div>
    <div class="stack">
      {#if own && !hasFreeSeat}
        <Emotes onsay={(emote) => connection.emote(emote)} />
        <div class="buttons">
          {#each ['reset', 'keep'] as const as scores (scores)}
            <button
              class={['button', { primary: scores === 'reset' }]}
              aria-pressed={own.ready === scores}
              onclick={() => connection.sendReady(scores)}
            >
              {#if own.ready === scores}<Icon name="check" />{/if}{rematchLabel(scores)}
              {#if scores === 'reset'}<KeyCap code={ui.bindings().solo.again?.[0]} />{/if}
            </button>
          {/each}
        </div>
        {#if room.isRated}<p class="note soft small">{t('rematchUnrated')}</p>{/if}
      {/if}
      <AfterMatchButtons {connection} {hasFreeSeat} {onleave} />
    </div>
  </div>
</Dialog>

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

  .buttons {
    flex-wrap: wrap;
  }

  .buttons .button {
    min-height: 3rem;
    font-size: var(--text-m);
    white-space: nowrap;
  }

  /* This is for a phone in landscape. */
  @media (height < 32rem) and (orientation: landscape) {
    .halves {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    }

    .stack {
      gap: var(--space-2);
    }
  }
</style>
