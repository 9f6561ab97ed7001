<!-- A panel beside a board that fills the window. On an upright screen it goes above or below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const {
    label,
    isCompact = false,
    children,
  }: { label: string; isCompact?: boolean; children: Snippet } = $props();
</script>

<aside class={['study-side', { 'is-brief': isCompact }]} aria-label={label}>
  {@render children()}
</aside>

<style>
  :global(body:has(.study-side)) {
    --side-width: clamp(17rem, 32vw, 27rem);
    --side-height: min(47dvh, 26rem);
  }

  :global(body:has(.is-brief)) {
    --side-height: 11rem;
  }

  aside {
    position: fixed;
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-4);
    overflow-y: auto;
    background: var(--card);
  }

  aside > :global(*) {
    flex: none;
  }

  @media (orientation: landscape) {
    aside {
      inset: var(--top-bar) 0 0 auto;
      width: var(--side-width);
      border-left: 2px solid var(--line);
    }

    .is-brief {
      justify-content: safe center;
    }

    :global(body:has(.study-side) main) {
      right: var(--side-width);
    }
  }

  @media (orientation: portrait), (height < 32rem) {
    aside {
      --touch-target: 2.4rem;
      gap: var(--space-2);
      padding: var(--space-2) var(--space-3);
      font-size: var(--text-s);
    }
  }

  @media (orientation: portrait) {
    aside {
      inset: auto 0 0;
      height: var(--side-height);
      border-top: 2px solid var(--line);
    }

    .is-brief {
      inset: var(--top-bar) 0 auto;
      border-top: 0;
      border-bottom: 2px solid var(--line);
    }

    :global(body:has(.study-side:not(.is-brief)) main) {
      bottom: var(--side-height);
    }

    :global(body:has(.is-brief) main) {
      top: calc(var(--side-height) + var(--top-bar));
    }
  }
</style>
