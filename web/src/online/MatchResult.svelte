<!-- After an online match: the score, the ratings, the records and the rematch. -->
<script lang="ts">
  import type { Emote } from '$generated/types/Emote';
  import type { Scores } from '$generated/types/Scores';
  import { t as shared } from '../i18n';
  import Form from '../net/Form.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Emotes from './Emotes.svelte';
  import Seats from './Seats.svelte';
  import { t } from './text';
  import type { Visit } from './visit.svelte';

  interface Props {
    visit: Visit;
    onsay: (emote: Emote) => void;
    onleave: (to?: string) => void;
  }
  const { visit, onsay, onleave }: Props = $props();

  const room = $derived(visit.room);
  const last = $derived(room.rounds.at(-1));
  const winner = $derived(visit.order[last?.winner ?? 0] ?? 0);
  const own = $derived(room.seats[visit.seat ?? -1]);
  const hasFreeSeat = $derived(room.seats.some((seat) => seat?.hasLeft));
  const score = $derived(visit.seats.map((seat) => seat.wins).join('–'));
  const nameAt = (place: number) => visit.seats[place]?.name ?? '';
  const wish = (scores: Scores) => t(`rematch.${scores}`, { score });
  const signed = new Intl.NumberFormat('en', { signDisplay: 'always' }).format;
</script>

<Dialog
  title={own && winner === 0 ? shared('youWin') : shared('winner', { name: nameAt(winner) })}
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
      {#if own && own.ratingChange !== null}
        <p class="note"><strong>{t('rating', { change: signed(own.ratingChange) })}</strong></p>
      {/if}
      {#if last?.byForfeit}<p class="note soft">
          {t('byForfeit', { name: nameAt(1 - winner) })}
        </p>{/if}

      <ol aria-label={shared('replay')}>
        {#each room.rounds as { number, record }, index (number)}
          <li>
            {#if record}
              <!-- In a tab of its own, so that the seat is kept. -->
              <a class="link" href="r/{record}" target="_blank">
                <Icon name="play" />{t('round', { number: index + 1 })}
              </a>
            {:else}
              <span class="soft">{t('saving')}</span>
            {/if}
          </li>
        {/each}
      </ol>
      {#if room.rounds.some((round) => round.isDelayed)}
        <p class="warning" role="alert">{t('delayed')}</p>
      {/if}
    </div>
    <div class="stack">
      {#if own && !hasFreeSeat}
        <Emotes {onsay} />
        <div class="pair">
          {#each ['reset', 'keep'] as const as scores (scores)}
            <button
              class={['button', { primary: scores === 'reset' }]}
              aria-pressed={own.ready === scores}
              onclick={() => visit.sayReady(scores)}
            >
              {#if own.ready === scores}<Icon name="check" />{/if}{wish(scores)}
            </button>
          {/each}
        </div>
        {#if room.isRated}<p class="note soft small">{t('rematchUnrated')}</p>{/if}
      {:else if !own && hasFreeSeat && !room.isQuick}
        <Form label={t('sitDown')} onsubmit={() => visit.ready('reset')} />
      {/if}
      <div class="pair">
        {#if own && room.isQuick}
          <button class="button" onclick={() => onleave(`${room.game}?mode=quick`)}>
            {t('another')}
          </button>
        {:else if visit.seat === room.chooser}
          <button
            class="button"
            onclick={() => visit.line.say({ type: 'configure', options: room.options })}
          >
            {t(hasFreeSeat ? 'backToRoom' : 'changeRules')}
          </button>
        {/if}
        <button class="button" onclick={() => onleave()}>{t('leave')}</button>
      </div>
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

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    justify-content: center;
  }

  ol a {
    display: flex;
    align-items: center;
  }

  .pair {
    display: flex;
    gap: var(--space-2);
  }

  .pair .button {
    flex: auto;
    min-height: 3rem;
    padding: 0 var(--space-3);
    font-size: var(--text-m);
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
