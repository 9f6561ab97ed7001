<!-- A party's match on one device, with its input, countdown, pause menu and result. -->
<script lang="ts">
  import type { Mode } from '$generated/types/Mode';
  import { PartyMatch } from '$generated/wasm/asobiba_wasm_party';
  import { onDestroy, untrack } from 'svelte';
  import type { FrameView } from '../../features/play/boardSource.svelte';
  import Countdown from '../../features/play/Countdown.svelte';
  import Interruptions from '../../features/play/Interruptions.svelte';
  import { Aims, isAimKey, withAimKeys } from '../../features/play/party/aims.svelte';
  import PartyView from '../../features/play/party/PartyView.svelte';
  import { seatUi, seatUis } from '../../features/play/party/seatUi';
  import PauseMenu from '../../features/play/PauseMenu.svelte';
  import { Recorder } from '../../features/play/recorder.svelte';
  import { LocalSession } from '../../features/play/session.svelte';
  import { jingles } from '../../lib/audio/jingles';
  import { t as shared } from '../../lib/i18n';
  import type { Command } from '../../lib/input/bindings';
  import { Controls } from '../../lib/input/controls';
  import IconButton from '../../lib/ui/IconButton.svelte';
  import { isWaitingForInputPause } from '../../lib/ui/inputPause';
  import Result from './Result.svelte';
  import { options } from './saved';
  import { peopleOf, personName, seatingOf } from './seats';
  import { t } from './text';

  const { onhelp }: { onhelp: () => void } = $props();

  const FAST = 4;

  const { seats, firstTo } = $state.snapshot(options);
  const mode: Mode = { kind: 'party', levels: seats.map(({ level }) => level), firstTo };
  const nameOf = (seat: number) => personName(seats, seat);
  const recorder = new Recorder('party', mode, 'party', nameOf);

  let match: PartyMatch;
  const session = new LocalSession<FrameView, unknown, Record<string, unknown>>({
    game: 'party',
    createMatch: (config, seed) => (match = new PartyMatch(config, seed)),
    get config() {
      return {
        mode,
        rules: Object.fromEntries(seatUis().map((ui) => [ui.game, ui.chosenRules()])),
        seat: {},
        seats: seats.map(({ game, team, handicap }) => {
          return { ...Object(seatUi(game).seat?.()), game, team, handicap };
        }),
      };
    },
    hasCountdown: true,
    recorder,
    nameOf,
  });
  onDestroy(() => session.dispose());

  const aims = new Aims(session);
  aims.connect(
    () => session.phase === 'playing',
    (seat, targeting) => match.aim(seat, targeting),
  );

  const seating = seatingOf(seats);
  const controls = new Controls({
    bindings: (seat) => withAimKeys(seatUi(seats[seat]?.game).bindings()),
    seating,
    onKey(target, down, time) {
      if (!isAimKey(target.key)) session.key(target, down, time);
      else if (down) aims.press(target.seat, target.key);
    },
    onCommand,
  });
  session.heldKeys = () => controls.held().filter(({ key }) => !isAimKey(key));
  $effect(() => controls.attach());

  const sitters = seats.map(({ handicap }, seat) => ({ number: seat + 1, handicap }));
  const caption = $derived(shared('firstTo', { wins: firstTo }));
  const warning = $derived(session.standing.isOver ? undefined : shared('ask.match'));
  const retry = () => session.restart({ samePieces: false });

  function onCommand(command: Command): boolean {
    // The game ignores keys while the settings or the help are open on top of the pause menu.
    if (document.querySelectorAll('dialog[open]').length > 1 || command === 'undo') return false;
    // No key clears the result before everyone has seen it.
    const isSeen = session.phase === 'result' && !isWaitingForInputPause();
    if (command === 'again' && (!isSeen || seating)) return false;
    if (command !== 'pause' && isSeen) retry();
    else if (command === 'pause' && session.phase === 'paused') session.resume();
    else session.pause();
    return true;
  }

  const canHurry = $derived(aims.watch.isFree && session.winner === undefined);
  $effect(() => {
    if (!canHurry) session.speed = 1;
  });

  const hasEnded = $derived(session.phase === 'ending');
  $effect(() => {
    if (!hasEnded) return;
    const hasWon = untrack(() => aims.watch.own.some((seat) => session.crowd[seat]?.place === 1));
    (hasWon ? jingles.win : jingles.lose)();
  });
</script>

<PartyView
  boards={session}
  {aims}
  {sitters}
  {caption}
  goal={firstTo}
  {controls}
  keySeats={seating?.keys}
>
  {#snippet buttons()}
    {#if canHurry}
      <button
        class={['button round', { on: session.speed > 1 }]}
        aria-label="{t('fastForward')} ×{FAST}"
        title={t('fastForward')}
        aria-pressed={session.speed > 1}
        onclick={() => (session.speed = session.speed > 1 ? 1 : FAST)}
      >
        ×{FAST}
      </button>
    {/if}
    <IconButton icon="pause" label={shared('pause')} onclick={() => session.pause()} />
  {/snippet}

  {#if session.phase === 'countdown' || session.phase === 'playing'}
    <Countdown count={session.count} />
  {:else if session.phase === 'paused'}
    <PauseMenu
      menuHref="party"
      retryLabel={shared('startOver')}
      ignoresStrayInput={peopleOf(seats).length > 1 && controls.usedPads.size > 0}
      retryWarning={warning}
      quitWarning={warning}
      onresume={() => session.resume()}
      onretry={retry}
      {onhelp}
    />
  {:else if session.phase === 'result'}
    <Result {session} {recorder} onretry={retry} />
  {/if}
</PartyView>

<Interruptions {session} {controls} {caption} {warning} />

<style>
  .on {
    --edge: var(--outline);
    background: var(--yellow);
    color: var(--outline);
  }
</style>
