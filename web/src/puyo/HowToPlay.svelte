<script lang="ts">
  import { t as shared } from '../i18n';
  import KeyHints from '../input/KeyHints.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Diagram from './Diagram.svelte';
  import { options } from './saved';
  import { actionName, t } from './text';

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
