<script lang="ts">
  import type { Situation } from '$generated/types/puyo/Situation';
  import FieldPicture from './FieldPicture.svelte';
  import { t } from './text';

  const { situation }: { situation: Situation } = $props();
</script>

{#if situation.garbage > 0}<p>{t('garbageComing', { count: situation.garbage })}</p>{/if}
{#if situation.rival}
  <figure>
    <FieldPicture rows={situation.rival} />
    <figcaption class="soft small">{t('rivalField')}</figcaption>
  </figure>
{/if}

<style>
  figure {
    width: 7rem;
  }

  @media (orientation: portrait) {
    figure {
      position: fixed;
      top: calc(var(--side-height) + 13rem);
      right: var(--space-4);
      width: 4.5rem;
    }
  }
</style>
