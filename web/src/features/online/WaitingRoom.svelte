<!-- A private room before its match: the invitation, the seats and the rules. -->
<script lang="ts">
  import type { RoomOptions } from '$generated/types/RoomOptions';
  import type { Snippet } from 'svelte';
  import { me } from '../../lib/net/me.svelte';
  import { getGame } from '../shell/games';
  import { t as shared } from '../../lib/i18n';
  import CopyField from '../../lib/net/CopyField.svelte';
  import Form from '../../lib/net/Form.svelte';
  import { settings } from '../../lib/storage/settings';
  import NameField from '../../lib/ui/NameField.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import Emotes from './Emotes.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import { t } from './text';

  interface Props {
    game: string;
    connection: RoomConnection;
    /** The text for a player who is ready. */
    waitingText: string;
    seats: Snippet;
    /** The player who chooses the options sees `editor`, and the others see `summary`. */
    editor: Snippet<[RoomOptions, configure: (change: Partial<RoomOptions>) => void]>;
    summary: Snippet<[RoomOptions]>;
    onleave: () => void;
  }
  const { game, connection, waitingText, seats, editor, summary, onleave }: Props = $props();

  const room = $derived(connection.room);
  const own = $derived(room.seats[connection.seat ?? -1]);
  const agreed = $derived(JSON.stringify(room.options));
  /** A change shows at once, so that a second click builds on the first. */
  let options: RoomOptions = $derived(JSON.parse(agreed));

  function configure(change: Partial<RoomOptions>) {
    options = { ...options, ...change };
    connection.socket.sendMessage({ type: 'configure', options });
  }
</script>

<div class="column">
  <h1>{getGame(game).title()} · {shared('privateRoom')}</h1>
  <div class="columns">
    <section class="card panel table">
      {@render seats()}
      {#if own?.ready}
        <p class="waiting soft">{waitingText}</p>
      {:else if own || room.seats.includes(null)}
        <Form label={t(own ? 'ready' : 'sitDown')} onsubmit={() => connection.ready('reset')}>
          {#if !me.registered}<NameField label={shared('name')} bind:value={settings.name} />{/if}
        </Form>
      {:else}
        <p class="waiting soft">{t('watching')}</p>
      {/if}
      <p class="soft small">{t(options.isListed ? 'publicity' : 'privacy')}</p>
      {#if own}<Emotes onsay={(emote) => connection.emote(emote)} />{/if}
      <div class="row">
        <span class="soft small">{shared('watchers', { count: room.watchers })}</span>
        <button class="button" onclick={() => onleave()}>{t('leave')}</button>
      </div>
    </section>

    <section class={['card panel', { urgent: own && room.seats.filter(Boolean).length === 1 }]}>
      <div class="row">
        <h2>{shared('roomCode')}</h2>
        <strong class="code">{room.code}</strong>
      </div>
      <p class="soft small">{t('invite')}</p>
      <CopyField label={t('roomLink')} text={new URL(`room/${room.code}`, document.baseURI).href} />
    </section>

    <section class="card panel">
      <h2>{shared('rules')}</h2>
      {#if connection.seat === room.chooser}
        {@render editor(options, configure)}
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
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-4);
  }

  .table {
    grid-row: span 2;
    gap: var(--space-4);
    align-content: space-between;
    padding-top: var(--space-5);
  }

  .waiting {
    padding-block: var(--space-3);
    text-align: center;
  }

  .code {
    color: var(--accent-text);
    font-size: 2rem;
    letter-spacing: 0.08em;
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
