<!-- An endgame with open hands. The others answer each move with their best defence. -->
<script lang="ts">
  import type { View } from '$generated/types/sevens/View';
  import { SevensEndgame } from '$generated/wasm/asobiba_wasm_sevens';
  import { untrack } from 'svelte';
  import { rival } from '../../../features/play/names';
  import type { RetryScreenProps } from '../../../features/study/adapter';
  import { AttemptState } from '../../../features/study/exercise/attempt.svelte';
  import TaskPanel from '../../../features/study/exercise/TaskPanel.svelte';
  import { me } from '../../../lib/net/me.svelte';
  import { placeOf } from '../cards';
  import CardTable from '../CardTable.svelte';
  import { t as sevens } from '../text';
  import './felt.css';
  import { playName, t } from './text';

  const props: RetryScreenProps = $props();
  const { assignment, study, situation } = untrack(() => props);

  const REPLY_MS = 650;
  const CPUS = [7, 8, 9, 3, 2];

  /** The moves of all seats. */
  let moves: string[] = $state.raw([]);
  const { view, hands, reply } = $derived.by(() => {
    const endgame = new SevensEndgame(String(situation));
    for (const move of moves) endgame.play(move);
    const view: View = JSON.parse(endgame.view());
    const hands: string[][] = JSON.parse(endgame.hands());
    const reply = view.turn ? endgame.bestMove() : undefined;
    endgame.free();
    return { view, hands, reply };
  });
  const attempt = new AttemptState(assignment, () => JSON.stringify(moves));

  const seatInfos = $derived([
    { name: sevens('you'), cpu: null, avatar: me.avatar },
    ...CPUS.slice(0, hands.length - 1).map((cpu) => ({ name: rival(cpu).name, cpu })),
  ]);

  function goTo(all: string[]) {
    moves = all;
    attempt.clearHint();
    if (view.turn === null || view.turn === 0) void attempt.assess(() => moves === all);
  }

  function undo() {
    attempt.result = undefined;
    goTo(
      moves.slice(
        0,
        Math.max(
          view.history.findLastIndex(({ seat }) => seat === 0),
          0,
        ),
      ),
    );
  }

  function retry() {
    attempt.result = undefined;
    goTo([]);
  }

  $effect(() => {
    const all = [...moves, reply ?? ''];
    const timer = reply && setTimeout(goTo, REPLY_MS, all);
    return () => clearTimeout(timer);
  });
</script>

<CardTable
  {view}
  {seatInfos}
  isBrief
  caption={assignment.title}
  openHands={hands}
  advised={placeOf(attempt.hint?.name ?? 'pass')}
  onmove={(move) => attempt.isOver || goTo([...moves, move])}
>
  {#snippet buttons()}{/snippet}
</CardTable>
<TaskPanel {assignment} {study} {attempt} nameOf={playName} onretry={retry} onundo={undo}>
  {t('finishFirst')}
  {#snippet details()}<p>{t('openHands')}</p>{/snippet}
</TaskPanel>
