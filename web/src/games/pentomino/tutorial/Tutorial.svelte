<!-- Three nearly finished puzzles, each of which needs one more kind of move. -->
<script lang="ts">
  import type { Layout } from '$generated/types/pentomino/Layout';
  import type { Placement } from '$generated/types/pentomino/Placement';
  import type { Setup } from '$generated/types/pentomino/Setup';
  import { layoutOf, linkOf, PentominoAttempt } from '$generated/wasm/asobiba_wasm_pentomino';
  import { untrack } from 'svelte';
  import Coach from '../../../features/play/tutorial/Coach.svelte';
  import { Course } from '../../../features/play/tutorial/course.svelte';
  import { t as coach } from '../../../features/play/tutorial/text';
  import { translator } from '../../../lib/i18n/translator';
  import BoardAndTray from '../BoardAndTray.svelte';
  import { Controller } from '../controller.svelte';
  import PuzzleScreen from '../PuzzleScreen.svelte';
  import { t as pentomino } from '../text';
  import Tools from '../Tools.svelte';
  import messages from './messages';

  const t = translator(messages);

  const course = new Course<{ name: keyof typeof messages; fixed: Placement[] }>([
    {
      name: 'drag',
      fixed: [
        { piece: 0, turn: 0, at: [0, 1] },
        { piece: 1, turn: 4, at: [1, 4] },
      ],
    },
    {
      name: 'turn',
      fixed: [
        { piece: 0, turn: 6, at: [2, 1] },
        { piece: 1, turn: 2, at: [1, 4] },
      ],
    },
    { name: 'flip', fixed: [{ piece: 2, turn: 0, at: [0, 0] }] },
  ]);

  const controller = $derived.by(() => {
    const setup: Setup = {
      board: Array(3).fill('.....'),
      pieces: 'LPV',
      flips: true,
      fixed: course.step.fixed,
    };
    const link = linkOf(JSON.stringify(setup));
    const layout: Layout = JSON.parse(layoutOf(link));
    return untrack(() => new Controller(layout, new PentominoAttempt(link)));
  });

  $effect(() => {
    if (controller.view.key !== null) untrack(() => course.judge('done'));
  });
</script>

<Coach
  game="pentomino"
  {course}
  text={t(course.step.name)}
  farewell={t('farewell')}
  firstGame="board=level1"
>
  <PuzzleScreen title={coach('title')}>
    {#key controller}
      <p class="unseen">{pentomino('help.keys')}</p>
      <BoardAndTray layout={controller.layout} view={controller.view} {controller} />
    {/key}
    {#snippet controls()}<Tools {controller} />{/snippet}
  </PuzzleScreen>
</Coach>

<style>
  /* In the other games' lessons, a dashed line marks where a piece goes. */
  :global(.tutorial .workbench .board .fixed .body) {
    stroke-dasharray: none;
  }
</style>
