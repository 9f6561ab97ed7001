<script lang="ts">
  import { t } from '../i18n';
  import Choice from '../ui/Choice.svelte';
  import { labelOf, LAYOUTS, rebind, SLOTS, type Bindings, type LayoutName } from './bindings';
  import { onGamepad } from './gamepad';

  interface Props {
    bindings: Bindings;
    nameOf: (action: string) => string;
    onreset: () => void;
  }
  let { bindings = $bindable(), nameOf, onreset }: Props = $props();

  let layout: LayoutName = $state('solo');
  let waiting: { action: string; slot: number } | undefined = $state();
  /** What became of the action whose key was taken. */
  let sideEffect = $state('');

  function assign(code: string) {
    if (!waiting) return;
    const displaced = rebind(bindings, layout, waiting.action, waiting.slot, code);
    sideEffect = displaced
      ? t('rebindSwap', {
          action: nameOf(displaced.action),
          keys: displaced.codes.map(labelOf).join(', ') || t('unbound'),
        })
      : '';
    waiting = undefined;
  }

  function clear() {
    if (waiting) bindings[layout][waiting.action]?.splice(waiting.slot, 1);
    waiting = undefined;
  }

  function takeKey(event: KeyboardEvent) {
    if (!waiting || event.repeat || event.isComposing || event.code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.code === 'Escape') waiting = undefined;
    else if (event.code === 'Delete') clear();
    else if (layout !== 'pad' && event.code) assign(event.code);
  }

  $effect(() =>
    onGamepad(({ code, down }) => {
      if (!waiting || !down || layout !== 'pad') return false;
      assign(code);
      return true;
    }),
  );
</script>

<svelte:window onkeydowncapture={takeKey} />

<Choice
  label={t('controls')}
  options={LAYOUTS.map((name) => [name, t(`layout.${name}`)])}
  bind:value={layout}
  isStacked
/>
<ul>
  {#each Object.entries(bindings[layout]) as [action, codes] (action)}
    <li>
      <span>
        {nameOf(action)}
        {#if codes.length === 0}<strong role="alert">{t('noKey')}</strong>{/if}
      </span>
      {#each { length: SLOTS }, slot}
        {const code = $derived(codes[slot])}
        {const isWaiting = $derived(waiting?.action === action && waiting.slot === slot)}
        {const prompt = $derived(t(layout === 'pad' ? 'pressButton' : 'pressKey'))}
        <button
          class={{ empty: !code, waiting: isWaiting }}
          aria-label={isWaiting
            ? prompt
            : t('rebind', { action: nameOf(action), key: code ? labelOf(code) : t('unbound') })}
          onclick={(event) => {
            event.currentTarget.focus();
            waiting = { action, slot };
          }}
          onblur={() => (waiting = undefined)}
        >
          {isWaiting ? prompt : code ? labelOf(code) : '+'}
        </button>
      {/each}
    </li>
  {/each}
</ul>
<p role="status">
  {#if sideEffect}<strong>{sideEffect}</strong>{:else}<span class="soft">
      {t('rebindAdvice')}
    </span>{/if}
</p>
<button class="button" onclick={onreset}>{t('resetControls')}</button>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: 1fr 6rem 6rem;
    gap: var(--space-2);
    align-items: center;
  }

  strong {
    display: block;
    color: var(--accent-text);
    font-size: var(--text-s);
  }

  li button {
    height: 2.5rem;
    border: 2px solid var(--line);
    border-bottom-width: 4px;
    border-radius: var(--radius-s);
    font-weight: 600;
    line-height: 1;
  }

  li .empty {
    border: 2px dashed var(--line);
    color: var(--ink-soft);
  }

  li .waiting {
    border: 2px solid var(--accent-text);
    background: var(--accent-wash);
    color: var(--accent-text);
    font-size: var(--text-s);
  }

  p {
    font-size: var(--text-s);
  }
</style>
