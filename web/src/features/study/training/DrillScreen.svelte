<!-- Plays a drill's tasks, one after another. -->
<script lang="ts">
  import type { Drill } from '$generated/types/study/Drill';
  import { onDestroy, untrack } from 'svelte';
  import { navigate, withQuery } from '../../../lib/router/router.svelte';
  import Notice from '../../../lib/ui/Notice.svelte';
  import Switch from '../../../lib/ui/Switch.svelte';
  import Page from '../../shell/Page.svelte';
  import type { StudyAdapter } from '../adapter';
  import Exercise from '../exercise/Exercise.svelte';
  import { explain, t } from '../text';
  import { Sitting } from './sitting.svelte';

  const props: { study: StudyAdapter; drill: Drill; option: string } = $props();
  const { study, drill, option } = untrack(() => props);
  const { game } = study;
  const words = study.puzzles?.drills;

  /** In a brisk drill, the next task or the same one again follows after this long. */
  const PAUSES_MS = { solved: 150, missed: 500 };

  const sitting = new Sitting(game, drill, option);
  const backHref =
    (drill.isListed ? undefined : study.editor?.href(option)) ?? `study?game=${game}`;
  const isBrisk = drill.isAlwaysGuided;
  let timer: ReturnType<typeof setTimeout> | undefined;
  onDestroy(() => clearTimeout(timer));

  function next() {
    clearTimeout(timer);
    void sitting.next();
  }

  function onsolved() {
    sitting.judge(true);
    if (isBrisk) timer = setTimeout(next, PAUSES_MS.solved);
  }

  function onmissed(remark: unknown) {
    sitting.judge(false);
    if (isBrisk) timer = setTimeout(() => sitting.repeat(remark), PAUSES_MS.missed);
  }

  function note(): string {
    const { solved, missed, streak } = sitting;
    return t('drillNote', { solved, tried: solved + missed, streak });
  }
</script>

{#snippet options()}
  <div class="options">
    {#if drill.options.length > 0}
      <select
        class="field"
        aria-label={words?.text(drill.name, 'title')}
        value={option}
        onchange={({ currentTarget }) =>
          navigate(withQuery({ option: currentTarget.value }), { replace: true })}
      >
        {#each drill.options as one (one)}<option value={one}>
            {words?.optionText(drill.name, one)}
          </option>{/each}
      </select>
    {/if}
    {#if drill.isTaught}
      <Switch
        label={t('guide')}
        bind:checked={
          () => sitting.task?.isGuided ?? false, (isGuided) => sitting.setGuided(isGuided)
        }
      />
    {/if}
  </div>
{/snippet}

{#if sitting.failure}
  <Page>
    <Notice title={t('noDrill')} advice={explain(sitting.failure, study)}>
      <a class="button primary" href={backHref}>{t('back')}</a>
    </Notice>
  </Page>
{:else if sitting.task}
  {const { text, isGuided, remark } = $derived(sitting.task)}
  {#key sitting.task}
    <Exercise
      assignment={{
        game,
        exercise: { puzzle: text },
        title: words?.text(drill.name, 'title') ?? '',
        text: remark ? words?.remarkText?.(remark) : undefined,
        isGuided,
        isBrisk,
        outlinesShape: isGuided,
        backHref,
        note,
        options: drill.options.length > 0 || drill.isTaught ? options : undefined,
        next,
        onsolved,
        onmissed,
      }}
    />
  {/key}
{:else}
  <Page><p class="soft" role="status">{t('thinking')}</p></Page>
{/if}

<style>
  .options {
    display: flex;
    gap: var(--space-4);
    align-items: center;
  }

  select {
    width: auto;
    min-width: 0;
  }
</style>
