<!-- A review's figures, its graph and the chosen move, beside the board. -->
<script lang="ts">
  import type { Step } from '$generated/types/study/Step';
  import { onMount, untrack } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import '../../../lib/input/thumbSized.css';
  import { playerName } from '../../play/names';
  import RoundSteps from '../../records/match/RoundSteps.svelte';
  import type { RecordSource } from '../../records/source';
  import { t as records } from '../../records/text';
  import { navigate, route } from '../../../lib/router/router.svelte';
  import Choice from '../../../lib/ui/Choice.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import { canRetry, canTakeOver, type StudyAdapter } from '../adapter';
  import { keepAddress } from '../editing/draft.svelte';
  import { MAX_MISTAKES, queueFirst } from '../saved';
  import SidePanel from '../SidePanel.svelte';
  import TakeOverDialog from '../takeOver/TakeOverDialog.svelte';
  import { t } from '../text';
  import Badge, { markOf } from './Badge.svelte';
  import { findingsKeeper, mistakeOf } from './findings';
  import Graph from './Graph.svelte';
  import MoveCard from './MoveCard.svelte';
  import ProgressBar from './ProgressBar.svelte';
  import type { Move, Review } from './review.svelte';

  interface Props {
    source: RecordSource;
    study: StudyAdapter;
    review: Review;
    nameOf: (step: Step) => string;
  }
  const { source, study, review, nameOf }: Props = $props();

  const COUNTED = ['best', 'good', 'inaccuracy', 'mistake', 'blunder', 'skipped'] as const;

  let showsTakeOver = $state(false);
  /** The arrow keys change the player only for someone who has reached that control with Tab. */
  let isTabbing = false;

  const { game, players } = $derived(source.overview);
  const everyone = $derived(source.whole?.source.overview.players ?? players);
  const showsChances = $derived(study.showsChances?.(players.length));
  const graded = (mark: string) => review.own.filter(({ verdict }) => markOf(verdict) === mark);
  const blunders = $derived(graded('blunder'));
  const accuracy = $derived(review.report?.accuracy ?? null);
  const isBusy = $derived(review.state === 'reading' || review.state === 'judging');

  onMount(() => {
    review.start();
    return () => review.stop();
  });

  $effect(() => keepAddress(review.href));

  const keepFindings = $derived(findingsKeeper(source, review));
  let isQueueFull = $state(false);
  $effect(() => {
    void [review.judged, Object.keys(review.reports)];
    if (canRetry(study)) isQueueFull = !untrack(keepFindings);
  });

  /** Each seat of a party has a review of its own. */
  function chooseSeat(seat: number) {
    if (source.whole) navigate(`${route.path}?review&seat=${seat}`, { replace: true });
    else review.choose(review.index, seat);
  }

  function retry(moves: Move[]) {
    queueFirst(moves.map((move) => mistakeOf(game, move)));
    history.replaceState(null, '', review.href);
    navigate(`study/mistakes?from=${encodeURIComponent(review.href)}`);
  }

  const shortcuts: Record<string, () => number | undefined> = {
    ArrowLeft: () => review.index - 1,
    ArrowRight: () => review.index + 1,
    ArrowUp: () => review.marked(-1),
    ArrowDown: () => review.marked(1),
    Home: () => 0,
    End: () => review.own.length,
  };

  function onkeydown(event: KeyboardEvent) {
    const { code, target, altKey, ctrlKey, metaKey } = event;
    isTabbing ||= code === 'Tab';
    const isForControl =
      target instanceof HTMLSelectElement ||
      (isTabbing && target instanceof HTMLInputElement && target.type === 'radio');
    if (
      document.querySelector('dialog[open]') ||
      isForControl ||
      altKey ||
      ctrlKey ||
      metaKey ||
      !shortcuts[code]
    )
      return;
    event.preventDefault();
    review.choose(shortcuts[code]() ?? review.index);
  }
</script>

<svelte:window {onkeydown} onpointerdown={() => (isTabbing = false)} />

