<script lang="ts">
  import { AIM_KEYS, AIM_MODES, isAimKey } from '../../features/play/party/aims.svelte';
  import { t as party } from '../../features/play/party/text';
  import { aiming } from '../../features/play/saved';
  import { t as shared } from '../../lib/i18n';
  import KeyHints from '../../lib/input/KeyHints.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { t } from './text';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={shared('howToPlay')} shape="wide" oncancel={onclose}>
  <p>{t('help.goal')}</p>
  <p>{t('help.tap')}</p>
  <dl>
    {#each AIM_MODES as mode (mode)}
      <dt><mark>{party(`aim.${mode}`)}</mark></dt>
      <dd>{t(`help.${mode}`)}</dd>
    {/each}
  </dl>
  <p>{t('help.marks')}</p>
  <div class="keys small">
    {#each ['solo', 'pad'] as const as layout (layout)}
      <div>
        <strong>{shared(`layout.${layout}`)}</strong>
        <KeyHints
          layout={aiming.bindings[layout]}
          actions={AIM_KEYS}
          nameOf={(action) => (isAimKey(action) ? party(action) : action)}
        />
      </div>
    {/each}
  </div>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) var(--space-3);
  }

  mark {
    width: 100%;
    text-align: center;
  }

  .keys {
    display: flex;
    gap: var(--space-6);
    justify-content: center;
  }

  .keys div {
    display: grid;
    gap: var(--space-2);
  }
</style>
