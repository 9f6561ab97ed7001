<!-- The avatar of an event's player. -->
<script lang="ts">
  import Avatar from '../../lib/ui/Avatar.svelte';
  import type { Mood } from '../../lib/ui/avatars';
  import type { LiveEvent } from './event.svelte';

  const { event, player, mood }: { event: LiveEvent; player: number; mood?: Mood } = $props();
  const row = $derived(event.rowOf(player));
</script>

<span>
  <Avatar level={row?.cpu ?? null} isBot={row?.isBot} seat={player} avatar={row?.avatar} {mood} />
</span>

<style>
  span {
    display: block;
    flex: none;
    width: var(--face, 2em);
  }
</style>
