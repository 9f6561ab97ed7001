<!-- A private room before its match: the invitation, the seats and the rules. -->
<script lang="ts">
  import type { RoomOptions } from '$generated/types/RoomOptions';
  import type { Snippet } from 'svelte';
  import { getGame } from '../shell/games';
  import { t as shared } from '../../lib/i18n';
  import Switch from '../../lib/ui/Switch.svelte';
  import BringBot from './bots/BringBot.svelte';
  import { t as bots } from './bots/text';
  import ChallengeStatus from './challenges/ChallengeStatus.svelte';
  import { t as challenges } from './challenges/text';
  import Emotes from './Emotes.svelte';
  import GameChanger from './GameChanger.svelte';
  import HostTools from './HostTools.svelte';
  import Invitation from './Invitation.svelte';
  import RoomPeople from './people/RoomPeople.svelte';
  import Refusal from './Refusal.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import { countPeople, hasFreeSeat } from './seats';
  import SitForm from './SitForm.svelte';
  import { t } from './text';

  type Configure = (change: Partial<RoomOptions>) => void;

  interface Props {
    game: string;
    connection: RoomConnection;
    /** The text for a player who is ready. */
    waitingText: string;
    seats: Snippet<[RoomOptions, Configure]>;
    /** The player who chooses the options sees `editor`, and the others see `summary`. */
    editor: Snippet<[RoomOptions, Configure]>;
    summary: Snippet<[RoomOptions]>;
    onleave: () => void;
  }
  const { game, connection, waitingText, seats, editor, summary, onleave }: Props = $props();

  const { room, own } = $derived(connection);
  const isAlone = $derived(own && countPeople(room) === 1);
  const agreed = $derived(JSON.stringify(room.options));
  /** The host's latest changes. They show at once, so that a second click builds on the first. */
  let sent = $state.raw({ changes: [] as string[], refusals: 0 });
  /** The last change stands until the room refuses one, or has options that no change led to. */
  const options: RoomOptions = $derived.by(() => {
    const isBehind = sent.refusals === connection.refusals && sent.changes.includes(agreed);
    return JSON.parse((isBehind && sent.changes.at(-1)) || agreed);
  });

  const allowsBots = $derived(options.allowsBots ?? !options.isOpen);
  const title = $derived.by(() => {
    if (room.challenge === 'pending') return challenges('title');
    return options.isOpen ? t('openRoom') : shared('privateRoom');
  });

  function configure(change: Partial<RoomOptions>) {
    const wanted = { ...options, ...change };
    const earlier = JSON.stringify(options) === agreed ? [agreed] : sent.changes;
    sent = { changes: [...earlier, JSON.stringify(wanted)], refusals: connection.refusals };
    connection.send({ type: 'configure', options: wanted });
  }
</script>

<div class="column">
  <h1>{getGame(game).title()} · {title}</h1>
  {#if room.challenge && own}<ChallengeStatus {connection} />{/if}
  <div class="columns">
    <section class={['card panel table', { long: room.seats.length > 4 }]}>
      {@render seats(options, configure)}
      <Refusal {connection} />
      {#if own?.ready}
        <p class="waiting soft" role="status">{waitingText}</p>
        <button class="button" onclick={() => connection.sendReady(null)}>{t('unready')}</button>
      {:else if own || hasFreeSeat(room)}
        <SitForm {connection} />
      {:else}
        <p class="waiting soft">{t('watching')}</p>
      {/if}
      <p class="soft small">{t(options.isListed ? 'publicity' : 'privacy')}</p>
      {#if own}<Emotes onsay={(emote) => connection.emote(emote)} />{/if}
      <div class="row">
        <span class="soft small">
          {#if room.watchers > 0}{shared('watchers', { count: room.watchers })}{/if}
        </span>
        <div class="buttons">
          <RoomPeople {connection} />
          <button class="button" onclick={() => onleave()}>{t('leave')}</button>
        </div>
      </div>
    </section>

    <section class={['card panel', { urgent: isAlone }]}>
      <Invitation
        title={shared('roomCode')}
        advice={t('invite')}
        code={room.code}
        path="room/{room.code}"
        message={t('invitation', { code: room.code })}
      />
      {#if connection.isHost}<HostTools {connection} />{/if}
      {#if allowsBots && hasFreeSeat(room)}<BringBot {game} to="room" code={room.code} />{/if}
    </section>

    <section class="card panel">
      <div class="row">
        <h2>{shared('rules')}</h2>
        {#if connection.isHost}<GameChanger {connection} />{/if}
      </div>
      {#if connection.isHost}
        {@render editor(options, configure)}
        <Switch
          label={t('open')}
          bind:checked={() => options.isOpen ?? false, (isOpen) => configure({ isOpen })}
        />
        <Switch
          label={bots('allow')}
          bind:checked={() => allowsBots, (allowsBots) => configure({ allowsBots })}
        />
        <Switch
          label={t('listed')}
          bind:checked={() => options.isListed, (isListed) => configure({ isListed })}
        />
      {:else}
        <p>{@render summary(options)}</p>
      {/if}
    </section>
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-rows: auto 1fr;
    grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    gap: var(--space-4);
  }

  .table {
    grid-row: span 2;
    gap: var(--space-4);
    padding-top: var(--space-5);
  }

  /* The button stays in reach below many seats. */
  .long > :global(form) {
    display: contents;
  }

  .long > :global(form > .primary) {
    position: sticky;
    bottom: var(--space-3);
    z-index: 2;
  }

  .waiting {
    padding-block: var(--space-3);
    text-align: center;
  }

  @media (width < 50rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }

    /* A player who is alone in the room sees the invitation first. */
    .urgent {
      order: -1;
    }
  }
</style>
