<!-- What a seat's name plate does during play: a cut-in for a feat, and a rival's remarks. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Mood } from '../../../../lib/ui/avatars';
  import type { BoardSource } from '../../boardSource.svelte';
  import Bubble from '../../Bubble.svelte';
  import type { GameUi } from '../../gameUi';
  import CutIn from './CutIn.svelte';
  import { lineOf } from './text';

  const { boards, ui, seat, mood }: { boards: BoardSource; ui: GameUi; seat: number; mood: Mood } =
    $props();

  const SHOWN_MS = 1500;
  /** A rival keeps quiet for this long after a remark. */
  const QUIET_MS = 7000;

  interface Cue {
    text: string;
    at: number;
    epoch: number;
  }

  let feat: Cue | undefined = $state.raw();
  let remark: Cue | undefined = $state.raw();
  const label = $derived(boards.seats[seat]);
  const cue = (text: string): Cue => ({ text, at: boards.now, epoch: boards.epoch });
  const textOf = (shown: Cue | undefined) =>
    shown?.epoch === boards.epoch && boards.now < shown.at + SHOWN_MS ? shown.text : undefined;
  const featText = $derived(textOf(feat));
  const remarkText = $derived(textOf(remark));

  function say(when: 'attacks' | 'worries') {
    if (label?.level && boards.now > (remark?.at ?? -Infinity) + QUIET_MS)
      remark = cue(lineOf(label.level, when));
  }

  $effect(() =>
    boards.listen((whose, event) => {
      if (whose !== seat) return;
      const text = ui.featOf(event);
      if (text) feat = cue(text);
      else if (ui.isAttack(event)) say('attacks');
    }),
  );

  $effect(() => {
    if (mood === 'worried') untrack(() => say('worries'));
  });
</script>

{#if label && featText}
  <CutIn face={label} text={featText} />
{:else if !label?.says}
  <Bubble text={remarkText} />
{/if}
