<!-- One seat of the set-up: who sits there, their game, their team and their handicaps. -->
<script lang="ts">
  import HandicapEditor from '../../features/play/HandicapEditor.svelte';
  import HandicapTags from '../../features/play/HandicapTags.svelte';
  import { localAvatar, rival } from '../../features/play/names';
  import { seatUis } from '../../features/play/party/seatUi';
  import { t as party } from '../../features/play/party/text';
  import { teamColour, teamLetter, teamName, TEAMS } from '../../features/play/teams';
  import { getGame } from '../../features/shell/games';
  import { t as shared } from '../../lib/i18n';
  import { me } from '../../lib/net/me.svelte';
  import { MAX_NAME_LENGTH, settings } from '../../lib/storage/settings';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import { rivals } from '../../lib/ui/avatars';
  import Choice from '../../lib/ui/Choice.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import { MIN_SEATS, options, type Seat } from './saved';
  import { giveDevice, hasFreeKeys, PADS, peopleOf } from './seats';
  import { t } from './text';

  const { index }: { index: number } = $props();

  const seats = $derived(options.seats);
  const seat = $derived(seats[index]);
  const number = $derived(index + 1);
  let showsHandicap = $state(false);

  function rename(seat: Seat, typed: string) {
    // Text composed with an IME can exceed maxlength.
    (index === 0 ? settings : seat).name = typed.slice(0, MAX_NAME_LENGTH);
  }

  function chooseGame(seat: Seat, game: string) {
    seat.game = game as Seat['game'];
    if (!getGame(game).hasColours) seat.handicap.colours = null;
  }
</script>

{#if seat}
  <section
    class="card"
    aria-label={t('seat', { number })}
    style:--team={seat.team === null ? undefined : teamColour(seat.team)}
  >
    <div class="head">
      <div class="face"><Avatar level={seat.level} avatar={localAvatar(index)} /></div>
      {#if seat.level !== null}
        <select class="field" aria-label={shared('rival')} bind:value={seat.level}>
          {#each { length: rivals.length }, at}
            <option value={at + 1}>{t('cpu', { level: at + 1, name: rival(at + 1).name })}</option>
          {/each}
        </select>
      {:else if index === 0 && me.registered}
        <bdi>{me.registered.name}</bdi>
      {:else}
        <input
          class="field"
          aria-label={t('personName')}
          placeholder={t('player', { number })}
          maxlength={MAX_NAME_LENGTH}
          autocomplete="off"
          spellcheck="false"
          bind:value={() => (index === 0 ? settings : seat).name, (typed) => rename(seat, typed)}
        />
      {/if}
      {#if index > 0 && seats.length > MIN_SEATS}
        <IconButton
          icon="close"
          label={t('remove', { number })}
          onclick={() => seats.splice(index, 1)}
        />
      {/if}
    </div>

    <Choice
      label={shared('game')}
      options={seatUis().map(({ game }) => [game, getGame(game).title()])}
      bind:value={() => seat.game as string, (game) => chooseGame(seat, game)}
      isStacked
      isUnlabelled
    />

    <div class="pair">
      <select class="field" aria-label={party('team')} bind:value={seat.team}>
        <option value={null}>{teamName(null)}</option>
        {#each TEAMS as team (team)}
          <option value={team}>{teamLetter(team)} {teamName(team)}</option>
        {/each}
      </select>
      <button class="button" onclick={() => (showsHandicap = true)}>{party('handicap')}</button>
    </div>

    {#if seat.level === null && peopleOf(seats).length > 1}
      <select
        class="field"
        aria-label={shared('controls')}
        bind:value={() => seat.pad, (pad) => giveDevice(seats, seat, pad)}
      >
        <option value={null} disabled={!hasFreeKeys(seats, seat)}>{t('keys')}</option>
        {#each PADS as pad (pad)}<option value={pad}>{t('pad', { number: pad + 1 })}</option>{/each}
      </select>
    {/if}
    <HandicapTags handicap={seat.handicap} />
  </section>

  {#if showsHandicap}
    <Dialog title={party('handicap')} oncancel={() => (showsHandicap = false)}>
      <HandicapEditor
        handicap={seat.handicap}
        game={seat.game}
        onchange={(handicap) => (seat.handicap = handicap)}
      />
      <button class="button primary" onclick={() => (showsHandicap = false)}>{t('done')}</button>
    </Dialog>
  {/if}
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    align-content: start;
    padding: var(--space-3);
    border-color: var(--team, var(--line));
    box-shadow: 0 5px 0 var(--team, var(--line));
  }

  .head,
  .pair {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .face {
    flex: none;
    width: 2.8rem;
  }

  :is(.head, .pair) > .field,
  bdi {
    flex: 1;
    width: 0;
  }

  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }

  .field {
    padding-left: var(--space-3);
    font-size: var(--text-s);
    text-overflow: ellipsis;
  }

  /* A phone zooms in on a smaller text field. */
  input.field {
    font-size: var(--text-m);
  }

  .head select {
    padding-right: 1.6rem;
    background-position-x: right 0.6rem;
  }

  .pair .button {
    padding-inline: var(--space-3);
    font-size: var(--text-s);
  }
</style>
