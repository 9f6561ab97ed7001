<!-- The button that reports or blocks the others whom a room's seats show. -->
<script lang="ts">
  import type { RoomConnection } from '../roomConnection.svelte';
  import PeopleButton from './PeopleButton.svelte';
  import type { Person } from './person';

  const { connection, isLabelled }: { connection: RoomConnection; isLabelled?: boolean } = $props();

  const { room, names } = $derived(connection);
  const people = $derived(
    room.seats.flatMap((shown, seat): Person[] =>
      shown?.cpu === null && seat !== connection.seat
        ? [{ player: { type: 'room', code: room.code, seat }, name: names[seat] ?? '' }]
        : [],
    ),
  );
</script>

<PeopleButton {people} {isLabelled} />
