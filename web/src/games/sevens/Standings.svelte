<!-- A finished game's ranks and points, and the totals of its series. -->
<script lang="ts">
  import type { View } from '$generated/types/sevens/View';
  import { onMount, type Snippet } from 'svelte';
  import { jingles } from '../../lib/audio/jingles';
  import Finale from '../../features/play/staging/Finale.svelte';
  import { t as shared } from '../../lib/i18n';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import '../../lib/ui/styles/standings.css';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import { eliminationReason, moodOf, type SeatInfo } from './seatInfo';
  import { listed, placeName, t } from './text';

  interface Props {
    view: View;
    seatInfos: SeatInfo[];
    /** The points of this game, by seat. */
    points: number[];
    isLast: boolean;
    /** Returns the note under a seat's name. */
    noteOf?: (seat: number) => string | undefined;
    children: Snippet;
  }
  const { view, seatInfos, points, isLast, noteOf, children }: Props = $props();

  let showsTable = $state(false);

  const isSeries = $derived(seatInfos.some((seatInfo) => seatInfo.points !== undefined));
  const byTotal = $derived(isSeries && isLast);
  const rows = $derived.by(() => {
    const score = (seat: number) => (byTotal ? seatInfos[seat]?.points : points[seat]) ?? 0;
    const seats = [...view.players.keys()];
    const rank = (seat: number) => seats.filter((other) => score(other) > score(seat)).length;
    return seats.map((seat) => ({ seat, rank: rank(seat) })).sort((a, b) => a.rank - b.rank);
  });
  const ownRank = $derived(rows.find(({ seat }) => seat === view.seat)?.rank);
  const title = $derived.by(() => {
    const first = rows.filter(({ rank }) => rank === 0);
    const name = listed(first.map(({ seat }) => seatInfos[seat]?.name ?? ''));
    if (first.length > 1) return t('seriesShared', { name });
    if (ownRank === 0) return byTotal ? t('seriesWon') : shared('youWin');
    if (byTotal) return t('seriesWinner', { name });
    return ownRank ? t('youAre', { place: placeName(ownRank) }) : shared('winner', { name });
  });

  onMount(() =>
    (ownRank === rows.length - 1 ? jingles.lose : ownRank ? jingles.go : jingles.win)(),
  );

  /** A series has its scene after the last game. */
  const cast = $derived.by(() => {
    const [hero, winner] = [view.seat ?? rows[0]?.seat, rows[0]?.seat].map((seat) => {
      const info = seatInfos[seat ?? -1];
      return info && { level: info.cpu, isBot: info.isBot, avatar: info.avatar };
    });
    return hero && isLast
      ? { hero, isWin: !ownRank, rival: ownRank ? winner : undefined }
      : undefined;
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.code !== 'Escape') return;
    event.stopPropagation();
    showsTable = false;
  }
</script>

<Finale {title} {cast} isHidden={showsTable}>
  {#if showsTable}
    <button
      class="button primary back"
      {onkeydown}
      onclick={() => (showsTable = false)}
      {@attach (button) => button.focus()}
    >
      {t('seeResult')}
    </button>
  {:else}
    <Dialog {title} isClosable={false} ignoresStrayInput oncancel={() => undefined}>
      <table class="standings">
        <thead class={['soft', { unseen: !isSeries }]}>
          <tr>
            <th><span class="unseen">{t('column.rank')}</span></th>
            <th><span class="unseen">{t('players')}</span></th>
            <th>{t('column.game')}</th>
            {#if isSeries}<th>{t('column.total')}</th>{/if}
          </tr>
        </thead>
        <tbody>
          {#each rows as { seat, rank } (seat)}
            {const [player, seatInfo] = $derived([view.players[seat], seatInfos[seat]])}
            <tr class={{ own: seat === view.seat }}>
              <td class="place"><b class={{ first: rank === 0 }}>{placeName(rank)}</b></td>
              <th scope="row">
                <div class="who">
                  <span class="face">
                    <Avatar
                      level={seatInfo?.cpu ?? null}
                      isBot={seatInfo?.isBot}
                      avatar={seatInfo?.avatar}
                      {seat}
                      mood={rank === 0 ? 'happy' : moodOf(view, seat)}
                    />
                  </span>
                  <bdi><Name text={seatInfo?.name} /></bdi>
                  <span class="soft small">
                    {[
                      noteOf?.(seat),
                      player?.status === 'out'
                        ? eliminationReason(view, seat)
                        : t('passesUsed', { count: player?.passes ?? 0 }),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </span>
                </div>
              </th>
              <td>+{points[seat]}</td>
              {#if isSeries}<td><strong>{seatInfo?.points}</strong></td>{/if}
            </tr>
          {/each}
        </tbody>
      </table>
      {@render children()}
      <div class="peek">
        <IconButton icon="eye" label={t('seeTable')} onclick={() => (showsTable = true)} />
      </div>
    </Dialog>
  {/if}
</Finale>

<style>
  .peek {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
  }

  :global(dialog:has(.peek) h2) {
    padding-inline: 2.2rem;
  }

  .back {
    position: fixed;
    bottom: calc(env(safe-area-inset-bottom) + var(--space-4));
    left: 50%;
    z-index: 5;
    white-space: nowrap;
    translate: -50% 0;
  }

  tbody tr > * {
    padding: var(--space-1) var(--space-2);
  }

  .who {
    display: grid;
    grid-template-columns: min(2.6rem, 8dvh) minmax(0, 1fr);
    column-gap: var(--space-2);
    align-items: center;
    line-height: 1.2;
  }

  .face {
    grid-row: span 2;
  }

  .who > :not(.face) {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  bdi {
    font-weight: 600;
  }

  /* The button sits above the player's own seat. */
  @media (width < 48rem) and (orientation: portrait) {
    .back {
      bottom: calc(env(safe-area-inset-bottom) + 7rem);
    }
  }

  @media (height < 32rem) {
    tbody tr > * {
      padding-block: 1px;
    }

    .who {
      grid-template-columns: 7dvh auto minmax(0, 1fr);
    }

    .face {
      grid-row: auto;
    }
  }
</style>
