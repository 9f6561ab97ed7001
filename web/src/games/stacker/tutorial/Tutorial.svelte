<script lang="ts">
  import type { Event } from '$generated/types/stacker/Event';
  import type { View } from '$generated/types/stacker/View';
  import { StackerMatch } from '$generated/wasm/asobiba_wasm_stacker';
  import BoardTutorial from '../../../features/play/tutorial/BoardTutorial.svelte';
  import { translator } from '../../../lib/i18n/translator';
  import { topOf } from '../draw/grid';
  import { options } from '../saved';
  import ui from '../ui';
  import messages from './messages';

  const t = translator(messages);

  /** A step that is done when it clears all the rows that have a `?`, which marks the piece's place. */
  function step(picture: string, queue: string) {
    const rows = picture.split(' ');
    const target = rows.flatMap((row, top) =>
      [...row].flatMap((mark, x): [number, number][] =>
        mark === '?' ? [[x, topOf(rows.length - 1 - top)]] : [],
      ),
    );
    const lines = rows.filter((row) => row.includes('?')).length;
    const start = { board: rows.map((row) => row.replaceAll('?', '.')), queue: [...queue] };
    return {
      seats: [{ handling: options.handling, course: { practice: { gravity: false } }, start }],
      target,
      isGoal: (event: Event) => event.kind === 'locked' && event.clear.lines === lines,
    };
  }
</script>

<BoardTutorial
  {ui}
  createMatch={(config, seed) => new StackerMatch(config, seed)}
  steps={[
    {
      ...step('J......... JLLLIIII?? JLZZTTTS??', 'O'),
      text: () => t('move'),
      actions: ['right', 'hardDrop'],
    },
    {
      ...step('S......... SSJ???LLOO JJJJ?LLLOO', 'T'),
      text: () => t('turn'),
      actions: ['turnRight', 'hardDrop'],
    },
    {
      ...step('L......... LLOOJJJZZ? ITOOSSJZZ? ITTSSLLJJ? ITZZLLJJO?', 'SI'),
      text: () => t('hold'),
      praise: () => t('quad'),
      actions: ['hold', 'turnRight', 'right', 'hardDrop'],
    },
  ]}
  isSpent={(view: View) => view.stats.pieces > 0}
  farewell={t('farewell')}
  firstGame="mode=marathon"
/>
