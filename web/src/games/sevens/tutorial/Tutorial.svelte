<!-- Four turns of one game, in which the others' moves are fixed. -->
<script lang="ts">
  import type { View } from '$generated/types/sevens/View';
  import { SevensEndgame } from '$generated/wasm/asobiba_wasm_sevens';
  import { rival } from '../../../features/play/names';
  import Coach from '../../../features/play/tutorial/Coach.svelte';
  import { Course } from '../../../features/play/tutorial/course.svelte';
  import { t as coach } from '../../../features/play/tutorial/text';
  import { translator } from '../../../lib/i18n/translator';
  import { me } from '../../../lib/net/me.svelte';
  import { RANKS, SUITS } from '../cards';
  import CardTable from '../CardTable.svelte';
  import { t as sevens } from '../text';
  import messages from './messages';

  const t = translator(messages);

  const REPLY_MS = 900;
  const HAND = ['H8', 'HT', 'S5'];
  const rest = SUITS.flatMap((suit) => RANKS.map((rank) => suit + rank)).filter(
    (card) => !card.endsWith('7') && !HAND.includes(card),
  );
  const hands = [
    HAND,
    rest.filter((card) => /^[SD]/.test(card)),
    rest.filter((card) => /^[HC]/.test(card)),
  ];
  const game = new SevensEndgame(hands.map((hand) => `${hand.join('.')}-3`).join('_'));

  /** The others' moves, after each of the player's. */
  const REPLIES = [
    ['D8', 'C6'],
    ['S6', 'H9'],
    ['D9', 'C5'],
  ];

  const course = new Course<keyof typeof messages>(['lay', 'pass', 'choose', 'finish']);
  let view: View = $state.raw(JSON.parse(game.view()));

  const seatInfos = $derived([
    { name: sevens('you'), cpu: null, avatar: me.avatar },
    ...[2, 3].map((cpu) => ({ name: rival(cpu).name, cpu })),
  ]);

  function show(move: string) {
    game.play(move);
    view = JSON.parse(game.view());
  }

  function play(move: string) {
    course.forgive();
    if (course.verdict) return;
    if ((move === 'pass') !== (course.step === 'pass')) return course.judge('missed');
    show(move);
    course.judge('done', 2.2 * REPLY_MS);
  }

  $effect(() => {
    const reply = view.turn
      ? REPLIES[Math.floor(view.history.length / hands.length)]?.[view.turn - 1]
      : undefined;
    const timer = reply && setTimeout(show, REPLY_MS, reply);
    return () => clearTimeout(timer);
  });
</script>

<Coach game="sevens" {course} text={t(course.step)} farewell={t('farewell')} firstGame="mode=play">
  <CardTable {view} {seatInfos} isBrief caption={coach('title')} onmove={play}>
    {#snippet buttons()}{/snippet}
  </CardTable>
</Coach>
