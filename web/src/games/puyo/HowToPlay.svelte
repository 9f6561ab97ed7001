<script lang="ts">
  import { formatNumber } from '../../lib/i18n';
  import HelpDialog from '../../features/play/HelpDialog.svelte';
  import Diagram from './Diagram.svelte';
  import ui from './ui';
  import { t } from './text';
  import TraySymbol, { WORTHS } from './TraySymbol.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const LESSONS = {
    pop: ['.r.. .r.. Grr. GBBY', '.... .... G... GBBY'],
    chain: ['rG.. rG.. rr.. GGB.', '.... .g.. .g.. ggB.'],
    garbage: ['.##. #bb. #bb# YY##', '.... .... .... YY.#'],
    lose: ['.x.. .... .YG. RYBB', '.R.. .R.. .YG. RYBB'],
  } as const;
</script>

<HelpDialog
  {ui}
  lessons={(['pop', 'chain', 'garbage', 'lose'] as const).map((name) => ({
    name,
    title: t(`help.${name}`),
    text: t(`help.${name}.text`),
  }))}
  tips={t('help.tips')}
  keys={[
    ['left', 'right', 'down'],
    ['turnLeft', 'turnRight', 'pause'],
  ]}
  {onclose}
>
  {#snippet picture(lesson)}<Diagram fields={LESSONS[lesson]} />{/snippet}
  <ul aria-label={t('help.tray')}>
    {#each WORTHS as worth (worth)}<li>
        <TraySymbol {worth} /><strong>{formatNumber(worth)}</strong>
      </li>{/each}
  </ul>
</HelpDialog>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    justify-content: center;
    padding: var(--space-2);
    border-radius: var(--radius-m);
    background: var(--sunken);
  }

  ul li {
    display: grid;
    grid-template-columns: 1.6rem auto;
    gap: var(--space-1);
    align-items: center;
  }
</style>
