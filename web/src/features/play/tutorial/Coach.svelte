<!-- The frame of a tutorial: the bar above the game that says what to do, and the way out. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { navigate } from '../../../lib/router/router.svelte';
  import { settings } from '../../../lib/storage/settings';
  import Avatar from '../../../lib/ui/Avatar.svelte';
  import { noteOpened } from '../../shell/saved';
  import type { Course } from './course.svelte';
  import { t } from './text';

  interface Props {
    game: string;
    course: Course<unknown>;
    text: string;
    /** Replaces the usual praise. */
    praise?: string;
    /** The keys or gestures that the step needs. */
    controls?: Snippet;
    /** The last piece of advice, and the query of the first real game. */
    farewell: string;
    firstGame: string;
    children: Snippet;
  }

  const { game, course, text, praise, controls, farewell, firstGame, children }: Props = $props();

  let isSkipped = $state(false);
  const { verdict, index, steps } = $derived(course);
  const leave = (to = game) => navigate(to, { replace: true });

  $effect(() => {
    if (verdict) untrack(() => noteOpened(game));
  });

  function skip() {
    noteOpened(game);
    if (settings.avatar === null) isSkipped = true;
    else leave();
  }
</script>

<div class="tutorial">
  <aside class={['card', verdict]} aria-label={t('title')} data-step={index}>
    <span class="face">
      <Avatar level={1} mood={verdict === 'done' ? 'happy' : verdict ? 'worried' : 'calm'} />
    </span>
    <div class="words">
      <p role="status">
        {verdict === 'done' ? (praise ?? t('done')) : verdict ? t('missed') : text}
      </p>
      {#if !verdict}{@render controls?.()}{/if}
    </div>
    <div class="exit">
      <button class="button" onclick={skip}>{t('skip')}</button>
      <span role="img" aria-label={t('step', { step: index + 1, steps: steps.length })}>
        {#each { length: steps.length }, at}<i class={{ reached: at <= index }}></i>{/each}
      </span>
    </div>
  </aside>
  {@render children()}
</div>

{#if isSkipped || course.isFinished}
  {#await import('./Farewell.svelte') then { default: Farewell }}
    <Farewell
      {isSkipped}
      {farewell}
      onplay={() => leave(`${game}?${firstGame}`)}
      onmenu={() => leave()}
    />
  {:catch}
    <span {@attach () => leave()}></span>
  {/await}
{/if}

<style>
  .tutorial {
    --top-bar: 7rem;
  }

  aside {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + var(--space-2)) var(--space-2) auto;
    z-index: 5;
    display: flex;
    gap: clamp(var(--space-2), 2vw, var(--space-4));
    align-items: center;
    max-width: 52rem;
    height: calc(var(--top-bar) - var(--space-4));
    margin-inline: auto;
    padding-inline: clamp(var(--space-2), 2vw, var(--space-5));
    border-color: var(--accent);
    border-radius: var(--radius-m);
    box-shadow: 0 4px 0 var(--accent-edge);
  }

  .done {
    border-color: var(--advice);
    box-shadow: 0 4px 0 var(--advice);
  }

  .face {
    flex: none;
    width: min(var(--top-bar) * 0.62, 11vw);
  }

  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    align-items: center;
    justify-content: space-between;
  }

  p {
    flex: 1 1 17rem;
    font-size: clamp(0.9rem, min(3.9vw, 4vh), 1.3rem);
    font-weight: 600;
    line-height: 1.2;
    /* The Japanese is in kana, with spaces between its words. */
    word-break: keep-all;
  }

  .exit {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
  }

  button {
    padding-inline: var(--space-2);
    font-size: var(--text-s);
    white-space: nowrap;
  }

  .exit span {
    display: flex;
    gap: var(--space-1);
  }

  i {
    width: 0.55rem;
    height: 0.55rem;
    border: 2px solid var(--accent-text);
    border-radius: 50%;
  }

  .reached {
    background: var(--accent-text);
  }

  @media (width < 28rem) {
    aside:not(.done, .missed) .face {
      display: none;
    }
  }

  @media (height < 32rem) {
    .tutorial {
      --top-bar: 4.5rem;
    }

    .exit {
      grid-auto-flow: column;
      align-items: center;
    }
  }
</style>
