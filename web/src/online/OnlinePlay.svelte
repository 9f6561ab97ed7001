<!-- All that surrounds an online match in any game. -->
<script lang="ts">
  import type { Emote } from '$generated/types/Emote';
  import { untrack } from 'svelte';
  import { jingles } from '../audio/jingles';
  import { t as shared } from '../i18n';
  import { actionOf, COMMANDS } from '../input/bindings';
  import { Controls } from '../input/controls';
  import Countdown from '../play/Countdown.svelte';
  import type { Kit } from '../play/kit';
  import Table from '../play/Table.svelte';
  import MuteButton from '../shell/MuteButton.svelte';
  import SettingsSheet from '../shell/SettingsSheet.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Emotes, { EMOTES } from './Emotes.svelte';
  import MatchResult from './MatchResult.svelte';
  import { t } from './text';
  import type { Visit } from './visit.svelte';

  const props: { kit: Kit; visit: Visit; onleave: (to?: string) => void } = $props();
  const { kit, visit, onleave } = untrack(() => props);

  const COUNT_MS = 800;
  const ENDING_MS = 1900;

  let dialog: 'menu' | 'settings' | 'result' | undefined = $state();

  const phase = $derived(visit.phase);
  const count = $derived(phase?.kind === 'countdown' ? Math.ceil(phase.msLeft / COUNT_MS) : 0);
  const isRunning = $derived(phase?.kind === 'countdown' || phase?.kind === 'playing');
  const isPlayer = $derived(visit.seat !== null);
  const isOver = $derived(visit.room.phase === 'over');

  const controls = new Controls({
    bindings: kit.bindings,
    isShared: false,
    onKey: ({ key }, down, time) => visit.key(key, down, time),
    onCommand: (command) => {
      if (command === 'again' && dialog === 'result' && isPlayer) visit.sayReady('reset');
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

  function say(emote: Emote) {
    visit.line.say({ type: 'emote', emote });
    if (dialog === 'menu') dialog = undefined;
  }

  function onkeydown({ code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    const emote = EMOTES.find((_, index) => code === `Digit${index + 1}`);
    const isTaken = actionOf(kit.bindings().solo, code) || ctrlKey || metaKey || altKey;
    if (emote && !repeat && !isTaken && dialog !== 'settings') say(emote);
  }
</script>

<svelte:window {onkeydown} />

<Table
  {kit}
  show={visit}
  caption={shared('firstTo', { wins: visit.room.goal })}
  goal={visit.room.goal}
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
    <MatchResult {visit} onsay={say} {onleave} />
  {:else if dialog === 'settings'}
    <SettingsSheet onclose={() => (dialog = undefined)} />
  {:else if dialog === 'menu'}
    <Dialog title={t('menu')} oncancel={() => (dialog = undefined)}>
      <p class="soft small">
        {[
          visit.room.isRated && t('rated'),
          kit.describeRules(visit.room.options.rules),
          shared('watchers', { count: visit.room.watchers }),
          visit.roundTrip !== null && t('ping', { ms: Math.round(visit.roundTrip) }),
        ]
          .filter(Boolean)
          .join(' · ')}
        <br />{t('noPause')}
      </p>
      <button class="button primary" onclick={() => (dialog = undefined)}>{t('backToGame')}</button>
      {#if isPlayer}<Emotes onsay={say} showsKeys />{/if}
      <div class="row">
        <button class="button wide" onclick={() => (dialog = 'settings')}>
          {shared('settings')}
        </button>
        <MuteButton />
      </div>
      <button class="button" onclick={() => onleave()}>
        {t(isPlayer && !isOver ? 'forfeit' : 'leave')}
      </button>
    </Dialog>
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

  .wide {
    flex: 1;
  }
</style>
