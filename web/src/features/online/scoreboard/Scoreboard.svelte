<!-- A match's score: two players face each other, and more are listed by place. -->
<script lang="ts">
  import type { MatchEntry } from '$generated/types/MatchEntry';
  import Avatar from '../../../lib/ui/Avatar.svelte';
  import { findGame } from '../../shell/games';
  import { describeRatingChange } from '../text';
  import PlayerName from './PlayerName.svelte';
  import { standingsOf, type Standing } from './standings';
  import { describeScore, t } from './text';

  /** `isBrief` leaves out the links and the notes. */
  const { entry, isBrief = false }: { entry: MatchEntry; isBrief?: boolean } = $props();

  const standings = $derived(standingsOf(entry));
  const isDuel = $derived(standings.length === 2);
  const isMixed = $derived(new Set(standings.map(({ game }) => game)).size > 1);

  function noteOf({ game, ratingChange, isOwn, points }: Standing): string {
    const notes = [
      isOwn && t('you'),
      !isBrief && isMixed && findGame(game)?.title(),
      // In a crowd, points rank those with equal wins.
      !isDuel && entry.scoring === 'wins' && t('points', { count: points }),
      !isBrief && ratingChange !== null && describeRatingChange(ratingChange),
    ];
    return notes.filter(Boolean).join(' · ');
  }
</script>

<ol class={isDuel ? 'duel' : 'crowd'}>
  {#each standings as player (player.index)}
    {const { isBot, index, cpu, place, hasWon } = $derived(player)}
    <li class={{ first: hasWon }}>
      {#if !isDuel}
        <span class="place">
          <span aria-hidden="true">{place ?? '–'}</span>
          <span class="unseen">{place ? t('place', { place }) : ''}</span>
        </span>
      {/if}
      <span class="face">
        <Avatar
          level={cpu}
          {isBot}
          seat={index}
          avatar={player.avatar}
          mood={hasWon ? 'happy' : 'calm'}
        />
      </span>
      <span class="who">
        <PlayerName {player} {hasWon} isLinked={!isBrief} />
        <span class="soft small">{place ? noteOf(player) : t('left')}</span>
      </span>
      <strong>
        <span aria-hidden="true">
          {isDuel ? player[entry.scoring] : describeScore(entry, player)}
        </span>
        <span class="unseen">{describeScore(entry, player)}</span>
      </strong>
    </li>
  {/each}
</ol>

<style>
  li {
    position: relative;
    min-width: 0;
    line-height: 1.25;
  }

  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    font-weight: 600;
  }

  .small {
    font-weight: 450;
  }

  .duel {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    width: min(100%, 38rem);
    margin-inline: auto;
    container-type: inline-size;

    li {
      display: grid;
      grid-template: 'face score' auto 'who .' 1fr / minmax(0, 1fr) 17cqw;
      gap: var(--space-1) 0;
      justify-items: center;
    }

    li + li {
      grid-template: 'score face' auto '. who' 1fr / 17cqw minmax(0, 1fr);
    }

    li + li strong::before {
      position: absolute;
      top: 50%;
      left: -0.15em;
      width: 0.3em;
      height: 0.12em;
      border-radius: var(--radius-pill);
      background: var(--line);
      content: '';
    }

    .face {
      grid-area: face;
      width: 20cqw;
    }

    .who {
      grid-area: who;
      align-content: start;
      justify-items: center;
      max-width: 100%;
      font-size: clamp(1rem, 4cqw, var(--text-l));
      text-align: center;
    }

    strong {
      position: relative;
      grid-area: score;
      place-self: center stretch;
      font-size: 13cqw;
      font-weight: 700;
      text-align: center;
    }

    .first strong {
      color: var(--accent-text);
    }
  }

  .crowd {
    gap: var(--space-3);
    text-align: start;

    /* The places run down each column. */
    &:has(> :nth-child(7)) {
      columns: 19rem 2;
    }

    &:not(:has(> :nth-child(7))) {
      width: min(100%, 32rem);
      margin-inline: auto;
    }

    li {
      display: flex;
      gap: var(--space-2);
      align-items: center;
      margin-bottom: var(--space-1);
      padding: var(--space-1) var(--space-3);
      border-radius: var(--radius-m);
      background: var(--sunken);
      break-inside: avoid;
    }

    .first {
      background: var(--accent-wash);
    }

    .place {
      flex: none;
      width: 1.9rem;
      border-radius: 50%;
      background: var(--card);
      font-weight: 700;
      line-height: 1.9rem;
      text-align: center;
    }

    .first .place {
      background: var(--yellow);
      color: var(--outline);
    }

    .face {
      flex: none;
      width: 2.6rem;
    }

    .who {
      flex: 1;
    }

    strong {
      white-space: nowrap;
    }
  }
</style>
