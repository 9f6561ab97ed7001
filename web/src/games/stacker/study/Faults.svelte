<!-- Lists a round's finesse faults. Each opens the replay at its piece. -->
<script lang="ts">
  import { call } from './calls';
  import Piece from './Piece.svelte';
  import { pressesText, t } from './text';

  /** `id` is the record's. */
  const { id, record }: { id: string; record: string } = $props();
</script>

<ol>
  {#each call('finesseFaults', record) as { number, frame, piece, presses, needed } (number)}
    <li>
      <a href="r/{id}?t={frame}">
        <Piece {piece} />
        <span>
          <strong>{t('faultAt', { number, presses })}</strong>
          <span class="soft small">{pressesText(needed)}</span>
        </span>
      </a>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: var(--space-1);
    max-height: 13rem;
    overflow-y: auto;
  }

  a {
    display: grid;
    grid-template-columns: 3rem 1fr;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--touch-target);
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--sunken);
    text-align: start;
  }

  a:hover strong {
    color: var(--accent-text);
  }

  a > span {
    display: grid;
  }
</style>
