<!-- One row of a list: a match, or a record that is in none. -->
<script lang="ts">
  import type { MatchRow } from '$generated/types/MatchRow';
  import type { Snippet } from 'svelte';
  import { formatDate, formatNumber, t as shared } from '../../lib/i18n';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import { formatDuration } from '../play/clock';
  import { playerName } from '../play/names';
  import { findGame } from '../shell/games';
  import PlayerName from '../online/scoreboard/PlayerName.svelte';
  import { standingsOf } from '../online/scoreboard/standings';
  import { describeScore, t as ofScore } from '../online/scoreboard/text';
  import { describeFormat, t as ofMatch } from './match/text';
  import { gameTitle, modeTitle, t, visibilityOf } from './text';

  const { row, star }: { row: MatchRow; star?: Snippet<[MatchRow]> } = $props();

  /** More players than this are cut to the first few, with the reader among them. */
  const MAX_SHOWN = 6;

  const { record, match } = $derived(row);
  /** A match of one round is shown as that round, whose points say more than "1 win". */
  const series = $derived(match && match.roundCount > 1 ? match : undefined);

  const players = $derived.by(() => {
    if (series) {
      return standingsOf(series).map((one) => ({ ...one, note: describeScore(series, one) }));
    }
    const { seats, places, winner } = record;
    const all = seats.map((seat, index) => {
      const game = findGame(seat.game ?? record.game);
      const notes = [
        !game?.isSolo && `${match ? `${shared('score')} ` : ''}${formatNumber(seat.score)}`,
        seat.bestChain > 1 && t(`${game?.chainWord ?? 'chain'}.best`, { count: seat.bestChain }),
      ];
      const hasWon = seats.length > 1 && (winner === index || places[index] === 1);
      const note = notes.filter(Boolean).join(' · ');
      return { ...seat, index, shownName: playerName(seat), hasWon, note };
    });
    const rank = (index: number) => places[index] ?? 0;
    return all.length > 2
      ? all.sort((a, b) => rank(a.index) - rank(b.index) || b.score - a.score)
      : all;
  });
  const shown = $derived.by(() => {
    if (players.length <= MAX_SHOWN) return players;
    const own = players.slice(MAX_SHOWN - 1).find(({ isOwn }) => isOwn);
    return own ? [...players.slice(0, MAX_SHOWN - 2), own] : players.slice(0, MAX_SHOWN - 1);
  });

  const notes = $derived([
    formatDate((match ?? record).playedAt),
    series && describeFormat(series),
    (record.isRanked || !record.isListed || star) && visibilityOf(record),
    (match ?? record).byForfeit && t('forfeit'),
    series?.isOver === false && ofMatch('unfinished'),
  ]);
</script>

<li>
  <p class="about">
    <strong>
      {gameTitle(record.game, match?.players ?? record.seats)} · {modeTitle(record)}
      {@render star?.(row)}
    </strong>
    <span class="soft small">{notes.filter(Boolean).join(' · ')}</span>
  </p>
  <div class="seats">
    {#each shown as player (player.index)}
      {const { isBot, cpu, index, hasWon, note } = $derived(player)}
      <div class="seat">
        <span class="face">
          <Avatar
            level={cpu}
            {isBot}
            seat={index}
            avatar={player.avatar}
            mood={hasWon ? 'happy' : 'calm'}
          />
        </span>
        <p><PlayerName {player} {hasWon} /><span class="soft small">{note}</span></p>
      </div>
    {/each}
    {#if shown.length < players.length}
      <p class="seat soft small">{ofScore('others', { count: players.length - shown.length })}</p>
    {/if}
  </div>
  {#if match && (series || players.length > 2)}
    <a class="watch" href="m/{match.id}">
      <span class="unseen">{ofScore('seeMatch')}</span>
      <Icon name="chart" />{formatDuration(match.frames)}
    </a>
  {:else}
    <a class="watch" href="r/{record.id}">
      <span class="unseen">{shared('replay')}</span>
      <Icon name="play" />{formatDuration(record.frames)}
    </a>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr) 4.5rem;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    padding: var(--space-3) var(--space-5);
  }

  li:not(:first-child) {
    border-top: 2px dotted var(--line);
  }

  li:hover {
    background: var(--accent-wash);
  }

  p {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    line-height: 1.3;
  }

  .seats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: inherit;
  }

  .seat,
  .watch {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    min-width: 0;
  }

  .face {
    flex: none;
    width: 2.3rem;
    margin-right: var(--space-1);
  }

  .watch {
    grid-area: 1 / -2;
    justify-self: end;
    font-weight: 600;
  }

  /* The whole row is the link. */
  .watch::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  @media (width < 44rem) {
    li {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      padding-inline: var(--space-3);
    }

    .about {
      grid-column: span 3;
    }

    .seats {
      grid-column: 1 / -1;
    }

    .face {
      display: none;
    }
  }
</style>
