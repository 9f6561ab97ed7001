<!-- Asks a player who has logged in whether what was played here as a guest is theirs. -->
<script lang="ts">
  import Form from '../../../lib/net/Form.svelte';
  import { watch } from '../../../lib/net/outbox/watch.svelte';
  import { t } from '../text';
  import {
    declineGuestThings,
    guestThings,
    hasDeclinedGuestThings,
    takeGuestThings,
  } from './guest';

  const things = watch(guestThings);
  let answer: 'taken' | 'declined' | undefined = $state(
    hasDeclinedGuestThings() ? 'declined' : undefined,
  );

  async function take() {
    await takeGuestThings();
    answer = 'taken';
  }

  function decline() {
    declineGuestThings();
    answer = 'declined';
  }
</script>

{#if answer === 'taken'}
  <p class="card panel" role="status">{t('offer.taken')}</p>
{:else if !answer && things.current}
  {const { rounds, onlineRounds, hasSaves } = $derived(things.current)}
  <section class="card panel">
    <h2>{t('offer.title')}</h2>
    <p>{t('offer.advice')}</p>
    <ul>
      {#if rounds}<li>{t('offer.rounds', { count: rounds })}</li>{/if}
      {#if onlineRounds}<li>{t('offer.onlineRounds', { count: onlineRounds })}</li>{/if}
      {#if hasSaves}<li>{t('offer.saves')}</li>{/if}
    </ul>
    <Form label={t('offer.take')} onsubmit={take} />
    <button class="button" onclick={decline}>{t('offer.decline')}</button>
  </section>
{/if}

<style>
  ul {
    padding-left: var(--space-5);
    font-weight: 600;
    list-style: disc;
  }
</style>
