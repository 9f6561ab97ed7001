<script lang="ts">
  import { formatNumber, t as shared } from '../i18n';
  import KeyHints from '../input/KeyHints.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Diagram from './Diagram.svelte';
  import { options } from './saved';
  import { actionName, t } from './text';
  import TraySymbol, { WORTHS } from './TraySymbol.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const LESSONS = {
    pop: ['.r.. .r.. Grr. GBBY', '.... .... G... GBBY'],
    chain: ['rG.. rG.. rr.. GGB.', '.... .g.. .g.. ggB.'],
    garbage: ['.##. #bb. #bb# YY##', '.... .... .... YY.#'],
    lose: ['.x.. .... .YG. RYBB', '.R.. .R.. .YG. RYBB'],
  } as const;
</script>

<Dialog title={shared('howToPlay')} shape="wide" oncancel={onclose}>
  <ol>
    {#each ['pop', 'chain', 'garbage', 'lose'] as const as lesson (lesson)}
      <li>
        <Diagram fields={LESSONS[lesson]} />
        <h3>{t(`help.${lesson}`)}</h3>
        <p class="soft">{t(`help.${lesson}.text`)}</p>
      </li>
    {/each}
  </ol>
  <ul aria-label={t('help.tray')}>
    {#each WORTHS as worth (worth)}<li>
        <TraySymbol {worth} /><strong>{formatNumber(worth)}</strong>
      </li>{/each}
  </ul>
  <p class="soft">{t('help.tips')}</p>
  <div class="keys">
    <KeyHints
      layout={options.bindings.solo}
      actions={['left', 'right', 'down']}
      nameOf={actionName}
    />
    <KeyHints
      layout={options.bindings.solo}
      actions={['turnLeft', 'turnRight', 'pause']}
      nameOf={actionName}
    />
  </div>
</Dialog>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: var(--space-4) var(--space-5);
  }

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

  h3 {
    margin: var(--space-2) 0 var(--space-1);
    color: var(--accent-text);
  }

  p,
  .keys {
    font-size: var(--text-s);
  }

  .keys {
    display: flex;
    gap: var(--space-6);
    justify-content: center;
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
