<!-- Lets the organiser set or correct a pairing's result, or have it played again. -->
<script lang="ts">
  import type { EventPairing } from '$generated/types/EventPairing';
  import type { PairingResult } from '$generated/types/PairingResult';
  import { untrack } from 'svelte';
  import ConfirmButton from '../../../lib/ui/ConfirmButton.svelte';
  import Dialog from '../../../lib/ui/Dialog.svelte';
  import Icon from '../../../lib/ui/Icon.svelte';
  import Name from '../../../lib/ui/Name.svelte';
  import { placeName } from '../../play/party/text';
  import type { LiveEvent } from '../event.svelte';
  import { formatResult, isLive } from '../results';
  import { pairingTitle, t } from '../text';
  import { Action } from './action.svelte';
  import { readScore } from './readScore';

  const {
    event,
    pairing,
    onclose,
  }: { event: LiveEvent; pairing: EventPairing; onclose: () => void } = $props();

  const action = new Action();
  const { head } = $derived(event);
  const { numbers } = $derived(pairing);

  let winner = $state(untrack(() => pairing.winner));
  const places = $state(
    untrack(() => (pairing.decision ? [...pairing.places] : numbers.map((_, at) => at + 1))),
  );
  /** What the organiser has typed in a race, by index. The other scores stay as they are. */
  const typed: Record<number, string> = $state({});
  const scores = $derived(
    pairing.scores.map((score, at) =>
      at in typed ? readScore(typed[at] ?? '', head.isTimed) : score,
    ),
  );

  const result = $derived.by((): PairingResult | undefined => {
    if (head.trial) return scores.every((score) => score !== undefined) ? { scores } : undefined;
    if (head.table) return { places };
    return winner === null ? undefined : { winner };
  });

  async function save(body: PairingResult | undefined) {
    if (await action.run(() => event.request(`PUT /pairings/${pairing.id}`, body))) onclose();
  }
</script>

<Dialog title={pairingTitle(head, pairing)} oncancel={onclose}>
  <fieldset class="stack">
    <legend class="soft">
      {t(
        head.trial
          ? head.isTimed
            ? 'enterTimes'
            : 'enterScores'
          : head.table
            ? 'enterPlaces'
            : 'whoWon',
      )}
    </legend>
    {#each numbers as player, at (player)}
      {const score = $derived(pairing.scores[at] ?? null)}
      <label class={['row', { pick: !head.trial && !head.table }]}>
        <bdi><Name text={event.nameOf(player)} /></bdi>
        {#if head.trial}
          {#if pairing.records[at]}
            <a class="button round" href="r/{pairing.records[at]}" aria-label={t('watch')}>
              <Icon name="play" />
            </a>
          {/if}
          <input
            class="field"
            autocomplete="off"
            aria-invalid={scores[at] === undefined}
            value={typed[at] ?? (score === null ? '' : formatResult(head, score))}
            oninput={({ currentTarget }) => (typed[at] = currentTarget.value)}
          />
        {:else if head.table}
          <select class="field" bind:value={places[at]}>
            {#each { length: pairing.seats }, place}<option value={place + 1}>
                {placeName(place + 1)}
              </option>{/each}
            <option value={null}>{t('absent')}</option>
          </select>
        {:else}
          <input class="cover" type="radio" name="winner" value={at} bind:group={winner} />
          {#if winner === at}<Icon name="trophy" />{/if}
        {/if}
      </label>
    {/each}
  </fieldset>
  {#if !pairing.decision && pairing.hasBegun}<p class="soft small">{t('endsMatch')}</p>{/if}
  {#if head.trial && !result}<p class="warning" role="alert">
      {t(head.isTimed ? 'badTime' : 'badScore')}
    </p>{/if}
  {#if action.error}<p class="warning" role="alert">{action.error}</p>{/if}
  <div class="result-actions">
    <button class="button primary" disabled={!result} onclick={() => save(result)}>
      {t('saveResult')}
    </button>
  </div>
  <div class="buttons">
    {#if isLive(pairing)}
      <a class="button" href="room/{pairing.room}?event={head.code}">
        <Icon name="eye" />{t('watch')}
      </a>
    {:else if pairing.match}
      <a class="button" href="m/{pairing.match}"><Icon name="play" />{t('watch')}</a>
    {/if}
    {#if pairing.decision || pairing.hasBegun}
      <ConfirmButton
        label={t('playAgain')}
        icon="retry"
        warning={t('playAgain.warning')}
        onclick={() => save({})}
      />
    {/if}
  </div>
</Dialog>

<style>
  fieldset {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  legend {
    margin-bottom: var(--space-2);
  }

  bdi {
    flex: 1;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .field {
    width: 8.5rem;
  }

  [aria-invalid='true'] {
    border-color: var(--accent);
  }

  .pick {
    position: relative;
    min-height: 3.25rem;
    padding: 0 var(--space-4);
    border: 2px solid var(--line);
    border-radius: var(--radius-pill);
    font-size: var(--text-l);
  }

  .pick:has(:checked) {
    border-color: var(--outline);
    background: var(--yellow);
    color: var(--outline);
  }
</style>