{#snippet jump(move: Move | undefined, isNumbered: boolean)}
  {#if move}
    {const [mark, number] = $derived([markOf(move.verdict), move.turn.number] as const)}
    <button
      class="jump"
      aria-label="{t('moveNumber', { number })}: {t(`grade.${mark}`)}"
      aria-current={move === review.move}
      onclick={() => review.choose(number - 1)}
    >
      <Badge {mark} />{isNumbered ? t('moveNumber', { number }) : number}
    </button>
  {/if}
{/snippet}

<SidePanel label={shared('review')}>
  <div class="thumb-sized">
    <div class="row top" data-review={review.state}>
      {#if everyone.length > 1}
        {const seats = $derived(
          everyone.map((player, seat): [number, string] => [
            seat,
            `${seat + 1}P ${playerName(player)}`,
          ]),
        )}
        {#if seats.length > 2}
          <select
            class="field"
            aria-label={records('player')}
            bind:value={() => review.recordSeat, chooseSeat}
          >
            {#each seats as [seat, name] (seat)}<option value={seat}>{name}</option>{/each}
          </select>
        {:else}
          <Choice
            label={records('player')}
            options={seats}
            isStacked
            isUnlabelled
            bind:value={() => review.recordSeat, chooseSeat}
          />
        {/if}
      {/if}
      <p class="accuracy">
        <span class="soft small">{t('accuracy')}</span>
        <strong>{accuracy === null ? '–' : `${(accuracy / 10).toFixed(1)}%`}</strong>
      </p>
    </div>

    <RoundSteps entry={source.entry} seat={review.recordSeat} isReview />

    {#if review.state === 'failed'}
      <p class="warning" role="alert">{t('engineFailed')}</p>
    {/if}
    {#if review.state !== 'done'}
      <div class="row progress">
        <ProgressBar value={review.judged} max={review.all.length || 1} />
        <span class="soft small">{review.judged} / {review.all.length}</span>
        <button class="button" onclick={() => (isBusy ? review.stop() : review.start())}>
          {isBusy ? t('cancel') : shared('resume')}
        </button>
      </div>
    {/if}

    {#if review.own.length > 0}
      <Graph {review} label={t(showsChances ? 'chances' : 'outlook')} />
      <MoveCard {study} {review} {nameOf} />
      <div class="buttons">
        {#if canTakeOver(study)}
          <button class="button" onclick={() => (showsTakeOver = true)}>
            <Icon name="pad" />{t('takeOver')}
          </button>
        {/if}
        {#if canRetry(study)}
          <button
            class="button"
            disabled={!review.move?.verdict?.advice}
            onclick={() => review.move && retry([review.move])}
          >
            <Icon name="retry" />{t('retryMove')}
          </button>
        {/if}
      </div>
      {#if review.report}
        <h2>{t('moments')}</h2>
        <div class="jumps">
          {#each review.report.moments as number (number)}{@render jump(
              review.own[number - 1],
              true,
            )}{/each}
        </div>
      {/if}
      <ul class="counts small">
        {#each COUNTED.filter((mark) => mark !== 'skipped' || graded(mark).length > 0) as mark (mark)}
          <li><Badge {mark} />{t(`grade.${mark}`)}<strong>{graded(mark).length}</strong></li>
        {/each}
      </ul>
      {#if canRetry(study) && blunders.length > 0}
        <button class="button" onclick={() => retry(blunders)}>
          <Icon name="retry" />{t('retryMistakes')} ({blunders.length})
        </button>
      {/if}
      {#if isQueueFull}<p class="warning small">{t('queueFull', { count: MAX_MISTAKES })}</p>{/if}
      <h2>{t('allMoves')}</h2>
      <div class="jumps all">
        {#each review.own as move (move)}{@render jump(move, false)}{/each}
      </div>
    {:else if review.state === 'done'}
      <p class="soft">{t('noMoves')}</p>
    {/if}
  </div>
</SidePanel>

{#if showsTakeOver && review.move}
  <TakeOverDialog
    {source}
    {study}
    frame={review.move.turn.frame}
    seat={review.seat}
    onclose={() => (showsTakeOver = false)}
  />
{/if}

<style>
  .thumb-sized {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: inherit;
  }

  @media (pointer: coarse) {
    .thumb-sized {
      --touch-target: 2.75rem;
    }
  }

  .top > :global(:first-child:not(.accuracy)) {
    flex: 1;
    min-width: 0;
  }

  .accuracy {
    display: flex;
    gap: var(--space-2);
    align-items: baseline;
    white-space: nowrap;
  }

  .accuracy:not(:only-child) {
    flex-direction: column;
    gap: 0;
    align-items: end;
    min-width: 4.5em;
    line-height: 1.1;
  }

  .accuracy strong {
    font-size: 1.6em;
    line-height: 1;
  }

  .progress {
    --touch-target: 2rem;
    white-space: nowrap;
  }

  h2 {
    font-size: 1em;
  }

  .jumps {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .all {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.9em, 1fr));
    font-size: 0.85em;
  }

  .jump {
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding: 0.15em 0.5em 0.15em 0.15em;
    border: 2px solid transparent;
    border-radius: var(--radius-pill);
    background: var(--sunken);
  }

  [aria-current='true'] {
    border-color: var(--ink);
  }

  .counts {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
  }

  .counts li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }
</style>
