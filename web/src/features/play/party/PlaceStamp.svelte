<!-- Says over a field that it is out, and its place once that is known. -->
<script lang="ts">
  import { t as shared } from '../../../lib/i18n';
  import { placeName, t } from './text';

  const { place, isOut }: { place: number | null; isOut: boolean } = $props();
  const text = $derived(place === 1 ? shared('won') : place ? placeName(place) : isOut && t('out'));
</script>

{#if text}
  <span class={['shout', 'place', { first: place === 1 }]}>{text}</span>
{/if}

<style>
  span {
    position: absolute;
    inset: 32% -1em auto;
    z-index: 2;
    color: var(--white);
    font-size: var(--stamp-size);
    text-align: center;
    rotate: 5deg;
    animation: pop-in 300ms var(--bounce);
  }

  .first {
    color: var(--yellow);
    rotate: -7deg;
  }
</style>
