<!-- Shows a side's speed and efficiency. -->
<script lang="ts">
  import type { View } from '$generated/types/stacker/View';
  import { untrack } from 'svelte';
  import { RATES, shownRates } from './figures';
  import { options } from './saved';
  import { t } from './text';

  const { view, isStill }: { view: View; isStill: boolean } = $props();

  /** The figures refresh this often, since they could not be read if they changed every frame. */
  const REFRESH_FRAMES = 20;

  const beat = $derived([Math.floor(view.frame / REFRESH_FRAMES), view.stats.pieces].join());
  const stats = $derived.by(() => {
    void beat;
    return isStill ? view.stats : untrack(() => view.stats);
  });
</script>

<!-- A phone has room for these only if the player has asked for them all. -->
<dl class={{ wanted: options.showsFinesse }}>
  {#each shownRates(view.rules.set === 'league') as name (name)}
    <div>
      <dt class="soft">{t(`${name}.short`)}</dt>
      <dd>{RATES[name](stats)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: var(--figures-columns, none);
    gap: 0.55em 0.3em;
    padding-right: 0.4em;
    line-height: 1.1;
    text-align: var(--figures-align, right);
    white-space: nowrap;
  }

  dd {
    font-size: var(--figure-size, 1.8em);
    font-weight: 600;
  }
</style>
