<!-- The seats of a party on one device. -->
<script lang="ts">
  import { MAX_WINS_OFFERED } from '../../features/play/modes';
  import { t as shared } from '../../lib/i18n';
  import Icon from '../../lib/ui/Icon.svelte';
  import Stepper from '../../lib/ui/Stepper.svelte';
  import { MAX_PEOPLE, MAX_SEATS, options } from './saved';
  import SeatCard from './SeatCard.svelte';
  import { hasFreeKeys, hasRivals, newCpu, newPerson, peopleOf } from './seats';
  import { t } from './text';

  const { onhelp }: { onhelp: () => void } = $props();

  const countPads = () => navigator.getGamepads?.().filter(Boolean).length ?? 0;
  let connected = $state(countPads());

  const seats = $derived(options.seats);
  const people = $derived(peopleOf(seats));
  const needed = $derived(
    people.length > 1 ? Math.max(...people.map(({ pad }) => (pad ?? -1) + 1)) : 0,
  );

  /** People sit before the CPUs. */
  function addPerson() {
    seats.splice(people.length, 0, newPerson(seats));
  }
</script>

<svelte:window
  ongamepadconnected={() => (connected = countPads())}
  ongamepaddisconnected={() => (connected = countPads())}
/>

<div class="column">
  <div class="row">
    <hgroup>
      <h1>{shared('mode.party')}</h1>
      <p class="soft">{shared('mode.party.about')}</p>
    </hgroup>
    <button class="button help" onclick={onhelp}>
      <Icon name="help" /><span>{shared('howToPlay')}</span>
    </button>
  </div>

  <div class="seats">
    {#each seats as seat, index (seat)}<SeatCard {index} />{/each}
    {#if seats.length < MAX_SEATS}
      <div class="free">
        {#if people.length < MAX_PEOPLE}
          <button class="button" onclick={addPerson}><Icon name="person" />{t('addPerson')}</button>
        {/if}
        <button class="button" onclick={() => seats.push(newCpu(seats))}>
          <Icon name="plus" />{t('addCpu')}
        </button>
      </div>
    {/if}
  </div>

  <div class="card start">
    <div class="notes small" role="status">
      {#if !hasRivals(seats)}<p class="warning">{t('oneTeam')}</p>{/if}
      {#if connected < needed}<p class="warning">{t('padsMissing', { count: needed })}</p>{/if}
      {#if !hasFreeKeys(seats)}<p class="soft">{t('halves')}</p>{/if}
    </div>
    <Stepper label={shared('winsNeeded')} max={MAX_WINS_OFFERED} bind:value={options.firstTo} />
    {#if hasRivals(seats)}
      <a class="button primary" href="party?mode=play"><Icon name="play" />{shared('start')}</a>
    {:else}
      <button class="button primary" disabled><Icon name="play" />{shared('start')}</button>
    {/if}
  </div>
  <p class="soft small">{t('online')}</p>
</div>

<style>
  .help {
    flex: none;
  }

  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: var(--space-4) var(--space-3);
  }

  .free {
    display: grid;
    gap: var(--space-3);
    align-content: center;
    padding: var(--space-4);
    border: 3px dashed var(--line);
    border-radius: var(--radius-l);
  }

  .start {
    position: sticky;
    bottom: var(--space-3);
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 17rem 14rem;
    gap: var(--space-2) var(--space-5);
    align-items: center;
    padding: var(--space-3) var(--space-4);
  }

  .notes {
    display: grid;
    gap: var(--space-1);
  }

  @media (width < 52rem) {
    .help {
      padding: 0;
    }

    .help span {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
      white-space: nowrap;
    }

    .start {
      grid-template-columns: minmax(0, 1fr);
      padding-top: var(--space-1);
    }
  }

  @media (height < 32rem) {
    .start {
      position: static;
    }
  }
</style>
