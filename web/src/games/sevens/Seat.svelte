<!-- A player at the table, with their avatar, cards, passes and rank. -->
<script lang="ts">
  import type { View } from '$generated/types/sevens/View';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import Bubble from '../../features/play/Bubble.svelte';
  import Card from './Card.svelte';
  import { eliminationReason, moodOf, remarkOf, type SeatInfo } from './seatInfo';
  import { cardName, listed, placeName, styleOf, t } from './text';

  interface Props {
    view: View;
    seat: number;
    seatInfo: SeatInfo;
    passesLeft: number;
    /** The player's cards, given in a replay. */
    openHand?: string[];
    secondsLeft?: number;
  }
  const { view, seat, seatInfo, passesLeft, openHand, secondsLeft }: Props = $props();

  const URGENT_SECONDS = 10;

  const player = $derived(view.players[seat]);
  const hasTurn = $derived(view.turn === seat);
  const note = $derived(seatInfo.cpu ? styleOf(seatInfo.cpu).title : seatInfo.note);
</script>

{#if player}
  <div class={['seat', player.status, { turn: hasTurn }]} data-seat={seat} aria-current={hasTurn}>
    <div class="portrait">
      <Avatar
        level={seatInfo.cpu}
        isBot={seatInfo.isBot}
        avatar={seatInfo.avatar}
        {seat}
        mood={moodOf(view, seat)}
      />
      {#if seatInfo.points !== undefined}
        <b class="points" role="img" aria-label={t('points', { count: seatInfo.points })}>
          {seatInfo.points}
        </b>
      {/if}
      {#if hasTurn && secondsLeft !== undefined}
        <b
          class={['clock', { urgent: secondsLeft <= URGENT_SECONDS }]}
          role="timer"
          aria-label={t('secondsLeft', { count: secondsLeft })}
        >
          {secondsLeft}
        </b>
      {/if}
    </div>
    <Bubble text={seatInfo.says ?? remarkOf(view, seat, seatInfo)} />
    <p class="who">
      <bdi><Name text={seatInfo.name} /></bdi>
      <span class="note">{note}</span>
    </p>
    <p class="state">
      <span class="pile" data-pile={seat}>
        {#if player.rank === null}<Card />{/if}
      </span>
      {#if player.rank === null}
        <b role="img" aria-label={t('cardsLeft', { count: player.cards })}>{player.cards}</b>
        <span class="passes" role="img" aria-label={t('passesLeft', { count: passesLeft })}>
          {#if view.rules.passes > 0}<small>{t('pass')}</small>{/if}
          {#each { length: view.rules.passes }, index}
            <i class={{ used: index >= passesLeft }}></i>
          {/each}
        </span>
      {:else}
        <mark>
          {placeName(player.rank)}
          {#if player.status === 'out'}{eliminationReason(view, seat)}{/if}
        </mark>
      {/if}
    </p>
    {#if openHand}
      <div
        class="open"
        role="img"
        aria-label={listed(openHand.map(cardName)) || t('cardsLeft', { count: 0 })}
      >
        {#each openHand as card (card)}<span data-held={card}><Card {card} /></span>{/each}
      </div>
    {/if}
  </div>
{/if}

<style>
  .seat {
    --bubble-top: var(--speech, calc(100% - 0.5em));
    position: relative;
    display: grid;
    grid-template: 'portrait who' auto 'portrait state' auto / auto minmax(0, 1fr);
    gap: 0.15em 0.6em;
    align-content: start;
    align-items: center;
    height: 100%;
    padding: 0.5em 0.7em;
    border: 3px solid transparent;
    border-radius: var(--radius-m);
    background: var(--felt-shade);
    transition:
      border-color 200ms,
      box-shadow 200ms;
  }

  .turn {
    border-color: var(--yellow);
    box-shadow: 0 0 1rem -0.2rem var(--yellow);
  }

  .portrait {
    position: relative;
    grid-area: portrait;
    width: 4.2em;
  }

  .out .portrait {
    filter: grayscale(0.8);
  }

  .clock {
    position: absolute;
    right: -0.4em;
    bottom: -0.3em;
    min-width: 1.7em;
    border-radius: var(--radius-pill);
    background: var(--white);
    color: var(--outline);
    line-height: 1.7;
    text-align: center;
  }

  .points {
    position: absolute;
    top: -0.2em;
    left: -0.5em;
    min-width: 1.6em;
    padding-inline: 0.2em;
    border: 2px solid var(--outline);
    border-radius: var(--radius-s);
    background: var(--yellow);
    color: var(--outline);
    font-size: 0.85em;
    line-height: 1.3;
    text-align: center;
  }

  .urgent {
    background: var(--accent);
    color: var(--on-accent);
  }

  .who {
    display: grid;
    grid-area: who;
    line-height: 1.2;
  }

  /* Only a name may be cut short, since it can be of any length. */
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    font-size: 1.1em;
    font-weight: 600;
  }

  .note,
  small {
    color: var(--on-felt-soft);
    font-size: 0.8em;
  }

  .state,
  .passes {
    display: flex;
    gap: 0.25em;
    align-items: center;
    white-space: nowrap;
  }

  .state {
    grid-area: state;
    min-height: 1.9em;
  }

  .state b {
    min-width: 1.2em;
    font-size: 1.3em;
    font-weight: 600;
    line-height: 1;
  }

  .pile {
    flex: none;
    width: 1.2em;
    height: 1.7em;
  }

  .pile:not(:has(*)) {
    position: absolute;
  }

  .passes {
    gap: 0.15em;
    margin-left: auto;
  }

  i {
    width: 0.7em;
    height: 0.7em;
    border: 2px solid var(--yellow);
    border-radius: 50%;
    background: var(--yellow);
  }

  .used {
    border-color: var(--on-felt-soft);
    background: none;
    opacity: 0.6;
  }

  mark {
    padding-inline: 0.6em;
    animation: pop-in 300ms var(--bounce);
  }

  .out mark {
    background: var(--stone);
  }

  .open {
    display: flex;
    grid-column: 1 / -1;
    gap: 2px;
    height: 2.4em;
  }

  .open span {
    flex: 0 1 1.7em;
    min-width: 0;
  }

  @container seat (width < 17.5em) {
    .passes:has(i:nth-of-type(4)) small {
      display: none;
    }
  }

  @container seat (width < 15em) {
    small {
      display: none;
    }
  }

  /* The seat is too narrow for the avatar to fit beside the text. */
  @container seat (width < 12.5em) {
    .seat {
      grid-template: 'portrait' 'who' 'state' / minmax(0, 1fr);
      justify-items: center;
      padding: 0.3em 0;
      border-width: 2px;
      text-align: center;
    }

    .portrait {
      width: min(3.8em, 7dvh);
    }

    .who {
      width: 100%;
    }

    .note,
    .clock {
      font-size: 0.75em;
    }

    mark {
      padding-inline: 0.4em;
      font-size: 0.85em;
      line-height: 1.15;
      white-space: normal;
      word-break: keep-all;
    }

    .pile {
      width: 1em;
      height: 1.4em;
    }

    .state {
      flex-wrap: wrap;
      min-height: 1.5em;
      row-gap: 2px;
      justify-content: center;
    }

    .passes {
      margin: 0;
      font-size: 0.9em;
    }

    @media (height < 44rem) {
      .portrait {
        width: 2.4em;
      }

      bdi {
        font-size: 0.9em;
      }
    }
  }

  /* The table needs the height, so that its rows are tall enough to tap. */
  @media (height < 44rem) and (orientation: portrait) {
    @container seat (width >= 12.5em) {
      .seat {
        row-gap: 0;
        padding-block: 0.1em;
      }

      .portrait {
        width: 3.4em;
      }

      .state {
        min-height: 1.7em;
      }
    }
  }

  @media (height < 32rem) and (orientation: landscape) {
    .seat {
      --bubble-size: 0.8rem;
      row-gap: 0;
      padding: 0.1em 0.4em;
    }

    .portrait {
      width: 2.6em;
    }

    @container seat (width < 12.5em) {
      .seat {
        grid-template: 'portrait who' auto 'state state' auto / auto minmax(0, 1fr);
        column-gap: 0.3em;
        padding-bottom: 0.4em;
        text-align: start;
      }
    }
  }

  /* A replay on a small screen has a line for each seat. */
  :global(.listed) .seat {
    --speech: -0.7em;
    grid-template: 'portrait who open' auto 'portrait state open' auto / auto 5.4em minmax(0, 1fr);
    gap: 0 0.3em;
    padding: 0 0.2em;
    border-width: 2px;
    border-radius: var(--radius-s);

    .portrait {
      width: 2.2em;
    }

    .state {
      min-height: 1.3em;
      font-size: 0.85em;
    }

    .open {
      grid-area: open;
    }

    .pile {
      position: absolute;
      visibility: hidden;
    }

    :is(.note, small, .state b) {
      display: none;
    }

    .passes {
      margin: 0;
    }
  }
</style>
