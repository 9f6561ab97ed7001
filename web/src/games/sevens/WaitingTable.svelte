<!-- A private table before its first game. -->
<script lang="ts">
  import type { RoomOptions } from '$generated/types/RoomOptions';
  import type { Rules } from '$generated/types/sevens/Rules';

  import type { RoomConnection } from '../../features/online/roomConnection.svelte';
  import { t as online } from '../../features/online/text';
  import WaitingRoom from '../../features/online/WaitingRoom.svelte';
  import Avatar from '../../lib/ui/Avatar.svelte';
  import Name from '../../lib/ui/Name.svelte';
  import Bubble from '../../features/play/Bubble.svelte';
  import { rival } from '../../features/play/names';
  import CpuPicker from './CpuPicker.svelte';
  import TableEditor from './TableEditor.svelte';
  import { describeRules, t } from './text';

  const { connection, onleave }: { connection: RoomConnection; onleave: () => void } = $props();

  const people = $derived(connection.room.seats.filter(Boolean).length);
  const freeSeats = $derived(
    [...connection.room.seats.keys()].filter((seat) => !connection.room.seats[seat]),
  );
  const rulesOf = (options: RoomOptions) => options.rules as Rules;
</script>

<WaitingRoom game="sevens" {connection} waitingText={t('waitingForAll')} {onleave}>
  {#snippet seats()}
    <ul>
      {#each connection.room.seats as seat, number (number)}
        {const cpu = $derived(connection.room.options.table?.cpus[freeSeats.indexOf(number)])}
        <li>
          <div class={['face', { free: !seat }]}>
            <Avatar level={cpu ?? null} isBot={seat?.isBot} avatar={seat?.avatar} seat={number} />
          </div>
          <Bubble text={connection.says(number)} />
          {#if seat}
            <bdi><Name text={connection.names[number]} /></bdi>
            <span class="soft small">
              {[number === connection.seat && online('you'), connection.noteOf(number)]
                .filter(Boolean)
                .join(' · ')}
            </span>
            <p class="small">
              {#if seat.ready}<mark>{online('isReady')}</mark>
              {:else}{connection.describeUnready(number)}{/if}
            </p>
          {:else}
            <bdi>{online('freeSeat')}</bdi>
            <span class="soft small">{t('cpuSeat', { name: rival(cpu ?? 1).name })}</span>
          {/if}
        </li>
      {/each}
    </ul>
    <p class="soft small advice">{t('startsWhenReady')}</p>
  {/snippet}

  {#snippet editor(options, configure)}
    {#if options.table}
      {const table = $derived(options.table)}

      <TableEditor choices={{ rules: options.rules, table }} {people} onchange={configure} />
      {#if freeSeats.length > 0}
        <details>
          <summary>{t('castOnline')}</summary>
          <CpuPicker
            cpus={table.cpus}
            seats={freeSeats.length}
            onchange={(cpus) => configure({ table: { ...table, cpus } })}
          />
        </details>
      {/if}
    {/if}
  {/snippet}

  {#snippet summary(options)}
    {describeRules(rulesOf(options))} · {t('summary.games', { games: options.table?.games ?? 1 })} ·
    {t('summary.turn', { seconds: options.table?.turnSeconds ?? 0 })}
  {/snippet}
</WaitingRoom>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4) 0;
    justify-content: center;
    text-align: center;
  }

  li {
    --bubble-size: min(1rem, 3.1vw);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    width: 33%;
  }

  ul:has(> :nth-child(4):last-child) li {
    width: 45%;
  }

  .face {
    width: 4.5rem;
    margin: 0 auto var(--space-1);
  }

  .free {
    opacity: 0.45;
  }

  bdi {
    padding-inline: 2px;
    font-size: min(1rem, 3.6vw);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .advice {
    text-align: center;
  }
</style>
