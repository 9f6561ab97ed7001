<!-- All that surrounds an online match in any game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { jingles } from '../../lib/audio/jingles';
  import { t as shared } from '../../lib/i18n';
  import { actionOf, COMMANDS } from '../../lib/input/bindings';
  import { Controls } from '../../lib/input/controls';
  import { ENDING_MS } from '../play/clock';
  import Countdown from '../play/Countdown.svelte';
  import type { Kit } from '../play/kit';
  import Table from '../play/Table.svelte';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import { emoteOf } from './Emotes.svelte';
  import MatchResult from './MatchResult.svelte';
  import RoomMenu from './RoomMenu.svelte';
  import { t } from './text';
  import type { Visit } from './visit.svelte';

  const props: { kit: Kit; visit: Visit; onleave: (to?: string) => void } = $props();
  const { kit, visit, onleave } = untrack(() => props);
  const { stay } = visit;

  const COUNT_MS = 800;

  let dialog: 'menu' | 'result' | undefined = $state();

  const phase = $derived(visit.phase);
  const count = $derived(phase?.kind === 'countdown' ? Math.ceil(phase.msLeft / COUNT_MS) : 0);
  const isRunning = $derived(phase?.kind === 'countdown' || phase?.kind === 'playing');
  const isPlayer = $derived(stay.seat !== null);
  const isOver = $derived(stay.room.phase === 'over');

  const controls = new Controls({
    bindings: kit.bindings,
    isShared: false,
    onKey: ({ key }, down, time) => visit.key(key, down, time),
    onCommand: (command) => {
      if (command === 'again' && dialog === 'result' && isPlayer) stay.sayReady('reset');
      if (command === 'pause' && !dialog) dialog = 'menu';
      return command === 'pause' && dialog === 'menu';
    },
  });
  $effect(() => controls.attach());

  $effect(() => {
    if (visit.winner === undefined) return;
    (visit.winner === 0 || !untrack(() => isPlayer) ? jingles.win : jingles.lose)();
  });

  $effect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => (dialog = 'result'), ENDING_MS);
    return () => {
      clearTimeout(timer);
      dialog = undefined;
    };
  });

  function onkeydown(event: KeyboardEvent) {
    const emote = emoteOf(event);
    if (!emote || actionOf(kit.bindings().solo, event.code)) return;
    stay.emote(emote);
    if (dialog === 'menu') dialog = undefined;
  }
</script>

<svelte:window {onkeydown} />

<Table
  {kit}
  show={visit}
  caption={shared('firstTo', { wins: stay.room.goal })}
  aside={visit.roundTrip === null ? undefined : `${Math.round(visit.roundTrip)} ms`}
  goal={stay.room.goal}
  {controls}
  unusedActions={[...COMMANDS]}
  isCovered={phase?.kind === 'paused'}
>
  {#snippet buttons()}
    <IconButton icon="menu" label={t('menu')} onclick={() => (dialog = 'menu')} />
  {/snippet}

  {#if isRunning}<Countdown {count} />{/if}
  {#if phase?.kind === 'paused'}
    {const name = $derived(visit.seats[visit.order[phase.seat] ?? 0]?.name ?? '')}
    <div class="card panel paused">
      <h2 role="status">{t('pausedFor', { name })}</h2>
      <p class="soft">{t('forfeitsIn', { seconds: Math.ceil(phase.msLeft / 1000) })}</p>
    </div>
  {/if}

  {#if dialog === 'result'}
    <MatchResult {kit} {visit} {onleave} />
  {:else if dialog === 'menu'}
    <RoomMenu
      {stay}
      facts={[
        kit.describeRules(stay.room.options.rules),
        visit.roundTrip !== null && t('ping', { ms: Math.round(visit.roundTrip) }),
      ]}
      leaveLabel={t('forfeit')}
      onclose={() => (dialog = undefined)}
      {onleave}
    />
  {/if}
</Table>

<style>
  .paused {
    position: absolute;
    top: 50%;
    left: 50%;
    z-index: 3;
    width: min(90%, 24rem);
    text-align: center;
    translate: -50% -50%;
  }
</style>
