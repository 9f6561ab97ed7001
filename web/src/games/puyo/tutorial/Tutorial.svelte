<script lang="ts">
  import type { Event } from '$generated/types/puyo/Event';
  import type { View } from '$generated/types/puyo/View';
  import { PuyoMatch } from '$generated/wasm/asobiba_wasm_puyo';
  import BoardTutorial from '../../../features/play/tutorial/BoardTutorial.svelte';
  import { translator } from '../../../lib/i18n/translator';
  import { topOf } from '../draw/grid';
  import ui from '../ui';
  import messages from './messages';

  const t = translator(messages);

  const seat = (field: string, ...queue: string[]) => ({
    gravity: 0,
    field: field.split(' '),
    resumed: { queue },
  });
  /** Nothing in it pops, and the last step's chain fills it. */
  const RIVAL = seat('RGBYRG RGBYRG BYRGBY BYRGBY RGBYRG RGBYRG BYRGBY', 'RG', 'BY', 'RG');
  const pops = (links: number) => (event: Event) => event.kind === 'burst' && event.link === links;
</script>

<BoardTutorial
  {ui}
  createMatch={(config, seed) => new PuyoMatch(config, seed)}
  steps={[
    {
      text: () => t('move'),
      seats: [seat('G....R GB..RR', 'RR'), RIVAL],
      actions: ['right', 'down'],
      target: [
        [3, topOf(0)],
        [3, topOf(1)],
      ],
      isGoal: pops(1),
    },
    {
      text: () => t('turn'),
      seats: [seat('G..... YYY.RB', 'BY'), RIVAL],
      actions: ['turnLeft', 'down'],
      target: [
        [1, topOf(1)],
        [2, topOf(1)],
      ],
      isGoal: pops(1),
    },
    {
      text: () => t('chain'),
      praise: () => t('attack'),
      seats: [seat('.GBY.. .RGBY. .RGBY. .RGBYR', 'RR'), RIVAL],
      actions: ['left', 'down'],
      target: [
        [0, topOf(0)],
        [0, topOf(1)],
      ],
      isGoal: pops(4),
      rivalKey: 'down',
    },
  ]}
  isSpent={(view: View) => view.spawned > 1}
  farewell={t('farewell')}
  firstGame="mode=stages"
/>
