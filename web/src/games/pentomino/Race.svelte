<!-- A race's puzzle. Its clock runs from the race's start, and it has no solver. -->
<script lang="ts">
  import type { Layout } from '$generated/types/pentomino/Layout';
  import { layoutOf, PentominoAttempt } from '$generated/wasm/asobiba_wasm_pentomino';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { COUNTDOWN_MS, type RaceProps } from '../../features/events/race/raceScreen';
  import Countdown from '../../features/play/Countdown.svelte';
  import { jingles } from '../../lib/audio/jingles';
  import Music from '../../lib/audio/Music.svelte';
  import { local } from '../../lib/storage/device.svelte';
  import { attempt as orNull } from '../../lib/storage/saved';
  import BoardAndTray from './BoardAndTray.svelte';
  import { Controller } from './controller.svelte';
  import PuzzleScreen from './PuzzleScreen.svelte';
  import { t } from './text';
  import Tools from './Tools.svelte';

  const props: RaceProps = $props();
  const { deal, startsAt, onfinish } = untrack(() => props);

  /** Holds the moves so far, so that a reload loses none. */
  const SAVE_KEY = 'asobiba.raceAttempt';
  const TICK_MS = 100;
  const isCoarse = new MediaQuery('pointer: coarse');

  const layout: Layout = JSON.parse(layoutOf(deal));
  const saved = orNull(() => PentominoAttempt.restore(local.getItem(SAVE_KEY) ?? ''));
  const attempt =
    saved && JSON.parse(saved.view()).link === deal ? saved : new PentominoAttempt(deal);

  let millis = $state(Date.now() - startsAt);
  const tick = (): number => (millis = Math.max(millis, Math.round(Date.now() - startsAt)));
  const controller = new Controller(layout, attempt, () =>
    Math.max(tick(), JSON.parse(attempt.view()).millis),
  );
  const count = $derived(Math.max(0, Math.ceil((-3 * millis) / COUNTDOWN_MS)));

  $effect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (controller.view.key === null) return local.setItem(SAVE_KEY, attempt.record());
    local.removeItem(SAVE_KEY);
    untrack(() => {
      jingles.win();
      onfinish(attempt.record());
    });
  });
</script>

<Music theme={() => import('./music')} />

<PuzzleScreen
  title={props.title}
  millis={Math.max(millis, 0)}
  isAssisted={false}
  buttons={props.buttons}
>
  <div>
    {#if count === 0}
      <p class="unseen">{t('help.keys')}</p>
      <BoardAndTray {layout} view={controller.view} {controller} />
    {/if}
    <Countdown {count} />
  </div>
  {#snippet controls()}
    <p class="soft">
      {controller.view.canUndo ? props.timeLeft : t(isCoarse.current ? 'tip.touch' : 'tip.mouse')}
    </p>
    <Tools {controller} />
  {/snippet}
</PuzzleScreen>

<style>
  div {
    position: relative;
    height: 100%;
    container-type: size;
  }

  .soft {
    height: 2.5em;
    padding-inline: var(--space-3);
    line-height: 1.2;
    text-align: center;
  }
</style>
