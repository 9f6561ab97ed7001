<!-- A seat's handicaps in a few words each. A seat without any shows nothing. -->
<script lang="ts">
  import { describeHandicap, type Handicap } from './handicaps';
  import { t } from './party/text';

  const { handicap }: { handicap: Handicap } = $props();
  const tags = $derived(describeHandicap(handicap));
</script>

{#if tags.length > 0}
  <ul aria-label={t('handicap')}>
    {#each tags as tag (tag)}<li>{tag}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    justify-content: var(--tags-align, start);
    font-size: var(--tags-size, 0.75rem);
  }

  li {
    padding: 0 0.55em;
    border-radius: var(--radius-pill);
    background: var(--yellow);
    color: var(--outline);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
