<!-- The host's control over who is in a private room. -->
<script lang="ts">
  import ConfirmButton from '../../lib/ui/ConfirmButton.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import type { RoomConnection } from './roomConnection.svelte';
  import { takenSeats } from './seats';
  import { t } from './text';

  const { connection }: { connection: RoomConnection } = $props();

  const { room, names } = $derived(connection);
  const others = $derived(
    takenSeats(room).filter((seat) => seat !== connection.seat && !room.seats[seat]?.cpu),
  );
  /** The switch shows a change at once. */
  let isLocked = $derived(room.isLocked);
</script>

<Switch
  label={t('lock')}
  bind:checked={
    () => isLocked, (now) => connection.send({ type: 'lock', isLocked: (isLocked = now) })
  }
/>
{#if others.length > 0}
  <details>
    <summary>{t('sendOut')}</summary>
    <ul class="stack">
      <!-- A question about one person must not be answered for the next in their seat. -->
      {#each others as seat (`${seat} ${names[seat]}`)}
        <li class="row">
          <bdi><Name text={names[seat]} /></bdi>
          <ConfirmButton
            label={t('sendOut.action')}
            warning={t('sendOut.warning', { name: names[seat] ?? '' })}
            onclick={() => connection.send({ type: 'remove', seat })}
          />
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  bdi {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
