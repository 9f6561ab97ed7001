<script lang="ts">
  import { t } from '../i18n';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import { labelOf, LAYOUTS, SLOTS, type Bindings, type LayoutName } from './bindings';
  import { onGamepad } from './gamepad';
  import { rebind, resetLayout, type Displaced } from './rebinding';

  interface Props {
    bindings: Bindings;
    nameOf: (action: string) => string;
    usual: () => Bindings;
  }
  let { bindings = $bindable(), nameOf, usual }: Props = $props();

  let layout: LayoutName = $state('solo');
  let waiting: { action: string; slot: number } | undefined = $state();
  /** The actions whose keys the last change took. */
  let displaced: Displaced[] = $state.raw([]);
  /** The bindings before a reset, kept for undo until the next change. */
  let beforeReset: Bindings | undefined = $state.raw();

  function describe({ layout: owner, action, codes }: Displaced): string {
    const player = owner === 'first' ? '1P' : owner === 'second' ? '2P' : undefined;
    return t('rebindSwap', {
      action: player ? t('rebindOwner', { player, action: nameOf(action) }) : nameOf(action),
      keys: codes.map(labelOf).join(', ') || t('unbound'),
    });
  }

  function chooseLayout(name: LayoutName) {
    layout = name;
    beforeReset = undefined;
  }

  function noteChange(taken: Displaced[] = []) {
    displaced = taken;
    waiting = beforeReset = undefined;
  }

  function assign(code: string) {
    if (!waiting) return;
    const taken = rebind(bindings, layout, waiting.action, waiting.slot, code);
    noteChange(taken && [taken]);
  }

  function clear() {
    if (waiting) bindings[layout][waiting.action]?.splice(waiting.slot, 1);
    noteChange();
  }

  function reset() {
    const before = $state.snapshot(bindings);
    noteChange(resetLayout(bindings, layout, usual()[layout]));
    if (JSON.stringify(before) !== JSON.stringify(bindings)) beforeReset = before;
  }

  function undoReset() {
    Object.assign(bindings, beforeReset);
    noteChange();
  }

  function takeKey(event: KeyboardEvent) {
    if (!waiting || event.repeat || event.isComposing) return;
    if (event.code === 'Tab' && layout === 'pad') return;
    event.preventDefault();
    event.stopPropagation();
    const isFilled = bindings[layout][waiting.action]?.[waiting.slot] !== undefined;
    if (event.code === 'Escape') waiting = undefined;
    else if (event.code === 'Delete' && isFilled) clear();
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
  bind:value={() => layout, chooseLayout}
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
  {#each new Set(displaced.map(describe)) as text (text)}
    <strong>{text}</strong>
  {:else}
    <span class="soft">{t('rebindAdvice')}</span>
  {/each}
</p>
<button class="button" onclick={beforeReset ? undoReset : reset}>
  {#if beforeReset}
    <Icon name="undo" />{t('resetControlsUndo')}
  {:else}
    {t('resetControls', { layout: t(`layout.${layout}`) })}
  {/if}
</button>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: 1fr repeat(2, min(6rem, 27%));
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
