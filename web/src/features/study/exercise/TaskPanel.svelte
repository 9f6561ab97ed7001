<!-- What an exercise asks, how the attempt stands, and the buttons to go on. -->
<script lang="ts">
  import type { Step } from '$generated/types/study/Step';
  import type { Snippet } from 'svelte';
  import { t as shared } from '../../../lib/i18n';
  import ToolButton from '../../play/ToolButton.svelte';
  import { navigate } from '../../../lib/router/router.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import { ignoreHeldKey } from '../../../lib/ui/once';
  import type { StudyAdapter } from '../adapter';
  import { SOLVING_SECONDS } from '../calls';
  import SidePanel from '../SidePanel.svelte';
  import { reasonText, t } from '../text';
  import type { Assignment } from './assignment';
  import type { AttemptState } from './attempt.svelte';

  interface Props {
    assignment: Assignment;
    study: StudyAdapter;
    attempt: AttemptState;
    nameOf: (step: Step) => string;
    /** Tells whether a guided move is named as well as marked. */
    needsWords?: (step: Step) => boolean;
    /** Set if there is no goal, and so no hint. */
    isFree?: boolean;
    onretry: () => void;
    onundo?: () => void;
    /** The goal. */
    children: Snippet;
    details?: Snippet;
  }
  const {
    assignment,
    study,
    attempt,
    nameOf,
    needsWords,
    isFree = false,
    onretry,
    onundo,
    children,
    details,
  }: Props = $props();

  const { result, guide, hint } = $derived(attempt);
  const state = $derived(result?.isSolved ? 'solved' : attempt.isOver ? 'failed' : 'open');
  const status = $derived.by(() => {
    if (attempt.hasFailed) return t('engineFailed');
    const advice = result?.verdict?.advice;
    if (result?.isSolved)
      return result.verdict
        ? t('solvedAs', { grade: t(`grade.${result.verdict.grade}`) })
        : t('solved');
    if (hint && assignment.isGuided && !assignment.text && needsWords?.(hint)) return nameOf(hint);
    if (hint && !assignment.isGuided) return t('hintIs', { move: nameOf(hint) });
    if (advice) return t('notBetter', { reason: reasonText(study, advice.reason) });
    if (attempt.isOver) return t(assignment.isBrisk ? 'missed' : 'unsolved');
    if (guide === 'thinking') return assignment.isGuided ? '' : t('thinking');
    if (!guide || hint) return '';
    if (assignment.isGuided) return t('offTheGuide');
    if (guide.kind === 'outOfTime') return t('outOfTime', { seconds: SOLVING_SECONDS });
    return t(result?.placed ? 'noWayOn' : 'noSolution');
  });

  function showHint() {
    if (!attempt.isOver) return void attempt.findHint();
    onretry();
    setTimeout(() => attempt.findHint(), 100);
  }

  const goOn = () => (assignment.next ? assignment.next() : navigate(assignment.backHref));

  function onkeydown(event: KeyboardEvent) {
    const isOnControl =
      event.target instanceof Element && event.target.closest('a, button, select');
    if (
      event.key !== 'Enter' ||
      event.repeat ||
      isOnControl ||
      state !== 'solved' ||
      assignment.isBrisk
    )
      return;
    event.preventDefault();
    goOn();
  }
</script>

<svelte:window {onkeydown} />

<SidePanel label={assignment.title} isCompact>
  <div class="head">
    <a class="button round" href={assignment.backHref} aria-label={t('back')} title={t('back')}>
      <Icon name="left" />
    </a>
    <hgroup>
      <h2>{@render children()}</h2>
      {#if assignment.note}<p class="soft note">{assignment.note()}</p>{/if}
    </hgroup>
  </div>
  <div class="words">
    {#if assignment.text}<p>{assignment.text}</p>{/if}
    {@render details?.()}
    {@render assignment.options?.()}
    <p
      class={['news', state]}
      role="status"
      data-state={state}
      data-placed={result?.placed}
      data-hint={hint?.name}
    >
      {status}
    </p>
  </div>
  <div class="buttons">
    {#if assignment.isBrisk}
      {#if assignment.next}<ToolButton icon="right" label={t('skip')} onclick={goOn} />{/if}
    {:else if state === 'solved'}
      <ToolButton icon="retry" label={shared('retry')} onclick={onretry} />
      <button
        class="button primary"
        {@attach (button) => button.focus()}
        onclick={goOn}
        onkeydown={ignoreHeldKey}
      >
        {t(assignment.next ? 'next' : 'done')}<Icon name="right" />
      </button>
    {:else}
      {#if onundo}<ToolButton icon="undo" label={shared('undo')} onclick={onundo} />{/if}
      <ToolButton icon="retry" label={shared('retry')} onclick={onretry} />
      {#if !isFree && !assignment.isGuided}<ToolButton
          icon="bulb"
          label={shared('hint')}
          onclick={showHint}
        />{/if}
      {#if assignment.next}<ToolButton icon="right" label={t('skip')} onclick={goOn} />{/if}
    {/if}
  </div>
</SidePanel>

<style>
  .head {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }

  h2 {
    font-size: 1.3em;
  }

  .note {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .words {
    display: flex;
    flex-direction: column;
    gap: inherit;
  }

  .news:not(:empty) {
    padding: 0.4em 0.9em;
    border-radius: var(--radius-m);
    background: var(--sunken);
    font-weight: 600;
  }

  .news.solved {
    background: var(--best);
    color: var(--outline);
    animation: pop-in 300ms var(--bounce);
  }

  .news.failed {
    background: var(--accent-wash);
    color: var(--accent-text);
  }

  .buttons {
    flex-wrap: wrap;
    row-gap: var(--space-3);
  }

  .primary {
    min-height: var(--touch-target);
    font-size: 1.1em;
  }

  @media (orientation: portrait) {
    h2 {
      font-size: 1.15em;
    }

    /* The buttons stay put, and the words scroll. */
    div.words {
      flex: 1;
      min-height: 0;
      overflow-y: auto;
      line-height: 1.25;
    }

    /* A puzzle's pieces stand beside the words, since there is no room under them. */
    .words:has(> :global(ol)) {
      flex-flow: row wrap;
      align-items: center;

      p:not(:empty) {
        flex: 1 1 9rem;
      }
    }

    .words:has(.news:not(:empty)) > :global(:not(.news)) {
      display: none;
    }

    .buttons {
      --touch-target: 2rem;
      flex-wrap: nowrap;
      gap: var(--space-1);
      margin-bottom: 3px;
      font-size: 0.75rem;
    }
  }
</style>
