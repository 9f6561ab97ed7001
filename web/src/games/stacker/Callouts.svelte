<!-- Announces a clear, a spin or a new level on the board, and shows a surge that is charged. -->
<script lang="ts">
  import type { Clear } from '$generated/types/stacker/Clear';
  import type { Event } from '$generated/types/stacker/Event';
  import type { View } from '$generated/types/stacker/View';
  import type { BoardSource } from '../../features/play/boardSource.svelte';
  import { t } from './text';

  const { boards, seat }: { boards: BoardSource<View, Event>; seat: number } = $props();

  const SHOWN_MS = 1300;
  const LINE_COUNTS = [1, 2, 3, 4] as const;

  type CalloutLine = [style: 'main' | 'spin' | 'note', text: string | false | undefined];

  let callout: { lines: CalloutLine[]; until: number; epoch: number } | undefined = $state.raw();
  const isShown = $derived(callout?.epoch === boards.epoch && boards.now < callout.until);

  const surge = $derived(boards.views[seat]?.surge);

  function describeClear(
    { lines, spin, backToBack, combo, perfect, surge }: Clear,
    piece: string,
  ): CalloutLine[] {
    const count = LINE_COUNTS[lines - 1];
    const isNamed = lines > 1 || spin !== 'none';
    return [
      ['note', backToBack && t('backToBack')],
      ['spin', spin !== 'none' && t(`spin.${piece === 'T' ? spin : 'other'}`, { piece })],
      ['spin', surge > 0 && t('surge', { lines: surge })],
      ['main', perfect ? t('perfect') : isNamed && count && t(`clear.${count}`)],
      ['note', combo > 0 && t('combo', { count: combo })],
    ];
  }

  function describe(event: Event): CalloutLine[] {
    if (event.kind === 'level')
      return [...(isShown ? (callout?.lines ?? []) : []), ['note', t('level', event)]];
    if (event.kind === 'stronger') return [['main', t('stronger', event)]];
    return event.kind === 'locked' ? describeClear(event.clear, event.pose.piece) : [];
  }

  $effect(() =>
    boards.listen((whose, event) => {
      const lines = whose === seat ? describe(event).filter(([, text]) => text) : [];
      if (lines.length > 0) callout = { lines, until: boards.now + SHOWN_MS, epoch: boards.epoch };
    }),
  );
</script>

{#if surge}<p class="shout surge">{t('surge', { lines: surge })}</p>{/if}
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

  .surge {
    position: absolute;
    inset: 1.3em auto auto 0.3em;
    font-size: 0.85em;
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
