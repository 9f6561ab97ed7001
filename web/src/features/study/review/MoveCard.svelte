<!-- One move's verdict, with what was better and how that goes on. -->
<script lang="ts">
  import type { Step } from '$generated/types/study/Step';
  import IconButton from '../../../lib/ui/IconButton.svelte';
  import type { StudyAdapter } from '../adapter';
  import { reasonText, t } from '../text';
  import Badge, { markOf } from './Badge.svelte';
  import type { Review } from './review.svelte';

  interface Props {
    study: StudyAdapter;
    review: Review;
    nameOf: (step: Step) => string;
  }
  const { study, review, nameOf }: Props = $props();

  const verdict = $derived(review.move?.verdict);
  const mark = $derived(markOf(verdict));
</script>

<section
  class="move"
  aria-live="polite"
  data-grade={mark}
  data-played={verdict?.played.name}
  style:--grade="var(--{mark}, var(--line))"
>
  <div class="row">
    <IconButton
      icon="left"
      label={t('previousMove')}
      disabled={review.index === 0}
      onclick={() => review.choose(review.index - 1)}
    />
    <h2>
      <Badge {mark} />{t(`grade.${mark}`)}
      <span class="soft small">{t('moveNumber', { number: review.index + 1 })}</span>
    </h2>
    <IconButton
      icon="right"
      label={t('nextMove')}
      disabled={review.index >= review.own.length - 1}
      onclick={() => review.choose(review.index + 1)}
    />
  </div>
  {#if verdict}
    <p class="played">
      <b class={['ring', { wrong: verdict.advice }]}></b>
      <span>
        <strong>{nameOf(verdict.played)}</strong>{#if verdict.advice}{t('because', {
            reason: reasonText(study, verdict.advice.reason),
          })}{/if}
      </span>
    </p>
    {#if verdict.advice}
      <div class="line" role="group" aria-label={t('better')}>
        <b class="ring advised"></b><span>{t('better')}</span>
        {#each verdict.advice.line as step, index (index)}
          <button
            aria-pressed={review.step === index}
            data-step={step.name}
            onclick={() => (review.step = index)}
          >
            {#if index > 0}<span class="soft" aria-hidden="true">→</span>{/if}
            {nameOf(step)}
          </button>
        {/each}
      </div>
    {/if}
  {:else if verdict === null}
    <p class="soft">{t('skippedAdvice')}</p>
  {/if}
</section>

<style>
  .move {
    display: grid;
    gap: var(--space-2);
    align-content: start;
    min-height: 11.5em;
    padding: var(--space-2) var(--space-3) var(--space-3);
    border: 3px solid var(--grade);
    border-radius: var(--radius-m);
  }

  h2 {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
    justify-content: center;
    font-size: 1.2em;
  }

  .played,
  .line {
    display: flex;
    gap: var(--space-1) var(--space-2);
  }

  .line {
    flex-wrap: wrap;
    align-items: center;
  }

  .ring {
    flex: none;
    width: 1em;
    height: 1em;
    margin-block: 0.22em;
    border: 0.18em dashed var(--ink);
    border-radius: 35%;
  }

  .wrong {
    border-color: var(--accent);
  }

  .advised {
    border: 0.18em solid var(--advice);
  }

  .line button {
    min-height: 1.9em;
    padding: 0 0.6em;
    border: 2px solid transparent;
    border-radius: var(--radius-pill);
    background: var(--sunken);
    font-size: 0.92em;
  }

  .line [aria-pressed='true'] {
    border-color: var(--advice);
    font-weight: 600;
  }
</style>
