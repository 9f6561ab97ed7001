<!-- Opens an assignment in its game's own screen, or says why it cannot be played. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { getGame } from '../../shell/games';
  import Fetched from '../../../lib/net/Fetched.svelte';
  import Notice from '../../../lib/ui/Notice.svelte';
  import Page from '../../shell/Page.svelte';
  import { call } from '../calls';
  import { loadSubject } from '../adapter';
  import { explain, t } from '../text';
  import type { Assignment } from './assignment';
  import Board from './BoardExercise.svelte';

  const props: { assignment: Assignment } = $props();
  const { assignment } = untrack(() => props);

  const { told, failure } = read();
  const task = told?.task;

  function read() {
    try {
      return { told: call('brief', assignment.exercise) };
    } catch (error) {
      return { failure: explain(error) };
    }
  }

  async function loadRetry() {
    return (
      await Promise.all([
        import('../../../games/sevens/study/Retry.svelte'),
        getGame('sevens').loadRules(),
      ])
    )[0];
  }
</script>

{#snippet frame(notice: Snippet)}<Page>{@render notice()}</Page>{/snippet}

{#if typeof task === 'object' && 'sevens' in task}
  <Fetched load={loadRetry} {frame}>
    {#snippet children({ default: Retry })}<Retry {assignment} view={task.sevens} />{/snippet}
  </Fetched>
{:else if told}
  <Fetched load={() => loadSubject(told.game)} {frame}>
    {#snippet children(subject)}<Board {assignment} {told} {subject} />{/snippet}
  </Fetched>
{:else}
  <Page>
    <Notice title={t('unplayable')} advice={failure}>
      {#if assignment.next}<button class="button" onclick={assignment.next}>
          {t('skip')}
        </button>{/if}
      <a class="button primary" href={assignment.backHref}>{t('back')}</a>
    </Notice>
  </Page>
{/if}
