<!-- The review of a game of falling pieces. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import MatchView from '../../play/MatchView.svelte';
  import { Playback } from '../../records/playback.svelte';
  import type { RecordSource } from '../../records/source';
  import { showMarks } from '../marks';
  import type { StudyAdapter } from '../adapter';
  import type { BoardAdapter } from '../board';
  import ReviewPanel from './ReviewPanel.svelte';
  import ReplayLink from './ReplayLink.svelte';
  import { Review } from './review.svelte';

  const props: { source: RecordSource; study: StudyAdapter; board: BoardAdapter } = $props();
  const { source, study, board } = untrack(() => props);

  const review = Review.of(source);
  const playback = new Playback(source);
  playback.freeze();

  $effect(() => {
    if (!review.move) return;
    const { turn, verdict } = review.move;
    const advised = verdict?.advice?.line[review.step];
    const isFirst = review.step === 0;
    const rows = (advised ?? verdict?.played)?.board;
    untrack(() => {
      playback.seek(turn.frame);
      playback.views = playback.views.map((view, seat) =>
        rows && seat === turn.seat ? board.withBoard(view, rows, isFirst) : view,
      );
    });
    const played = isFirst ? verdict?.played.cells : undefined;
    return showMarks(playback, turn.seat, board, {
      advised: advised?.cells,
      played,
      isWrong: !!advised,
    });
  });
</script>

<div class="review">
  <MatchView ui={board.ui} boards={playback} caption={shared('review')}>
    {#snippet buttons()}<ReplayLink
        frame={review.move?.turn.frame}
        seat={source.whole?.seat}
      />{/snippet}
  </MatchView>
</div>
<ReviewPanel {source} {study} {review} nameOf={board.stepName} />

<style>
  /* Above the panel there is room for the boards alone. The panel names the players. */
  @media (orientation: portrait) {
    .review :global(.stage.stage.stage) {
      --above: 0rem;
    }

    .review :global(.stage.flanked.even.even) {
      --cell: min(100cqh / (var(--board-height) + 0.4), 100cqw / var(--across));
    }

    .review :global(.stage :is(.sitter, .sign, .figures)) {
      position: absolute;
      clip-path: inset(50%);
    }

    .review :global(.stage > .bar.bar.bar) {
      position: fixed;
      inset: calc(var(--space-1) + var(--top-bar)) var(--space-1) auto auto;
      z-index: 3;
      width: auto;
      min-width: 0;
      --touch-target: 2.2rem;
    }
  }
</style>
