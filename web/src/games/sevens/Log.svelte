<!-- The game's moves, the latest first. -->
<script lang="ts">
  import type { View } from '$generated/types/sevens/View';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Card from './Card.svelte';
  import { isJokerMove, JOKER, placeOf } from './cards';
  import type { SeatInfo } from './seatInfo';
  import { describeMove, t } from './text';

  const { view, seatInfos, names }: { view: View; seatInfos: SeatInfo[]; names: string[] } =
    $props();
</script>

<ol aria-label={t('log')} reversed>
  {#each [...view.history.entries()].reverse() as [at, { seat, move }] (at)}
    <li>
      <span class="who">
        <Avatar
          level={seatInfos[seat]?.cpu ?? null}
          isBot={seatInfos[seat]?.isBot}
          avatar={seatInfos[seat]?.avatar}
          {seat}
        />
      </span>
      <p>{describeMove(view, at, names)}</p>
      {#if placeOf(move)}
        <span class="chip"><Card card={isJokerMove(move) ? JOKER : move} /></span>
      {/if}
    </li>
  {/each}
  <li><p>{t('log.dealt')}</p></li>
</ol>

<style>
  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 2.3rem;
    padding-block: 2px;
    font-size: var(--text-s);
    line-height: 1.25;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .who {
    width: 1.6rem;
  }

  .chip {
    width: 1.3rem;
    height: 1.85rem;
  }
</style>
