<!-- Where an event stands: its round or its clock. -->
<script lang="ts">
  import type { LiveEvent } from './event.svelte';
  import { roundTitle, t } from './text';

  const { event }: { event: LiveEvent } = $props();

  const { head } = $derived(event);
  const text = $derived.by(() => {
    if (head.status !== 'running') return t(`status.${head.status}`);
    if (head.pausedAt) return t(event.isAtRest ? 'status.paused' : 'status.pausing');
    if (head.format !== 'arena') return roundTitle(head, head.round);
    const endsAt = head.endsAt ?? 0;
    return endsAt > event.now ? t('timeLeft', { time: event.timeUntil(endsAt) }) : t('lastMatches');
  });
</script>

<strong class={{ running: head.status === 'running' && !head.pausedAt }}>{text}</strong>

<style>
  strong {
    padding: 0.3em 0.9em;
    border-radius: var(--radius-pill);
    background: var(--yellow);
    color: var(--outline);
    font-size: 1.15em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .running {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
