<!-- A run of a real-time game's trial on the race's seed. It cannot be paused. -->
<script lang="ts">
  import type { Mode } from '$generated/types/Mode';
  import { onDestroy, untrack } from 'svelte';
  import { jingles } from '../../../lib/audio/jingles';
  import { COMMANDS } from '../../../lib/input/bindings';
  import { Controls } from '../../../lib/input/controls';
  import type { FrameView } from '../../play/boardSource.svelte';
  import Countdown from '../../play/Countdown.svelte';
  import type { GameUi } from '../../play/gameUi';
  import MatchView from '../../play/MatchView.svelte';
  import type { LocalSession, RoundKeeper } from '../../play/session.svelte';
  import Toast from '../../play/Toast.svelte';
  import { getGame } from '../../shell/games';
  import { t } from '../text';
  import type { RaceProps } from './raceScreen';

  interface Props extends RaceProps {
    ui: GameUi;
    start: (mode: Mode, keeper: RoundKeeper) => LocalSession<FrameView, unknown, unknown>;
  }
  const props: Props = $props();
  const { ui, trial, deal, start, onfinish } = untrack(() => props);

  const isTimed = getGame(ui.game).trials?.[trial]?.isRace;
  let hasRestarted = $state(false);

  const session = start(
    { kind: 'trial', name: trial },
    {
      begin: () => Promise.resolve(deal),
      checkTime: () => undefined,
      keep(record, { outcome, seats }) {
        if (!outcome) return;
        const counts = !isTimed || seats[0]?.time !== null;
        (counts ? jingles.win : jingles.lose)();
        hasRestarted = !counts;
        queueMicrotask(() => (counts ? onfinish(record) : session.restart({ samePieces: true })));
      },
    },
  );
  onDestroy(() => session.dispose());

  const controls = new Controls({
    bindings: ui.bindings,
    onKey: (target, down, time) => session.key(target, down, time),
    onCommand: () => false,
  });
  session.heldKeys = () => controls.held();
  $effect(() => controls.attach());
</script>

<MatchView
  {ui}
  boards={session}
  caption={props.title}
  aside={props.timeLeft}
  {controls}
  unusedActions={[...COMMANDS]}
  buttons={props.buttons}
>
  <Countdown count={session.count} />
  {#if hasRestarted && session.phase === 'countdown'}<Toast>{t('runAgain')}</Toast>{/if}
</MatchView>
