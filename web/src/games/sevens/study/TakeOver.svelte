<!-- Plays a game of Sevens on from a moment of a record. -->
<script lang="ts">
  import type { Step } from '$generated/types/study/Step';
  import { SevensSeries } from '$generated/wasm/asobiba_wasm_sevens';
  import { untrack } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import { historyStepOf } from '../../../lib/input/history';
  import { randomSeed } from '../../../features/play/seed';
  import ToolButton from '../../../features/play/ToolButton.svelte';
  import type { RecordScreenProps } from '../../../features/study/adapter';
  import { placeOf } from '../cards';
  import LocalPlay from '../LocalPlay.svelte';
  import { LocalSeries } from '../series.svelte';
  import { route } from '../../../lib/router/router.svelte';
  import { ask } from '../../../features/study/calls';
  import { addressedChoices } from '../../../features/study/takeOver/choices';
  import { playName, t } from './text';

  const props: RecordScreenProps = $props();
  const { source, study } = untrack(() => props);
  const { outline, players } = source.overview;

  const { frame, seat, isFresh } = addressedChoices(source);
  const moves = outline.pieces.filter((made) => made <= frame).length;
  const cpus = Uint8Array.from(players, ({ cpu }) => cpu ?? 0);
  const series = new LocalSeries(() =>
    SevensSeries.takeOver(
      source.replay.json(),
      moves,
      seat,
      cpus,
      isFresh ? randomSeed() : undefined,
    ),
  );

  let showsHint = $state(false);
  let hint: Step | null = $state.raw(null);

  $effect(() => {
    hint = null;
    if (!showsHint || series.scene.view.turn !== seat) return;
    let isCurrent = true;
    ask('hint', study.game, series.record()).then(
      (step) => isCurrent && (hint = step),
      () => (showsHint = false),
    );
    return () => (isCurrent = false);
  });

  function onkeydown(event: KeyboardEvent) {
    const step = historyStepOf(event);
    if (step) series[step]();
  }
</script>

<svelte:window {onkeydown} />

{#snippet tools()}
  <div class="buttons">
    <ToolButton icon="undo" label={shared('undo')} onclick={() => series.undo()} />
    <ToolButton icon="redo" label={shared('redo')} onclick={() => series.redo()} />
    <ToolButton
      icon="bulb"
      label={hint ? playName(hint) : shared('hint')}
      isPressed={showsHint}
      onclick={() => (showsHint = !showsHint)}
    />
    <a class="button" href="{route.path}?review">{shared('review')}</a>
  </div>
{/snippet}

<LocalPlay
  takenOver={{ series, title: t('takeOver'), advised: placeOf(hint?.name ?? 'pass'), tools }}
/>

<style>
  .buttons {
    --touch-target: 2.2rem;
    width: min(100% - var(--space-4), 32rem);
    margin: 0 auto var(--space-3);
    font-size: var(--text-s);
  }
</style>
