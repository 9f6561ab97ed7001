<!-- After an online match: the score, the ratings, the records and the rematch. -->
<script lang="ts">
  import type { Scores } from '$generated/types/Scores';
  import { t as shared } from '../../lib/i18n';
  import type { Kit } from '../play/kit';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import KeyCap from '../../lib/ui/KeyCap.svelte';
  import Emotes from './Emotes.svelte';
  import Leaving from './Leaving.svelte';
  import RoundFigures from './RoundFigures.svelte';
  import RoundLinks from './RoundLinks.svelte';
  import Seats from './Seats.svelte';
  import { t } from './text';
  import type { Visit } from './visit.svelte';

  interface Props {
    kit: Kit;
    visit: Visit;
    onleave: (to?: string) => void;
  }
  const { kit, visit, onleave }: Props = $props();

  const { stay } = $derived(visit);
  const room = $derived(stay.room);
  const last = $derived(room.rounds.at(-1));
  const winner = $derived(visit.order[last?.winner ?? 0] ?? 0);
  const own = $derived(room.seats[stay.seat ?? -1]);
  const hasFreeSeat = $derived(room.seats.some((seat) => seat?.hasLeft));
  const score = $derived(visit.seats.map((seat) => seat.wins).join('–'));
  const nameAt = (place: number) => visit.seats[place]?.name ?? '';
  const wish = (scores: Scores) => t(`rematch.${scores}`, { score });
  const ratingChange = $derived(stay.ratingChangeOf(stay.seat));
</script>

<Dialog
  title={!own
    ? shared('winner', { name: nameAt(winner) })
    : winner === 0
      ? shared('youWin')
      : t('youLose')}
  isClosable={false}
  isWary
  oncancel={() => undefined}
>
  <div class="halves">
    <div class="stack">
      <Seats {visit} middle={score} {winner}>
        {#snippet status(seat)}
          {#if seat.ready}<mark>{wish(seat.ready)}</mark>{/if}
        {/snippet}
      </Seats>
      {#if ratingChange}<p class="note"><strong>{ratingChange}</strong></p>{/if}
      {#if visit.deadHeat && !last?.byForfeit}
        <p class="note soft">{shared(`deadHeat.${visit.deadHeat}`)}</p>
      {/if}
      {#if last?.byForfeit}<p class="note soft">
          {t('byForfeit', { name: nameAt(1 - winner) })}
        </p>{/if}
      <RoundFigures {visit} figures={kit.headlines} />
      <RoundLinks {stay} />
    </div>
    <div class="stack">
      {#if own && !hasFreeSeat}
        <Emotes onsay={(emote) => stay.emote(emote)} />
        <div class="buttons">
          {#each ['reset', 'keep'] as const as scores (scores)}
            <button
              class={['button', { primary: scores === 'reset' }]}
              aria-pressed={own.ready === scores}
              onclick={() => stay.sayReady(scores)}
            >
              {#if own.ready === scores}<Icon name="check" />{/if}{wish(scores)}
              {#if scores === 'reset'}<KeyCap code={kit.bindings().solo.again?.[0]} />{/if}
            </button>
          {/each}
        </div>
        {#if room.isRated}<p class="note soft small">{t('rematchUnrated')}</p>{/if}
      {/if}
      <Leaving {stay} {hasFreeSeat} {onleave} />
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

  /* A phone on its side. */
  @media (height < 32rem) and (orientation: landscape) {
    .halves {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    }

    .stack {
      gap: var(--space-2);
    }
  }
</style>
