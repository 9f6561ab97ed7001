<script lang="ts">
  import HelpDialog from '../../features/play/HelpDialog.svelte';
  import Icon from '../../lib/ui/Icon.svelte';
  import Diagram from './Diagram.svelte';
  import ui from './ui';
  import PieceBox from './PieceBox.svelte';
  import { t } from './text';

  const { onclose }: { onclose: () => void } = $props();

  const PICTURES = {
    lines: ['...OO. ...OO. ...... J..ooL JJJooL', '...... ...... ...... ...... J..OOL'],
    hold: ['..SS.. .SS... ...... OO.... OO....', '..IIII ...... ...... OO.... OOiiii'],
    spin: ['...... ...... LLT... L.TTOO LJTSOO', '...... ...... LL.... LTTTOO LJTSOO'],
    garbage: ['...... ...... ...... J...OO JJJ.OO', '...... J...OO JJJ.OO ###.## ###.##'],
  };
  const LESSONS = ['lines', 'hold', 'spin', 'garbage'] as const;
</script>

<HelpDialog
  {ui}
  lessons={LESSONS.map((name) => ({
    name,
    title: t(`help.${name}`),
    text: t(`help.${name}.text`),
  }))}
  tips={t('help.tips')}
  keys={[
    ['left', 'right', 'softDrop', 'hardDrop'],
    ['turnLeft', 'turnRight', 'turnHalf', 'hold'],
  ]}
  {onclose}
>
  {#snippet picture(lesson)}
    {const [before = '', after = ''] = $derived(PICTURES[lesson])}
    <div aria-hidden="true">
      <Diagram rows={before.split(' ')} /><Icon name="right" /><Diagram rows={after.split(' ')} />
      {#if lesson === 'hold'}<span><PieceBox label={t('hold')} letters="S" slots={1} /></span>{/if}
    </div>
  {/snippet}
</HelpDialog>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 7rem) auto minmax(0, 7rem) 3rem;
    gap: var(--space-2);
    align-items: center;
    justify-content: start;
  }

  span {
    --side: var(--accent);
    --side-edge: var(--accent-edge);
    align-self: start;
    font-size: 1.3rem;
  }
</style>
