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
  /* Above the panel there is room only for the boards and their names, whatever its shape. */
  @media (orientation: portrait) {
    .review :global(.stage.stage.stage.stage) {
      --names: 1.9rem;
      --cell: min((100cqh - var(--names)) / (var(--board-height) + 0.1), 100cqw / var(--columns));
      --columns: calc(2 * (var(--board-width) + 2.3));
      --face-size: 1.5rem;
      --plate-direction: row;
      --plate-align: start;
      --box-label: none;
      --next-label: none;
      --side-column: calc(2.2 * var(--cell));
      grid-template:
        'plate0 plate0 plate1 plate1' var(--names)
        'board0 hold0  board1 hold1' auto
        'board0 next0  board1 next1' 1fr
        / auto var(--side-column) auto var(--side-column);
      column-gap: 0;
      justify-content: center;
      height: auto;
      padding: calc((100cqh - var(--names) - var(--board-height) * var(--cell)) / 2) 0 0;
    }

    .review :global(.stage.stage.stage.stage.alone) {
      --columns: calc(var(--board-width) + 2.3);
      grid-template:
        'plate0 plate0' var(--names)
        'board0 hold0' auto
        'board0 next0' 1fr
        / auto var(--side-column);
    }

    .review :global(.stage.stage.stage > .sitter) {
      align-self: center;
      width: 0;
      min-width: 100%;
      padding: 0 var(--space-1);
      font-size: var(--text-s);
    }

    /* The second name stops short of the button in the corner. */
    .review :global(.stage.stage.stage > .sitter.seat1) {
      padding-right: 2.75rem;
    }

    .review :global(.stage .words) {
      flex-direction: row;
      gap: var(--space-1);
      align-items: baseline;
      white-space: nowrap;
    }

    .review :global(.stage.stage.stage > :is(.held, .previews)) {
      padding: 1.4em 0 0;
    }

    .review :global(.stage.stage.stage > .held + * + .previews) {
      padding-top: 0.3em;
    }

    .review :global(.stage.stage.stage > :is(.figures, .hints, .toolbox)) {
      display: none;
    }

    .review :global(.stage .sign) {
      position: absolute;
      clip-path: inset(50%);
    }

    .review :global(.stage > .bar.bar.bar) {
      position: fixed;
      inset: calc(var(--space-1) + var(--top-bar)) 0 auto auto;
      z-index: 3;
      width: auto;
      min-width: 0;
      padding: 0;
    }
  }
</style>
