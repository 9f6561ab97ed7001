<!-- One page of records, with the links to the next page and back to the first. -->
<script lang="ts">
  import type { RecordPage } from '$generated/types/RecordPage';
  import { profileHref } from '../../lib/net/me.svelte';
  import { findGame } from '../shell/games';
  import { formatDate, formatNumber, t as shared } from '../../lib/i18n';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import { formatDuration } from '../play/clock';
  import { playerName } from '../play/names';
  import Empty from '../../lib/ui/Empty.svelte';
  import { route, withQuery } from '../../lib/router/router.svelte';
  import { announce } from '../../lib/ui/announce';
  import Icon from '../../lib/ui/Icon.svelte';
  import { isStarred, setStarred } from './saved';
  import { modeTitle, t, visibilityOf } from './text';

  interface Props {
    page: RecordPage;
    isFiltered?: boolean;
    /** Lets the player star the rounds. */
    hasStars?: boolean;
  }
  const { page, isFiltered = false, hasStars = false }: Props = $props();

  $effect(() => {
    if (isFiltered) announce(t('shown', { count: page.records.length }));
  });

  /** Two players are listed by seat, and more than two by rank. */
  function ordered({ seats }: RecordPage['records'][number]) {
    const all = [...seats.entries()];
    return seats.length > 2 ? all.sort(([, a], [, b]) => b.score - a.score) : all;
  }
</script>

{#if page.records.length === 0}
  <div class="card"><Empty>{t(isFiltered ? 'noMatch' : 'none')}</Empty></div>
{:else}
  <ol class="card">
    {#each page.records as entry (entry.id)}
      <li>
        <p class="about">
          <strong>
            {findGame(entry.game)?.title()} · {modeTitle(entry)}
            {#if hasStars}
              <button
                class="star"
                aria-label={t('star')}
                title={t('star')}
                aria-pressed={isStarred(entry)}
                onclick={() => setStarred(entry, !isStarred(entry))}
              >
                <Icon name="star" />
              </button>
            {/if}
          </strong>
          <span class="soft small">
            {formatDate(entry.playedAt)}
            {#if entry.isRanked || !entry.isListed || hasStars}· {visibilityOf(entry)}{/if}
            {#if entry.byForfeit}· {t('forfeit')}{/if}
          </span>
        </p>
        <div class="seats">
          {#each ordered(entry) as [seat, player] (seat)}
            {const hasWon = $derived(entry.winner === seat)}
            <div class="seat">
              <span class="face">
                <Avatar level={player.cpu} {seat} mood={hasWon ? 'happy' : 'calm'} />
              </span>
              <p>
                <span class={['name', { won: hasWon }]}>
                  {#if player.hasProfile}
                    <a href={profileHref(player.name)}><bdi>{player.name}</bdi></a>
                  {:else}
                    <bdi>{playerName(player)}</bdi>
                  {/if}
                  {#if hasWon}<Icon name="trophy" /><span class="unseen">{t('winner')}</span>{/if}
                </span>
                <span class="soft small">
                  {#if !findGame(entry.game)?.isSolo}{formatNumber(player.score)}{/if}
                  {#if player.bestChain > 1}· {t(
                      `${findGame(entry.game)?.chainWord ?? 'chain'}.best`,
                      { count: player.bestChain },
                    )}{/if}
                </span>
              </p>
            </div>
          {/each}
        </div>
        <a class="watch" href="r/{entry.id}">
          <span class="unseen">{shared('replay')}</span>
          <Icon name="play" />{formatDuration(entry.frames)}
        </a>
      </li>
    {/each}
  </ol>
{/if}

<div class="pages">
  {#if route.query.has('before')}
    <a class="button" href={withQuery({ before: '' })}><Icon name="left" />{t('latest')}</a>
  {/if}
  {#if page.next}
    <a class="button" href={withQuery({ before: page.next })}>{t('older')}<Icon name="right" /></a>
  {/if}
</div>

<style>
  .star {
    position: relative;
    z-index: 1;
    display: inline-grid;
    place-items: center;
    width: var(--touch-target);
    height: var(--touch-target);
    margin-block: -0.75rem;
    color: var(--ink-soft);
    vertical-align: middle;
  }

  .star[aria-pressed='true'] :global(path) {
    fill: var(--yellow);
  }

  ol {
    overflow: hidden;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr) 4.5rem;
    gap: var(--space-1) var(--space-3);
    align-items: center;
    padding: var(--space-3) var(--space-5);
  }

  li + li {
    border-top: 2px dotted var(--line);
  }

  li:hover {
    background: var(--accent-wash);
  }

  p {
    display: grid;
    min-width: 0;
    line-height: 1.3;
  }

  .seats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: inherit;
  }

  .seat,
  .name,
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

  .name > :first-child {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .name a {
    position: relative;
    z-index: 1;
    text-decoration: underline var(--line) 2px;
  }

  .won {
    color: var(--accent-text);
    font-weight: 600;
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

  .pages {
    display: flex;
    gap: var(--space-3);
    justify-content: center;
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
