<!-- The review of a game of Sevens. -->
<script lang="ts">
  import type { ReplayScene } from '$generated/types/ReplayScene';
  import type { View } from '$generated/types/sevens/View';
  import type { Step } from '$generated/types/study/Step';
  import { untrack } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import type { RecordScreenProps } from '../../../features/study/adapter';
  import { placeOf } from '../cards';
  import CardTable from '../CardTable.svelte';
  import { seatInfosOf } from '../seatInfo';
  import ReviewPanel from '../../../features/study/review/ReviewPanel.svelte';
  import ReplayLink from '../../../features/study/review/ReplayLink.svelte';
  import { Review } from '../../../features/study/review/review.svelte';
  import './felt.css';
  import { playName, t } from './text';

  const props: RecordScreenProps = $props();
  const { source, study } = untrack(() => props);

  const review = Review.of(source);
  const seatInfos = $derived(seatInfosOf(source.overview.players));

  const frame = $derived(review.move?.turn.frame ?? 0);
  const { views }: ReplayScene<View, never> = $derived(
    JSON.parse(source.replay.scene(frame, false)),
  );
  const seen = $derived(views[review.seat]);
  const line = $derived(review.move?.verdict?.advice?.line ?? []);
  const laid = $derived(line.slice(0, review.step).flatMap(({ name }) => placeOf(name) ?? []));

  function nameOf(step: Step): string {
    const other = step.seat === review.seat ? undefined : seatInfos[step.seat ?? -1];
    return other ? t('otherPlays', { name: other.name, move: playName(step) }) : playName(step);
  }
</script>

{#if seen}
  {const view = $derived({
    ...seen,
    table: [...seen.table, ...laid],
    hand: seen.hand.filter((card) => !laid.includes(card)),
  })}
  <CardTable
    {view}
    {seatInfos}
    caption={shared('review')}
    speed={Infinity}
    advised={placeOf(line[review.step]?.name ?? 'pass')}
  >
    {#snippet buttons()}<ReplayLink {frame} />{/snippet}
  </CardTable>
{/if}
<ReviewPanel {source} {study} {review} {nameOf} />
