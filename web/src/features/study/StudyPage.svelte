<!-- The part of the study that the address names. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import Fetched from '../../lib/net/Fetched.svelte';
  import Loaded from '../../lib/ui/Loaded.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import Page from '../shell/Page.svelte';
  import { route } from '../../lib/router/router.svelte';
  import { loadStudy } from './calls';
  import { addressedLesson, addressedPuzzle } from './exercise/assignments';
  import Exercise from './exercise/Exercise.svelte';
  import Mistakes from './exercise/Mistakes.svelte';
  import Hub from './Hub.svelte';

  const part = route.path.slice('study/'.length);
  const assign =
    part === 'puzzle' ? addressedPuzzle : part === 'lesson' ? addressedLesson : undefined;
</script>

{#snippet frame(notice: Snippet)}<Page>{@render notice()}</Page>{/snippet}

<Fetched load={loadStudy} {frame}>
  {const assignment = $derived(assign?.())}
  {#if assignment}
    {#key assignment.exercise}<Exercise {assignment} />{/key}
  {:else if part === 'mistakes'}
    <Mistakes />
  {:else}
    <Page>
      {#if part === ''}
        <Hub />
      {:else if part === 'puyo'}
        <Loaded component={() => import('../../games/puyo/study/Simulator.svelte')} />
      {:else if part === 'stacker'}
        <Loaded component={() => import('../../games/stacker/study/Editor.svelte')} />
      {:else}
        <Notice title={shared('notFound')} advice={shared('notFoundAdvice')}>
          <a class="button primary" href="study">{shared('study')}</a>
        </Notice>
      {/if}
    </Page>
  {/if}
</Fetched>
