<!-- A real-time game's page. It shows the menu, or the mode that the address names. -->
<script lang="ts">
  import type { Mode } from '$generated/types/Mode';
  import type { ComponentProps, Snippet } from 'svelte';
  import { getGame } from '../shell/games';
  import LoadFailed from '../../lib/ui/LoadFailed.svelte';
  import Page from '../shell/Page.svelte';
  import { route } from '../../lib/router/router.svelte';
  import { notePlayed } from '../shell/saved';
  import ModeMenu from './ModeMenu.svelte';
  import { MODE_KINDS, modeOf } from '../play/modes';

  interface Props extends ComponentProps<typeof ModeMenu> {
    /** The rules that a new private room starts with. */
    roomRules: unknown;
    play: Snippet<[Mode]>;
  }
  let { game, choices = $bindable(), roomRules, play, ...menu }: Props = $props();

  const name = $derived(route.query.get('mode') ?? '');
  const kind = $derived(MODE_KINDS.find((known) => known === name));

  const from = $derived(route.query.get('from'));
  const isTrial = $derived(Object.hasOwn(getGame(game).trials ?? {}, name));

  $effect(() => {
    // A run of stages notes each stage that it reaches.
    if (isTrial || (kind && kind !== 'watch' && kind !== 'stages'))
      notePlayed(game, `mode=${name}`);
  });

  /** A match reads its mode again at each restart, so a rematch has the level of that moment. */
  const againstCpu = (level: () => number): Mode => ({
    kind: 'free',
    firstTo: choices.firstTo,
    get level() {
      return level();
    },
  });
</script>

{#snippet meanwhile(level: () => number)}{@render play(againstCpu(level))}{/snippet}

{#key `${name} ${from}`}
  {#if kind}
    {@render play(modeOf(kind, choices, from))}
  {:else if isTrial}
    {@render play({ kind: 'trial', name })}
  {:else if name === 'quick' || name === 'room'}
    {const options = $derived({ rules: roomRules, firstTo: choices.firstTo, isListed: false })}
    {#await import('../online/EnterRoom.svelte') then { default: EnterRoom }}
      <EnterRoom {game} options={name === 'room' ? options : undefined} {meanwhile} />
    {:catch}
      <Page><LoadFailed /></Page>
    {/await}
  {:else}
    <Page><ModeMenu {game} bind:choices {...menu} /></Page>
  {/if}
{/key}
