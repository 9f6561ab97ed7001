<!-- How far a review has got. It fills the rest of its row. -->
<script lang="ts">
  import { t } from '../text';

  const { value, max }: { value: number; max: number } = $props();
</script>

<progress {value} {max} aria-label={t('progress')}></progress>

<style>
  progress {
    flex: 1;
    min-width: 0;
    height: 0.6rem;
    overflow: hidden;
    border: 0;
    border-radius: var(--radius-pill);
    background: var(--sunken);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--accent);
  }

  progress::-moz-progress-bar {
    background: var(--accent);
  }
</style>
