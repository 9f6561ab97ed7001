<!-- The part of the study that the address names. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t as shared } from '../../lib/i18n';
  import Fetched from '../../lib/net/Fetched.svelte';
  import Loaded from '../../lib/ui/Loaded.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import Page from '../shell/Page.svelte';
  import { route } from '../../lib/router/router.svelte';
  import { addressedNotation } from './address';
  import { loadAllAdapters, type StudyAdapter } from './adapter';
  import { loadStudyModule } from './calls';
  import {
    addressedCatalogue,
    addressedDaily,
    addressedLesson,
    addressedPuzzle,
  } from './exercise/assignments';
  import Exercise from './exercise/Exercise.svelte';
  import Mistakes from './exercise/Mistakes.svelte';
  import Hub from './Hub.svelte';
  import DrillScreen from './training/DrillScreen.svelte';
  import Rated from './training/Rated.svelte';
  import Rush from './training/Rush.svelte';

  const part = route.path.slice('study/'.length);
  const assign = new Map([
    ['puzzle', addressedPuzzle],
    ['lesson', addressedLesson],
    ['daily', addressedDaily],
  ]).get(part);

  function addressedDrill(studies: StudyAdapter[]) {
    const { game, drills } = addressedCatalogue(studies);
    const drill = drills.find(({ name }) => name === route.query.get('name'));
    const study = studies.find((one) => one.game === game);
    const option =
      (drill?.isListed ? route.query.get('option') : addressedNotation('option')) ??
      drill?.options[0] ??
      '';
    return drill && study && { study, drill, option };
  }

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
    {const practice = $derived(studies.find((one) => one.practice?.id === part)?.practice)}
    {const drill = $derived(part === 'drill' && addressedDrill(studies))}
    {#if assignment}
      {#key assignment.exercise}<Exercise {assignment} />{/key}
    {:else if drill}
      {#key drill}<DrillScreen {...drill} />{/key}
    {:else if part === 'rated'}
      {#key route.query}<Rated {studies} />{/key}
    {:else if part === 'rush'}
      {#key route.query}<Rush {studies} />{/key}
    {:else if practice}
      <Loaded component={practice.page} {frame} />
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
