<!-- Opens the dialog in which people are reported or blocked. It is not shown if that would be empty. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../../lib/ui/Dialog.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import IconButton from '../../../lib/ui/IconButton.svelte';
  import Name from '../../../lib/ui/Name.svelte';
  import PlayerActions from '../PlayerActions.svelte';
  import type { Person } from './person';
  import { t } from './text';

  interface Props {
    people: Person[];
    /** The button has words beside its icon. */
    isLabelled?: boolean;
    /** More for the end of the dialog. */
    extra?: Snippet;
  }
  const { people, isLabelled = false, extra }: Props = $props();

  let isOpen = $state(false);
</script>

{#if people.length > 0 || extra}
  {#if isLabelled}<button class="button" onclick={() => (isOpen = true)}>
      <Icon name="flag" />{t('reportOrBlock')}
    </button>{:else}<IconButton
      icon="flag"
      label={t('reportOrBlock')}
      onclick={() => (isOpen = true)}
    />{/if}
{/if}

{#if isOpen}
  <Dialog title={t('reportOrBlock')} oncancel={() => (isOpen = false)}>
    <p class="soft small">{t(people.length > 0 ? 'advice' : 'nobody')}</p>
    {#each people as person (JSON.stringify(person))}
      <section>
        <h3><bdi><Name text={person.name} /></bdi></h3>
        <PlayerActions {...person} />
      </section>
    {/each}
    {@render extra?.()}
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 2px dashed var(--line);
    overflow-wrap: anywhere;
  }
</style>
