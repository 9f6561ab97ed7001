<!-- The part of the study that the address names. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import Fetched from '../../lib/net/Fetched.svelte';
  import Loaded from '../../lib/ui/Loaded.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import Page from '../shell/Page.svelte';
  import { route } from '../../lib/router/router.svelte';
  import { loadAllAdapters } from './adapter';
  import { loadStudyModule } from './calls';
  import { addressedLesson, addressedPuzzle } from './exercise/assignments';
  import Exercise from './exercise/Exercise.svelte';
  import Mistakes from './exercise/Mistakes.svelte';
  import Hub from './Hub.svelte';

  const part = route.path.slice('study/'.length);
  const assign =
    part === 'puzzle' ? addressedPuzzle : part === 'lesson' ? addressedLesson : undefined;

  async function load() {
    const [studies] = await Promise.all([loadAllAdapters(), loadStudyModule()]);
    return studies;
  }
</script>

{#snippet frame(notice: Snippet)}<Page>{@render notice()}</Page>{/snippet}

<Fetched {load} {frame}>
  {#snippet children(studies)}
    {const assignment = $derived(assign?.(studies))}
    {const editor = $derived(studies.find(({ game }) => game === part)?.editor)}
    {#if assignment}
      {#key assignment.exercise}<Exercise {assignment} />{/key}
    {:else if part === 'mistakes'}
      <Mistakes />
    {:else}
      <Page>
        {#if part === ''}
          <Hub {studies} />
        {:else if editor}
          <Loaded component={editor.page} />
        {:else}
          <Notice title={shared('notFound')} advice={shared('notFoundAdvice')}>
            <a class="button primary" href="study">{shared('study')}</a>
          </Notice>
        {/if}
      </Page>
    {/if}
  {/snippet}
</Fetched>
