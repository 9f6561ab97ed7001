<script lang="ts">
  import { jingles } from '../../lib/audio/jingles';
  import { t } from '../../lib/i18n';
  import { announce } from '../../lib/ui/announce';

  /** A count of 0 means that play has begun. */
  const { count }: { count: number } = $props();

  let hasGone = $state(false);

  $effect(() => {
    hasGone = false;
    if (count > 0) return jingles.count();
    jingles.go();
    announce(t('go'));
    const timer = setTimeout(() => (hasGone = true), 450);
    return () => clearTimeout(timer);
  });
</script>

<div role="timer">
  {#key count}
    {#if !hasGone}<span class={['shout', { word: count <= 0 }]}>
        {count > 0 ? count : t('go')}
      </span>{/if}
  {/key}
</div>

<style>
  div {
    position: absolute;
    inset: 0 var(--overlay-right, 0) 0 0;
    z-index: 3;
    display: grid;
    place-items: center;
    pointer-events: none;
  }

  span {
    font-size: 30cqmin;
    animation: pop-in 300ms var(--bounce);
  }

  .word {
    font-size: 15cqmin;
  }
</style>
