<!-- Opens an assignment in its game's screen, or says why it cannot be played. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Fetched from '../../../lib/net/Fetched.svelte';
  import Notice from '../../../lib/ui/Notice.svelte';
  import { getGame, withRules } from '../../shell/games';
  import Page from '../../shell/Page.svelte';
  import { loadAdapter } from '../adapter';
  import { call } from '../calls';
  import { explain, t } from '../text';
  import type { Assignment } from './assignment';
  import BoardExercise from './BoardExercise.svelte';

  const props: { assignment: Assignment } = $props();
  const { assignment } = untrack(() => props);
  const { game, exercise } = assignment;

  async function load() {
    const study = await loadAdapter(game);
    let task;
    try {
      task = call('task', game, exercise);
    } catch (error) {
      return { kind: 'unplayable', advice: explain(error, study) } as const;
    }
    if (study && 'board' in study.screens) {
      const board = (await withRules(getGame(game), study.screens.board)).default;
      return { kind: 'board', study, task, board } as const;
    }
    const screens = study && 'review' in study.screens ? study.screens : undefined;
    const screen = task.kind === 'improve' ? screens?.retry : screens?.puzzle;
    if (study && screen) {
      const Screen = (await withRules(getGame(game), screen)).default;
      const situation =
        task.kind === 'improve' ? task.situation : 'puzzle' in exercise && exercise.puzzle;
      return { kind: 'own', study, situation, Screen } as const;
    }
    return { kind: 'unplayable', advice: undefined } as const;
  }
</script>

{#snippet frame(notice: Snippet)}<Page>{@render notice()}</Page>{/snippet}

<Fetched {load} {frame}>
  {#snippet children(loaded)}
    {#if loaded.kind === 'board'}
      <BoardExercise {assignment} study={loaded.study} board={loaded.board} task={loaded.task} />
    {:else if loaded.kind === 'own'}
      <loaded.Screen {assignment} study={loaded.study} situation={loaded.situation} />
    {:else}
      <Page>
        <Notice title={t('unplayable')} advice={loaded.advice}>
          {#if assignment.next}
            <button class="button" onclick={assignment.next}>{t('skip')}</button>
          {/if}
          <a class="button primary" href={assignment.backHref}>{t('back')}</a>
        </Notice>
      </Page>
    {/if}
  {/snippet}
</Fetched>
