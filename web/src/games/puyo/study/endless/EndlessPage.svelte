<!-- Endless practice, on the deal and against any rival that the address names. -->
<script lang="ts">
  import { navigate, route, withQuery } from '../../../../lib/router/router.svelte';
  import { rivals } from '../../../../lib/ui/avatars';
  import { randomDeal, readDeal } from './deals';
  import EndlessPlay from './EndlessPlay.svelte';

  const deal = $derived(readDeal(route.query.get('deal') ?? ''));
  const level = $derived(
    Math.min(Math.max(Number.parseInt(route.query.get('level') ?? '') || 0, 0), rivals.length),
  );

  $effect.pre(() => {
    if (deal === undefined && route.path === 'study/endless')
      navigate(withQuery({ deal: String(randomDeal()) }), { replace: true });
  });
</script>

{#if deal !== undefined}
  {#key route.query}<EndlessPlay {deal} {level} />{/key}
{/if}
