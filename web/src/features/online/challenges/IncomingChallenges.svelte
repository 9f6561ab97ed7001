<!-- Watches for challenges to the registered player, and shows one at a time. -->
<script lang="ts">
  import type { Challenges } from '$generated/types/Challenges';
  import { act, Polled } from '../../../lib/net/polled.svelte';
  import { navigate, route } from '../../../lib/router/router.svelte';
  import ChallengeCard from './ChallengeCard.svelte';
  import { quiet } from './quiet.svelte';

  const POLL_MS = 5000;

  const incoming = new Polled<Challenges>(() => 'challenges', { everyMs: POLL_MS, isSilent: true });
  /** The list lags behind an answer by a moment. */
  let answered: string[] = $state([]);
  let shownCode: string | undefined;

  const challenge = $derived.by(() => {
    const all = incoming.failure || quiet.isOn ? [] : (incoming.value?.challenges ?? []);
    const open = all.filter(
      ({ code }) => !answered.includes(code) && route.path !== `room/${code}`,
    );
    // A newer challenge does not take the place of one that is being read.
    return open.find(({ code }) => code === shownCode) ?? open[0];
  });
  $effect(() => {
    shownCode = challenge?.code;
  });

  function accept(code: string) {
    answered.push(code);
    navigate(`room/${code}`);
  }

  function decline(code: string) {
    answered.push(code);
    // A challenge that could not be declined shows again.
    act(`DELETE challenges/${code}`).catch(
      () => (answered = answered.filter((one) => one !== code)),
    );
  }
</script>

{#if challenge}
  {#key challenge.code}<ChallengeCard {challenge} onaccept={accept} ondecline={decline} />{/key}
{/if}
