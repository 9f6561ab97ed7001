<script lang="ts">
  import type { Step } from '$generated/types/study/Step';
  import { untrack } from 'svelte';
  import Toast from '../online/Toast.svelte';
  import type { LocalSession } from '../play/session.svelte';
  import type { FrameView } from '../play/boardSource.svelte';
  import { ask } from './calls';
  import { showMarks } from './marks';
  import type { Subject } from './adapter';
  import { moveName, t } from './text';
  import { watchTurns } from './turns.svelte';

  const props: { session: LocalSession<FrameView, unknown, unknown>; subject: Subject } = $props();
  const { session, subject } = untrack(() => props);

  let step: Step | null = $state.raw(null);
  let hasFailed = $state(false);

  watchTurns(
    session,
    subject,
    () => (step = null),
    async (isCurrent) => {
      const answer = await ask('hint', session.record()).catch(() => undefined);
      hasFailed = answer === undefined;
      if (isCurrent()) step = answer ?? null;
    },
  );
  $effect(() => showMarks(session, 0, subject, { advised: step?.cells }));
</script>

<p class="unseen" role="status" data-hint={step?.name}>{step && moveName(step.name)}</p>
{#if hasFailed}<Toast>{t('engineFailed')}</Toast>{/if}
