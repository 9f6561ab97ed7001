<!-- Names what a player has just pulled off. -->
<script lang="ts">
  import type { Clear } from '$generated/types/stacker/Clear';
  import type { Event } from '$generated/types/stacker/Event';
  import type { View } from '$generated/types/stacker/View';
  import type { Show } from '../../features/play/show.svelte';
  import { t } from './text';

  const { show, seat }: { show: Show<View, Event>; seat: number } = $props();

  const SHOWN_MS = 1300;
  const LINE_COUNTS = [1, 2, 3, 4] as const;

  type Line = [style: 'main' | 'spin' | 'note', text: string | false | undefined];

  let callout: { lines: Line[]; until: number; epoch: number } | undefined = $state.raw();
  const isShown = $derived(callout?.epoch === show.epoch && show.now < callout.until);

  function describeClear({ lines, spin, backToBack, combo, perfect }: Clear): Line[] {
    const count = LINE_COUNTS[lines - 1];
    const isNamed = lines > 1 || spin !== 'none';
    return [
      ['note', backToBack && t('backToBack')],
      ['spin', spin !== 'none' && t(`spin.${spin}`)],
      ['main', perfect ? t('perfect') : isNamed && count && t(`clear.${count}`)],
      ['note', combo > 0 && t('combo', { count: combo })],
    ];
  }

  function describe(event: Event): Line[] {
    if (event.kind === 'level')
      return [...(isShown ? (callout?.lines ?? []) : []), ['note', t('level', event)]];
    if (event.kind === 'stronger') return [['main', t('stronger', event)]];
    return event.kind === 'locked' ? describeClear(event.clear) : [];
  }

  $effect(() =>
    show.listen((whose, event) => {
      const lines = whose === seat ? describe(event).filter(([, text]) => text) : [];
      if (lines.length > 0) callout = { lines, until: show.now + SHOWN_MS, epoch: show.epoch };
    }),
  );
</script>

{#if callout && isShown}
  {#key callout}
    <p class="callout">
      {#each callout.lines as [style, text], index (index)}<span class={['shout', style]}>
          {text}
        </span>{/each}
    </p>
  {/key}
{/if}

<style>
  .callout {
    position: absolute;
    inset: 2.2em 0 auto;
    display: grid;
    gap: 0.12em;
    justify-items: center;
    animation: pop-in 250ms var(--bounce);
  }

  .main {
    font-size: 1.3em;
  }

  .spin {
    color: color-mix(in srgb, var(--purple) 55%, var(--white));
    font-size: 1.2em;
  }

  .note {
    color: var(--white);
    font-size: 0.85em;
  }
</style>
