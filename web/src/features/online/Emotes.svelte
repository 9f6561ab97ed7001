<script lang="ts" module>
  import type { Emote } from '$generated/types/Emote';

  /** During play, the number keys send the emotes in this order. */
  const EMOTES: Emote[] = ['hello', 'goodLuck', 'nice', 'oops', 'goodGame', 'thanks'];

  export function emoteOf(event: KeyboardEvent): Emote | undefined {
    const { code, repeat, ctrlKey, metaKey, altKey, target } = event;
    if (repeat || ctrlKey || metaKey || altKey) return undefined;
    const isForSettings = target instanceof Element && target.closest('.sheet');
    return isForSettings ? undefined : EMOTES.find((_, index) => code === `Digit${index + 1}`);
  }
</script>

<script lang="ts">
  import { t } from './text';

  const { onsay, showsKeys = false }: { onsay: (emote: Emote) => void; showsKeys?: boolean } =
    $props();
</script>

<div role="group" aria-label={t('emotes')}>
  {#each EMOTES as emote, index (emote)}
    <button onclick={() => onsay(emote)}>
      {#if showsKeys}<kbd class="soft" aria-hidden="true">{index + 1}</kbd>{/if}
      {t(`emote.${emote}`)}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
  }

  button {
    min-height: 2.3rem;
    border-radius: var(--radius-m) var(--radius-m) var(--radius-m) var(--space-1);
    background: var(--sunken);
    font-size: var(--text-s);
    font-weight: 600;
    white-space: nowrap;
  }

  button:hover {
    background: var(--accent-wash);
  }

  kbd {
    font: inherit;
  }

  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }
</style>
